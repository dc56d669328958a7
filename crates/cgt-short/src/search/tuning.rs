//! The tuned numbers of the search of sums. None can change an answer.
//!
//! Each group names the set of questions that it is judged on, by lookups and by processor time:
//!
//! - *Values*: 19 values of 10 to 300 ms, in Domineering, Amazons, Clobber, Cannibal Clobber, NoGo,
//!   Konane, Fission, Toads and Frogs, Battle Sheep, Snort, Ski-Jumps, and a game with no hints.
//! - *Random*: 356 values of 8 to 300 ms, of random positions in twelve rulesets.
//! - *Strips*: who wins Clobber on `xo` 22 to 30 times, and on two other long boards.
//! - *Cram*: the nim values of 4x7, 5x6, 3x12, 3x13 and 4x9.
//!
//! A figure in brackets is how many more lookups that set needs without the heuristic.

use crate::lead::ONE;

// The schedule of the plain method and of guessing. Tuned on Values.

/// The steps of the first round.
pub(super) const FIRST_ROUND: u64 = 20_000;
/// Where guessing does badly, the plain method gets this many steps for each step of guessing.
pub(super) const PLAIN_SHARE: u64 = 12;
/// The same, if the ruleset gives estimates.
pub(super) const PLAIN_SHARE_WITH_ESTIMATES: u64 = 6;
/// Guessing does badly if its waste is greater than this. Tuned on Random, which favours more, and on all
/// 4x5 boards of Domineering in one solver, which favour less.
pub(super) const MOST_WASTE: f64 = 3.5;
/// The allowed waste rises by 1 for each `SEARCHES_PER_WASTE` searches: the more guessing has done
/// already, the further behind the plain method would start.
pub(super) const SEARCHES_PER_WASTE: f64 = 8000.0;
/// A heap or a regular strip with `n` moves has a small multiple of `n` positions, and the plain method
/// solves it within `STEPS_OF_A_HEAP * n^2` steps. Impartial Clobber with 600 stones is one.
pub(super) const STEPS_OF_A_HEAP: u64 = 16;
/// In a game with few moves, the plain method is tried first. It gets this many steps for each such
/// game that the solver has been asked about, since related games share most of their positions.
/// (Twice the nodes for 2,800 strips of Toads and Frogs in one solver.)
pub(super) const STEPS_OF_A_SMALL_GAME: u64 = 2000;
/// No more games than this count towards `STEPS_OF_A_SMALL_GAME`.
pub(super) const MOST_SMALL_GAMES: u64 = 50;
/// If the options have at most this many unsolved pieces, the values of all are found.
pub(super) const FEW_UNSOLVED: usize = 14;
/// With more unsolved pieces than this, a simple value is tried before any other guess.
pub(super) const MANY_UNSOLVED: usize = 28;
/// No finer number is tried as a simple value.
pub(super) const FINEST_VALUE: i32 = ONE / 16;
/// No finer number is tried as a stop of a simple value that is no number.
pub(super) const FINEST_STOP: i32 = ONE / 2;
/// A question is worth more threads once it has taken this many steps.
pub(super) const STEPS_ALONE: u64 = 50_000;

// Values that are sought during a search for who wins. Tuned on Values (12%) and Strips.

/// Whenever a part's visits have doubled, its value is sought for this many steps a visit.
pub(super) const STEPS_PER_VISIT: u64 = 256;
/// The same, for the largest part of a sum.
pub(super) const STEPS_PER_VISIT_OF_LARGEST: u64 = 8;
/// Fewer steps would find no value.
pub(super) const LEAST_STEPS: u64 = 128;

// The values in a sum, whose weight is the size of their game tree. Tuned on Strips.

/// No weight is counted beyond this.
pub(super) const GREATEST_WEIGHT: u32 = 1 << 10;
/// Two values are added if the product of their weights is at most this.
pub(super) const LIGHT_SUM: u32 = 64;
/// The two lightest values are also added if a sum would have more values than this.
pub(super) const MOST_VALUES: usize = 4;
/// A value of this weight is first replaced by its stop. Tuned on Values (5%).
pub(super) const HEAVY: u32 = 12;

// Move ordering, in units of one spare move. Tuned on Values and Strips.

/// This many options are split at once: enough to wait for memory together, and few to waste if one wins.
pub(super) const BATCH: usize = 4;
/// Without a ruleset's estimate, a player is thought to be ahead by this for each option more than
/// the opponent has.
pub(super) const WORTH_OF_AN_OPTION: f32 = 0.4;
/// The worth of each unit of atomic weight in an all-small value.
pub(super) const WORTH_OF_AN_UP: f32 = 0.03;
/// The bonus for a move that leaves nothing of a part to search: if it wins, it is the cheapest proof.
/// (5% and 15%.)
pub(super) const WORTH_OF_SPLITTING: f32 = 2.0;
/// The bonus for a move to an option that has been searched before. (5% on Values.)
pub(super) const WORTH_OF_A_RECORD: f32 = 0.2;
/// The bonus for a move in a value, on top of its gain. Such a move leaves the parts as they are, and
/// the tables may know much about those. (17% on Strips.)
pub(super) const WORTH_OF_A_MOVE_IN_A_VALUE: f32 = 1.0;
/// A move in a value comes before the best move in a part only if, with no bonus, it gains this much
/// more. (5% on Values.)
pub(super) const CLEAR_GAIN: f32 = 0.3;

// Nim values. Tuned on Cram.

/// As `BATCH`.
pub(super) const NIM_BATCH: usize = 3;
/// As `FEW_UNSOLVED`.
pub(super) const FEW_UNSOLVED_NIMBERS: usize = 8;
/// A piece counts as having this many moves fewer for each nim value that it is known not to have.
pub(super) const WORTH_OF_AN_EXCLUSION: f32 = 2.0;

//! The tuned numbers of the search of a whole position. None can change an answer.
//!
//! Those of the order were tuned on 27 games with no hints, each of 0.05 to 2 million listings in a plain
//! search: Alquerkonane, Amazons, Chomp, Clobber, Col, Cram, Digraph Placement, Domineering, Fibonacci
//! Nim, Konane, partizan Arc Kayles, Pawns, Snort, subtraction, Toads and Frogs, Wythoff's game, Yashima,
//! and two whose lists start with a winning move. Those for misère play were tuned on the misère rows of the
//! benchmark over all rulesets. A score is counted in replies.

/// The effort of listing moves, beyond 1 for each option.
pub(super) const EFFORT_OF_A_LISTING: u64 = 8;
/// Replies are counted where one option takes this many times the effort of counting those to all: in
/// normal play, and in misère play.
pub(super) const WORTH_COUNTING: [f32; 2] = [10.0, 3.0];
/// In misère play the mover's own moves are counted too, if this share of the options tie in replies.
pub(super) const SHARE_OF_TIES: f32 = 0.8;
/// A move that costs the mover no more moves than this gains nothing by that.
pub(super) const USUAL_SPENDING: usize = 2;
/// The weight of the replies that a move has left in other positions.
pub(super) const TRUST_IN_USUAL_REPLIES: f32 = 0.3;
/// The replies that a lead of one move in a ruleset's estimate is worth.
pub(super) const WORTH_OF_AN_ESTIMATE: f32 = 8.0;
/// What a move loses for each doubling of the effort of its wins.
pub(super) const WEIGHT_OF_COST: f32 = 0.35;
/// What a move loses for each doubling of its place in the list.
pub(super) const WEIGHT_OF_PLACE: f32 = 0.05;
/// The list is followed while its first move has won, after others had failed, this many times as often
/// as the other way round.
pub(super) const RESCUES_PER_MISS: u64 = 2;
/// The history starts afresh when it has this many moves.
pub(super) const MOST_NAMES_OF_MOVES: usize = 1 << 15;

/// Threads tell each other of nodes that take at least this effort.
pub(super) const LEAST_EFFORT_SHARED: f32 = 100.0;
/// A thread looks this often whether another has settled a node on its line.
pub(super) const NODES_UNHEEDING: u64 = 32;

/// The steps between the first two lines of play that are tried for positions that fall apart.
pub(super) const FIRST_STEPS_WHOLE: u64 = 2000;
/// The most moves of such a line.
pub(super) const LONGEST_TRIAL_LINE: usize = 64;
/// Parts with no more moves than this between them are searched with the position's main part.
pub(super) const FEW_MOVES_BESIDE: usize = 6;

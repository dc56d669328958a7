//! Games modulo a universe `U`: `G ≥ H` means that for every `X` in `U`, the misère outcome of
//! `G + X` is at least that of `H + X`. `G` and `H` may lie outside `U`, and have tombstones.

mod census;
mod ladders;
mod order;
mod probes;
mod simplest;
mod stops;
mod sums;
mod verdicts;
mod witness;

use std::fmt::{self, Debug, Formatter};

use cgt_core::{AugmentedForm, Game, Player, limits};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::facts::Fact;
use crate::graph::{Graph, Id};
use crate::{StandardUniverse, Universe};
pub use census::Census;
use ladders::Ladders;
use probes::{Probes, Wins};
pub use simplest::canonical_dicot;
use stops::Stops;
use verdicts::Verdicts;
pub use witness::Witness;

/// Tables with more entries than this, which take about 100 MiB, do not outlive their question.
const MOST_ENTRIES_KEPT: usize = 1 << 22;
/// A position takes about as much memory as this many comparisons.
const ENTRIES_PER_POSITION: usize = 12;

type Options = SmallVec<[Id; 8]>;

/// Answers questions about games modulo one [`Universe`], and remembers what it works out.
///
/// Keep one for many questions, so that they share their work. A question that leaves the tables
/// larger than about 100 MiB empties them. What is remembered changes no answer, and
/// work that a [limit](cgt_core::limits) stops leaves it valid.
///
/// ```
/// use cgt_misere::StandardUniverse::{DeadEnding, Dicot};
/// use cgt_misere::{Form, Modulo};
///
/// let sum = Form::star() + Form::star();
/// assert!(Modulo::new(Dicot).is_equivalent(sum, Form::ZERO));
/// assert_eq!(Modulo::new(DeadEnding).compare(sum, Form::ZERO), None);
/// ```
pub struct Modulo<U = StandardUniverse> {
    universe: U,
    /// The members of the universe that are born by day 2.
    probes: Probes,
    graph: Graph,
    /// One for each position of the graph.
    notes: Vec<Notes>,
    ids: FxHashMap<AugmentedForm, Id>,
    order: Verdicts,
    /// The simplest form of the sum of two simplest forms.
    sums: FxHashMap<(Id, Id), Id>,
}

#[derive(Clone, Copy, Default)]
struct Notes {
    stops: Stops,
    ladders: Ladders,
    wins: Wins,
    is_strong: [bool; 2],
    is_member: bool,
    simplest: Option<Id>,
    conjugate: Option<Id>,
}

impl<U: Universe> Modulo<U> {
    /// One that knows nothing yet.
    pub fn new(universe: U) -> Self {
        let mut modulo = Modulo {
            universe,
            probes: Probes::default(),
            graph: Graph::default(),
            notes: vec![Notes::default()],
            ids: FxHashMap::default(),
            order: Verdicts::default(),
            sums: FxHashMap::default(),
        };
        modulo.probes = modulo.members_born_by_day_two();
        modulo
    }

    /// The universe.
    pub fn universe(&self) -> &U {
        &self.universe
    }

    /// Whether `game` is in the universe. This describes the form: an equal one, such as its
    /// simplest form, may differ in it.
    pub fn contains(&mut self, game: impl Into<AugmentedForm>) -> bool {
        self.ask([game.into()], |modulo, [id]| modulo.notes(id).is_member)
    }

    /// Whether `player` wins `game + X` going first for every `X` in the universe in which they
    /// have no move.
    pub fn is_strong(&mut self, player: Player, game: impl Into<AugmentedForm>) -> bool {
        self.ask([game.into()], |modulo, [id]| modulo.notes(id).is_strong[player])
    }

    /// Answers a question about these forms. No [`Id`] is valid after that.
    fn ask<const N: usize, T>(
        &mut self,
        forms: [AugmentedForm; N],
        question: impl FnOnce(&mut Self, [Id; N]) -> T,
    ) -> T {
        let ids = forms.map(|form| self.id(form));
        let answer = question(self, ids);
        let entries =
            self.order.blocks() + self.sums.len() + ENTRIES_PER_POSITION * self.notes.len();
        if entries > MOST_ENTRIES_KEPT {
            (self.graph, self.notes) = (Graph::default(), vec![Notes::default()]);
            (self.ids, self.order, self.sums) = Default::default();
        }
        answer
    }

    #[inline]
    fn notes(&self, id: Id) -> &Notes {
        &self.notes[id.index()]
    }

    /// Adds `form` to the graph if it is new, with its options in structural order.
    fn id(&mut self, form: AugmentedForm) -> Id {
        if let Some(&id) = self.ids.get(&form) {
            return id;
        }
        let [left, right]: [Options; 2] = limits::descend(|| {
            Player::BOTH.map(|player| form.moves(player).map(|option| self.id(option)).collect())
        });
        let options = [&left[..], &right[..]];
        self.propose(options, Player::BOTH.map(|player| form.has_tombstone(player)));
        let is_member = form.is_ordinary() && self.is_candidate_a_member();
        limits::before_growth::<(AugmentedForm, Id)>(self.ids.len(), self.ids.capacity());
        let id = self.graph.keep(form);
        self.notes.push(Notes { is_member, ..*self.notes(Id::CANDIDATE) });
        self.ids.insert(form, id);
        id
    }

    /// Makes this position the candidate, ready to be compared.
    fn propose(&mut self, options: [&[Id]; 2], tombstones: [bool; 2]) {
        self.order.forget_candidate();
        self.graph.propose(options, tombstones);
        let is_end_like = Player::BOTH.map(|p| self.graph.is_end_like(Id::CANDIDATE, p));
        let of_options = options.map(|side| side.iter().map(|&id| &self.notes(id).wins));
        self.notes[Id::CANDIDATE.index()] = Notes {
            ladders: Ladders::new(
                options.map(|side| side.iter().map(|&id| self.notes(id).ladders)),
                is_end_like,
            ),
            stops: Stops::new(options.map(|side| side.iter().map(|&id| self.notes(id).stops))),
            wins: Wins::new(of_options, is_end_like),
            is_strong: Player::BOTH.map(|player| self.is_candidate_strong(player)),
            ..Notes::default()
        };
    }

    fn is_candidate_strong(&self, player: Player) -> bool {
        let game = self.graph.seen_by(player, Id::CANDIDATE);
        game.is_end_like(Player::Left)
            || game.has(Fact::WinsFirst) && self.universe.is_left_strong(game)
    }

    /// For a candidate with no tombstones.
    fn is_candidate_a_member(&self) -> bool {
        let sides = Player::BOTH.map(|player| self.graph.options(Id::CANDIDATE, player));
        let is_allowed_end =
            |player| self.universe.contains_left_end(self.graph.seen_by(player, Id::CANDIDATE));
        sides.iter().copied().flatten().all(|&option| self.notes(option).is_member)
            && match sides {
                [[], [_, ..]] => is_allowed_end(Player::Left),
                [[_, ..], []] => is_allowed_end(Player::Right),
                _ => true,
            }
    }

    /// Whether the position with these options and no tombstones is in the universe.
    fn would_contain(&mut self, options: [&[Id]; 2]) -> bool {
        self.graph.propose(options, [false; 2]);
        self.is_candidate_a_member()
    }

    /// Whether `player` is strong with these options and no tombstone. The opponent's options have
    /// no bearing on it, since the first move has to be made here.
    fn would_be_strong(&mut self, player: Player, options: &[Id]) -> bool {
        self.graph.propose(sides_for(player, options, &[]), [false; 2]);
        self.is_candidate_strong(player)
    }
}

/// The pair that holds `own` for `player`, and `other` for the opponent.
fn sides_for<T>(player: Player, own: T, other: T) -> [T; 2] {
    if player == Player::Left { [own, other] } else { [other, own] }
}

impl<U: Debug> Debug for Modulo<U> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Modulo").field("universe", &self.universe).finish_non_exhaustive()
    }
}

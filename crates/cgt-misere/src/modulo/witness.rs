//! Proofs that a comparison fails: a game of the universe beside which the outcomes show it.
//!
//! The construction follows the failure down through [maintenance](super::order) until it meets a
//! proviso, where the universe has a refuting end. On the way, adjoints answer the moves that
//! would spoil the plan. Wherever a game born by day 2 does the job, it is taken instead.

use std::fmt::{self, Display, Formatter};

use cgt_core::{AugmentedForm, Form, Outcome, Player, limits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Modulo, sides_for};
use crate::facts::Fact;
use crate::graph::Id;
use crate::{Error, Universe, misere_outcome_of_sum};

/// A game `X` of the universe that tells `G` from `H`. It has been checked by play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Witness {
    /// `X`. It is never simplified, since that could take it out of the universe.
    pub game: Form,
    /// The misère outcomes of `G + X` and of `H + X`.
    pub outcomes: [Outcome; 2],
}

impl Display for Witness {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Witness { game, outcomes: [first, second] } = self;
        write!(f, "o(G + X) = {first} and o(H + X) = {second} for X = {game}")
    }
}

impl<U: Universe> Modulo<U> {
    /// A game of the universe beside which `g` and `h` have different outcomes. If one is born by
    /// day 2, this is one with the fewest options among the earliest.
    ///
    /// # Errors
    /// [`Error::Equal`] if there is none, and those of [`refute`](Self::refute).
    ///
    /// # Example
    /// ```
    /// use cgt_misere::{Form, Modulo, StandardUniverse};
    ///
    /// let sum = Form::star() + Form::star();
    /// let witness = Modulo::new(StandardUniverse::DeadEnding).witness(sum, Form::ZERO)?;
    /// assert_eq!(witness.to_string(), "o(G + X) = P and o(H + X) = L for X = -1");
    /// # Ok::<(), cgt_misere::Error>(())
    /// ```
    pub fn witness(
        &mut self,
        g: impl Into<AugmentedForm>,
        h: impl Into<AugmentedForm>,
    ) -> Result<Witness, Error> {
        let question = |modulo: &mut Self, [g, h]: [Id; 2]| {
            let probes = modulo.refuting_probes(g, h).or(modulo.refuting_probes(h, g));
            let game = probes.smallest().or_else(|| {
                let both_ways = [(g, h), (h, g)].map(|(g, h)| modulo.refutation(g, h));
                both_ways.into_iter().flatten().min_by(|a, b| a.structural_cmp(*b))
            });
            modulo.checked([g, h], game.ok_or(Error::Equal)?, |[first, second]| first != second)
        };
        limits::bounded(|| self.ask([g.into(), h.into()], question))?
    }

    /// The proof that `g ≥ h` fails, or `None` if it holds: a game of the universe beside which
    /// the outcome of `g` is not at least that of `h`.
    ///
    /// # Errors
    /// [`Error::Limit`] if the game would exceed the [limit](limits::bounded).
    /// [`Error::FaultyUniverse`] if it fails its check, which no standard universe lets happen.
    pub fn refute(
        &mut self,
        g: impl Into<AugmentedForm>,
        h: impl Into<AugmentedForm>,
    ) -> Result<Option<Witness>, Error> {
        let is_proof = |[first, second]: [Outcome; 2]| !first.ge(&second);
        let question = |modulo: &mut Self, [g, h]: [Id; 2]| {
            let game = modulo.refuting_probes(g, h).smallest().or_else(|| modulo.refutation(g, h));
            game.map(|game| modulo.checked([g, h], game, is_proof)).transpose()
        };
        limits::bounded(|| self.ask([g.into(), h.into()], question))?
    }

    fn refutation(&mut self, g: Id, h: Id) -> Option<Form> {
        if self.at_least(g, h) {
            return None;
        }
        // What tells the simplest forms apart does so for all equal forms, and is smaller.
        let [g, h] = [g, h].map(|id| self.simplest_id(id));
        let mut builder = Builder {
            modulo: self,
            separators: FxHashMap::default(),
            adjoints: FxHashMap::default(),
            built: FxHashSet::default(),
        };
        let direct = builder.direct(Player::Left, g, h);
        // A faulty strong test can leave no condition broken. The check then says so.
        Some(direct.or_else(|| builder.direct(Player::Right, h, g)).unwrap_or_default())
    }

    fn checked(
        &mut self,
        pair: [Id; 2],
        game: Form,
        is_proof: impl Fn([Outcome; 2]) -> bool,
    ) -> Result<Witness, Error> {
        let [first, second] = pair.map(|id| [self.graph.form(id), game.into()]);
        let outcomes = [misere_outcome_of_sum(first)?, misere_outcome_of_sum(second)?];
        let id = self.id(game.into());
        let is_sound = self.notes(id).is_member && is_proof(outcomes);
        is_sound.then_some(Witness { game, outcomes }).ok_or(Error::FaultyUniverse)
    }
}

/// Throughout, `player` moves first, and `g` is not as good for them as `h`.
struct Builder<'a, U> {
    modulo: &'a mut Modulo<U>,
    separators: FxHashMap<(Player, Id, Id), Form>,
    adjoints: FxHashMap<Id, Form>,
    built: FxHashSet<Form>,
}

impl<U: Universe> Builder<'_, U> {
    /// A game beside which `player` wins `h` and loses `g`.
    fn separator(&mut self, player: Player, g: Id, h: Id) -> Form {
        if let Some(&known) = self.separators.get(&(player, g, h)) {
            return known;
        }
        let separator = limits::descend(|| {
            let small = self.modulo.separating_probes(player, g, h).smallest();
            small.or_else(|| self.direct(player, g, h)).unwrap_or_else(|| {
                // The fault is on the opponent's side, so `player` hands them the move.
                let handed_over = self.direct(-player, h, g).unwrap_or_default();
                let options = self.options(g, player).into_iter();
                let mut answers: Vec<_> =
                    options.map(|option| self.spoiler(player, option)).collect();
                answers.extend(answers.is_empty().then_some(Form::ZERO));
                self.form(player, vec![handed_over], answers)
            })
        });
        *self.separators.entry((player, g, h)).or_insert(separator)
    }

    /// A separator, if the proviso or the maintenance that fails is that of `player`.
    fn direct(&mut self, player: Player, g: Id, h: Id) -> Option<Form> {
        let modulo = &mut *self.modulo;
        if modulo.notes(h).is_strong[player] && !modulo.notes(g).is_strong[player] {
            let weak = modulo.graph.seen_by(player, g);
            let wins_alone = weak.has(Fact::WinsFirst);
            let end = if wins_alone { modulo.universe.refuting_end(weak) } else { Form::ZERO };
            return Some(if player == Player::Left { end } else { -end });
        }
        let option = modulo.unanswered(player, g, h)?;
        Some(self.downlink(player, g, option))
    }

    /// A game beside which `player` loses `g`, and the opponent loses `option`, each going first.
    fn downlink(&mut self, player: Player, g: Id, option: Id) -> Form {
        let other = self.answers(player, g, option);
        let own = self.answers(-player, option, g);
        self.form(player, own, other)
    }

    /// The opponent's side of a downlink: a winning answer to each move of `player` in `g`. None
    /// of them may help the opponent beside `rival`, and there has to be one.
    fn answers(&mut self, player: Player, g: Id, rival: Id) -> Vec<Form> {
        let options = self.options(g, player);
        if !options.is_empty() {
            return options
                .into_iter()
                .map(|option| self.separator(player, option, rival))
                .collect();
        }
        let harmless = self.modulo.notes(rival).wins.0[player].and(self.modulo.probes).smallest();
        // Beside 0 an end is won, so with no such probe there is an option.
        vec![harmless.unwrap_or_else(|| self.adjoint(self.modulo.graph.options(rival, player)[0]))]
    }

    /// A game beside which the opponent wins `g` when `player` goes first.
    fn spoiler(&mut self, player: Player, g: Id) -> Form {
        let small = self.modulo.probes.without(self.modulo.notes(g).wins.0[player]).smallest();
        small.unwrap_or_else(|| self.adjoint(g))
    }

    fn adjoint(&mut self, g: Id) -> Form {
        if let Some(&known) = self.adjoints.get(&g) {
            return known;
        }
        let [left, right] = [Player::Right, Player::Left].map(|player| {
            let options = self.options(g, player).into_iter();
            let mut side: Vec<_> = options.map(|id| limits::descend(|| self.adjoint(id))).collect();
            side.extend(side.is_empty().then_some(Form::ZERO));
            side
        });
        let adjoint = self.form(Player::Left, left, right);
        *self.adjoints.entry(g).or_insert(adjoint)
    }

    fn options(&self, g: Id, player: Player) -> Vec<Id> {
        self.modulo.graph.options(g, player).to_vec()
    }

    fn form(&mut self, player: Player, own: Vec<Form>, other: Vec<Form>) -> Form {
        let [left, right] = sides_for(player, own, other);
        let form = Form::of_sets(left, right);
        self.built.insert(form);
        limits::check_positions(self.built.len());
        form
    }
}

//! Differences and parts.
//!
//! Sums cancel, so at most one `X` has `X + H = G`. If `G` has an option `X + H'`, then `X` is some
//! `G' - H'`. Otherwise each `X + H'` reverses, and the options of `X` are all the `G' - H` and the
//! `G - H'`. `H` is then a *part* of `G` (A. N. Siegel, *On the structure of misère impartial
//! games*, which credits Conway).

use std::rc::Rc;

use cgt_core::arrange::Arrange;
use cgt_core::limits;
use rustc_hash::FxHashMap;

use super::{Id, MisereGame, MisereTables};

impl MisereGame {
    /// The game whose sum with `part` is this one, if there is one.
    ///
    /// ```
    /// use cgt_impartial::MisereGame;
    ///
    /// let [two, four] = [MisereGame::nim_heap(2)?, MisereGame::nim_heap(4)?];
    /// assert_eq!((two + four).checked_sub(four), Some(two));
    /// assert_eq!(four.checked_sub(two), None);
    /// # Ok::<(), cgt_impartial::LimitReached>(())
    /// ```
    #[doc(alias = "MisereMinus", alias = "misere_minus")]
    pub fn checked_sub(self, part: MisereGame) -> Option<MisereGame> {
        Differences::default().subtract(self.0, part.0).map(MisereGame)
    }

    /// The even games that can be subtracted from this one, in rising order. Those that always can
    /// are left out: 0, and the even one of the game and the game plus `*`.
    ///
    /// ```
    /// let game: cgt_impartial::MisereGame = "*[2#]".parse()?;
    /// assert_eq!(format!("{:?}", game.proper_parts()), "[*[2], *[2[#-2]]]");
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "Parts", alias = "misere_parts")]
    pub fn proper_parts(self) -> Vec<MisereGame> {
        let parts = Differences::default().parts(self.0.even());
        let is_proper = |&part: &Id| part != Id::ZERO && part != self.0.even();
        let mut parts: Vec<_> = parts.iter().copied().filter(is_proper).map(MisereGame).collect();
        parts.sort_unstable();
        parts
    }

    /// Whether it is neither 0 nor `*`, and has no [proper part](Self::proper_parts).
    ///
    /// ```
    /// let is_prime = |text: &str| text.parse().map(cgt_impartial::MisereGame::is_prime);
    /// assert!(is_prime("*[3]")? && !is_prime("*[2#]")? && !is_prime("*[1]")?);
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "IsPrime", alias = "is_misere_prime")]
    pub fn is_prime(self) -> bool {
        Differences::default().is_prime(self.0.even())
    }

    /// Each way to write it as a sum of even primes, after `*` if it is odd. The lists rise, and are in
    /// dictionary order.
    ///
    /// ```
    /// let game: cgt_impartial::MisereGame = "*[2#]".parse()?;
    /// assert_eq!(format!("{:?}", game.partitions()), "[[*[2], *[2[#-2]]]]");
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "Partitions", alias = "misere_partitions")]
    pub fn partitions(self) -> Vec<Vec<MisereGame>> {
        let (mut differences, mut partitions) = (Differences::default(), Vec::new());
        let parts = differences.parts(self.0.even());
        let mut primes: Vec<_> =
            parts.iter().copied().filter(|&part| differences.is_prime(part)).collect();
        primes.arrange_by_key(|&prime| MisereGame(prime));
        let mut start = Vec::from_iter((!self.is_even()).then_some(MisereGame::STAR));
        differences.partition(self.0.even(), &primes, &mut start, &mut partitions);
        partitions
    }

    /// Whether it is a part of the game that has it as its only option.
    ///
    /// ```
    /// let is_extraverted = |text: &str| text.parse().map(cgt_impartial::MisereGame::is_extraverted);
    /// assert!(is_extraverted("*[2##]")? && !is_extraverted("*[2#0]")?);
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "IsExtraverted")]
    pub fn is_extraverted(self) -> bool {
        MisereGame::of_options([self]).checked_sub(self).is_some()
    }
}

/// What one question has found out. All keys are even.
#[derive(Default)]
pub(super) struct Differences {
    pub(super) tables: MisereTables,
    differences: FxHashMap<[Id; 2], Option<Id>>,
    parts: FxHashMap<Id, Rc<[Id]>>,
}

impl Differences {
    pub(super) fn subtract(&mut self, game: Id, part: Id) -> Option<Id> {
        let key @ [g, h] = [game.even(), part.even()];
        let difference = if h == Id::ZERO {
            g
        } else if g == h {
            Id::ZERO
        } else if let Some(&known) = self.differences.get(&key) {
            known?
        } else {
            let difference = limits::descend(|| self.work_out(g, h));
            limits::before_growth::<[Id; 4]>(self.differences.len(), self.differences.capacity());
            self.differences.insert(key, difference);
            difference?
        };
        Some(difference.plus_parity_of(game).plus_parity_of(part))
    }

    fn work_out(&mut self, g: Id, h: Id) -> Option<Id> {
        let nim_value = g.nim_value() ^ h.nim_value();
        let mut options = Vec::new();
        // Each `G'` is some `X + H'` or some `X' + H`, so mostly the first one shows there is no `X`.
        for in_g in g.options() {
            limits::reserve(64 * h.option_count() as u64);
            for in_h in h.options().filter(|in_h| in_g.nim_value() ^ in_h.nim_value() == nim_value)
            {
                if let Some(x) = self.subtract(in_g, in_h).filter(|&x| self.tables.add(x, h) == g) {
                    return Some(x);
                }
            }
            options.push(self.subtract(in_g, h)?);
        }
        for in_h in h.options() {
            options.push(self.subtract(g, in_h)?);
        }
        Some(Id::of_options(options, None)).filter(|&x| self.tables.add(x, h) == g)
    }

    /// An even prime has just the parts 0 and itself.
    fn is_prime(&mut self, game: Id) -> bool {
        self.parts(game).len() == 2
    }

    /// Adds to `found` each list that is `start`, and then some of `primes` whose sum is `rest`.
    fn partition(
        &mut self,
        rest: Id,
        primes: &[Id],
        start: &mut Vec<MisereGame>,
        found: &mut Vec<Vec<MisereGame>>,
    ) {
        if rest == Id::ZERO {
            limits::check_positions(found.len());
            return found.push(start.clone());
        }
        for (index, &prime) in primes.iter().enumerate() {
            if let Some(rest) = self.subtract(rest, prime) {
                start.push(MisereGame(prime));
                limits::descend(|| self.partition(rest, &primes[index..], start, found));
                start.pop();
            }
        }
    }

    /// Of two parts that add up to a game, one is a part of an option.
    fn parts(&mut self, game: Id) -> Rc<[Id]> {
        if let Some(known) = self.parts.get(&game) {
            return known.clone();
        }
        let mut of_options = Vec::new();
        for option in game.options() {
            of_options.extend_from_slice(&limits::descend(|| self.parts(option.even())));
        }
        of_options.sort_unstable();
        of_options.dedup();
        let mut parts = vec![Id::ZERO, game];
        for part in of_options {
            parts
                .extend(self.subtract(game, part).into_iter().flat_map(|rest| [part, rest.even()]));
        }
        parts.sort_unstable();
        parts.dedup();
        self.parts.entry(game).or_insert(parts.into()).clone()
    }
}

//! All the canonical forms born by a day.
//!
//! Each is a set of the forms of the day before that does not simplify. There are 22 of those for
//! day 5, so a game is kept as a word of bits, and is stored only when it is asked for.

use std::iter::successors;

use cgt_core::{LimitReached, limits};

use super::{Id, MisereGame};

/// The next day has more than 2 to the power of four million games.
const LAST_DAY: u64 = 5;

/// The canonical forms born by some day, in rising order.
///
/// ```
/// use cgt_impartial::Census;
///
/// let names: Vec<_> = Census::born_by(3)?.iter().map(|game| game.to_string()).collect();
/// assert_eq!(names, ["*[0]", "*[1]", "*[2]", "*[3]", "*[2#]"]);
/// assert_eq!(Census::born_by(4)?.count(), 22);
/// # Ok::<(), cgt_impartial::LimitReached>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "DayN", alias = "impartial_born_by")]
pub struct Census {
    /// The even games born earlier, each followed by its sum with `*`.
    first: Vec<MisereGame>,
    /// All the games born earlier.
    earlier: Vec<MisereGame>,
    /// The even games born on the day, each as the set of its options among the earlier games.
    newborn: Vec<u32>,
}

impl Census {
    /// The census of `day`.
    ///
    /// # Errors
    /// After day 5, or if a [limit](limits::bounded) is reached.
    pub fn born_by(day: u64) -> Result<Census, LimitReached> {
        if day > LAST_DAY {
            return Err(LimitReached::TooLarge);
        }
        let day_zero = Census { first: Vec::new(), earlier: Vec::new(), newborn: vec![0] };
        limits::bounded(|| {
            (0..day).fold(day_zero, |census, _| Census::after(census.iter().collect()))
        })
    }

    /// How many games there are.
    pub fn count(&self) -> usize {
        self.first.len() + self.newborn.len()
    }

    /// The game that comes after `index` others.
    ///
    /// ```
    /// let census = cgt_impartial::Census::born_by(4)?;
    /// assert_eq!(census.get(5).unwrap().to_string(), "*[2[#1]]");
    /// assert_eq!(census.get(22), None);
    /// # Ok::<(), cgt_impartial::LimitReached>(())
    /// ```
    pub fn get(&self, index: usize) -> Option<MisereGame> {
        self.first.get(index).copied().or_else(|| {
            let set = self.newborn.get(index - self.first.len())?;
            let options = self.earlier.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            Some(MisereGame::of_options(options.map(|(_, &option)| option)))
        })
    }

    /// All the games.
    pub fn iter(&self) -> impl Iterator<Item = MisereGame> {
        (0..).map_while(|index| self.get(index))
    }

    fn after(earlier: Vec<MisereGame>) -> Census {
        let set_of = |is_in: &dyn Fn(Id) -> bool| {
            earlier.iter().rev().fold(0_u32, |set, game| set << 1 | u32::from(is_in(game.0)))
        };
        let even = earlier.iter().filter(|game| game.is_even());
        let first: Vec<_> = even.flat_map(|&game| [game, MisereGame(game.0.plus_star())]).collect();
        let options_of = |game: &MisereGame| set_of(&|option| game.0.has_option(option));
        let known: Vec<_> = first.iter().map(options_of).collect();
        // For each game that is an option: its own options, and the games that have it as one.
        let with_parents = |game| (options_of(game), set_of(&|parent| parent.has_option(game.0)));
        let simpler: Vec<_> =
            earlier.iter().map(with_parents).filter(|&(_, parents)| parents != 0).collect();
        let [normal, misere] = [Id::nim_value, Id::misere_value].map(|value| {
            (0..u32::BITS).map(|wanted| set_of(&|game| value(game) == wanted)).collect::<Vec<_>>()
        });
        limits::reserve(13 << earlier.len());
        // Few sets are known or simplify, so those are listed and the others are not tested.
        let mut is_old = vec![false; 1 << earlier.len()];
        known.iter().for_each(|&set| is_old[set as usize] = true);
        for &(options, parents) in &simpler {
            let subsets = successors(Some(parents), |set| Some(set.checked_sub(1)? & parents));
            for reversible in subsets.filter(|set| options != 0 || set & misere[0] != 0) {
                is_old[(options | reversible) as usize] = true;
            }
        }
        let newest =
            set_of(&|game| earlier.iter().all(|other| other.0.birthday() <= game.birthday()));
        let is_new = |&set: &u32| set & newest != 0 && !is_old[set as usize];
        let mex =
            |set, by_value: &[u32]| by_value.iter().take_while(|&&games| games & set != 0).count();
        // Of two rising lists of one length, the first has the least game that is not in both.
        let key = |set: u32| {
            let counts = [set.count_ones() as usize, mex(set, &normal), mex(set, &misere)];
            counts.iter().fold(0, |key, &count| key << 8 | count as u64) << 32
                | u64::from(!set.reverse_bits())
        };
        let sets = (0..1 << earlier.len()).filter(is_new);
        let mut keys: Vec<_> = limits::listed(sets).map(key).collect();
        keys.sort_unstable();
        let newborn = keys.iter().map(|key| ((!key & 0xffff_ffff) as u32).reverse_bits()).collect();
        Census { first, earlier, newborn }
    }
}

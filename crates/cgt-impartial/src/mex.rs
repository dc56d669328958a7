//! Sets of nim values, and the least value that they exclude.

/// The least natural number that is not among `values`.
pub(crate) fn mex(values: impl IntoIterator<Item = u32>) -> u32 {
    let mut set = ValueSet::default();
    values.into_iter().for_each(|value| set.insert(value));
    set.mex()
}

/// A set of small numbers.
#[derive(Clone, Debug, Default)]
pub(crate) struct ValueSet {
    words: Vec<u64>,
    /// So many words at the start have all their bits.
    full: usize,
}

impl ValueSet {
    #[inline]
    pub(crate) fn insert(&mut self, value: u32) {
        let word = (value / 64) as usize;
        if word >= self.words.len() {
            self.words.resize(word + 1, 0);
        }
        self.words[word] |= 1 << (value % 64);
    }

    /// Adds the set whose bits these are.
    pub(crate) fn insert_words(&mut self, words: &[u64]) {
        self.words.resize(self.words.len().max(words.len()), 0);
        self.words.iter_mut().zip(words).for_each(|(word, more)| *word |= more);
    }

    /// Empties the set, but perhaps for members of `other`. That keeps the work in proportion to
    /// what `other` lacks.
    pub(crate) fn clear_beside(&mut self, other: &ValueSet) {
        self.words.truncate(other.full);
        self.full = 0;
    }

    pub(crate) fn mex(&mut self) -> u32 {
        ValueSet::mex_of_union([self])
    }

    #[inline]
    pub(crate) fn mex_of_union<const N: usize>(mut sets: [&mut ValueSet; N]) -> u32 {
        let mut place = 0;
        for set in &mut sets {
            set.full += set.words[set.full..].iter().take_while(|&&word| word == u64::MAX).count();
            place = place.max(set.full);
        }
        // A long scan is mostly over words that all the sets have.
        let common = sets.iter().map(|set| set.words.len()).min().unwrap_or(0).max(place);
        if place < common {
            let rests = sets.each_ref().map(|set| &set.words[place..common]);
            let is_full =
                |&at: &usize| rests.iter().fold(0, |word, rest| word | rest[at]) == u64::MAX;
            place += (0..common - place).take_while(is_full).count();
        }
        loop {
            let word = sets.iter().fold(0, |word, set| word | set.words.get(place).unwrap_or(&0));
            if word != u64::MAX {
                return crate::small(64 * place) + word.trailing_ones();
            }
            place += 1;
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }
}

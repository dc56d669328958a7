use std::collections::HashSet;

use cgt_core::Player::{Left, Right};

use crate::Value;
use crate::tables::Key;

fn halves(key: &Key) -> [u64; 2] {
    [key.0, key.1]
}

#[test]
fn the_key_of_a_sum_depends_on_the_terms_and_not_on_their_order() {
    let (seed, star) = (Key::new_seed(), Value::star());
    let [a, b] = [seed.of(&0), seed.of(&star.id())];
    let lone = Key::default().with_part(a, Left);
    assert_eq!(
        lone.with_part(b, Right).with_value(star),
        lone.with_value(star).with_part(b, Right)
    );
    let different = [
        lone,
        Key::default().with_part(Key::new_seed().of(&0), Left),
        lone.with_part(a, Left),
        lone.with_part(a, Right),
        lone.with_part(a, Left).with_part(a, Left),
        lone.with_value(star),
        lone.with_part(b, Left),
    ];
    assert_eq!(different.iter().map(halves).collect::<HashSet<_>>().len(), different.len());
}

/// Positions differ in few bits. Among these 74,691, each quarter of a key should repeat 0.6 times.
#[test]
fn each_quarter_of_a_key_is_as_good_as_random() {
    let mut keys = Vec::new();
    for (first, second) in (0..=386).flat_map(|first| (0..first).map(move |second| (first, second)))
    {
        let mut words = [0_u64; 7];
        [first, second].into_iter().for_each(|bit| words[bit / 64] ^= 1 << (bit % 64));
        keys.push(Key::default().of(&words));
    }
    for (half, shift) in [(0, 0), (0, 32), (1, 0), (1, 32)] {
        let quarters: HashSet<u64> =
            keys.iter().map(|key| halves(key)[half] << shift >> 32).collect();
        assert!(keys.len() - quarters.len() <= 5, "{} of {}", quarters.len(), keys.len());
    }
    let bytes =
        [&[0_u8][..], &[0, 0], &[0; 8], &[0; 9], &[1]].map(|it| halves(&Key::default().of(&it)));
    assert_eq!(HashSet::from(bytes).len(), bytes.len());
}

/// The first round of the mixer confuses the multiples of a fifth of 2^64 - 1.
#[test]
fn a_word_that_differs_as_the_last_did_cancels_nothing() {
    let keys = [1, 2, 3, 4, 5].map(|fifths| {
        let word = (u64::MAX / 5 * fifths) ^ 0x243f_6a88_85a3_08d3;
        // The very first word of a key skips that round, so the pair is also tried after another.
        [Key::default().of(&(word, word)), Key::default().of(&(0, word, word))]
    });
    let keys = keys.as_flattened();
    assert_eq!(keys.iter().map(halves).collect::<HashSet<_>>().len(), keys.len());
}

#[test]
fn words_with_no_length_before_them_are_told_apart() {
    let seed = Key::new_seed();
    let keys = [
        seed.of(&()),
        seed.of(&0),
        seed.of(&(0, 0)),
        seed.of(&(0, 1)),
        seed.of(&(1, 0)),
        seed.of(&(0, 1, 0)),
        seed.of(&"gfedcba"),
        seed.of(&"abcdefg\u{1}"),
    ];
    assert_eq!(keys.iter().map(halves).collect::<HashSet<_>>().len(), keys.len());
}

//! Nim and the octal games against their plain rules.

use std::collections::HashSet;

use cgt_core::limits::Cancel;
use cgt_core::{Game, LimitReached, Limits, Player};
use cgt_rulesets::{Nim, NimSequence, Octal, OctalCode};
use cgt_short::Value;
use cgt_testkit::properties;

use crate::laws::agrees_with_model;
use crate::{read, value};

/// The digits of a code, and the heaps.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlainHeaps(Vec<u8>, Vec<u64>);

impl PlainHeaps {
    fn new(code: &str, heaps: &[u64]) -> Self {
        PlainHeaps(
            code.bytes().filter(u8::is_ascii_digit).map(|d| d - b'0').collect(),
            heaps.into(),
        )
    }

    fn remains(&self, heap: u64) -> Vec<Vec<u64>> {
        let mut remains = Vec::new();
        for (taken, digit) in (0..=heap).zip(&self.0) {
            let left = heap - taken;
            remains.extend((digit & 1 != 0 && left == 0).then(Vec::new));
            remains.extend((digit & 2 != 0 && left > 0).then(|| vec![left]));
            remains.extend((1..left).filter(|_| digit & 4 != 0).map(|a| vec![a, left - a]));
        }
        remains
    }
}

impl Game for PlainHeaps {
    fn moves(&self, _: Player) -> impl Iterator<Item = Self> {
        (0..self.1.len()).flat_map(move |index| {
            self.remains(self.1[index]).into_iter().map(move |remains| {
                let mut heaps = [&self.1[..index], &remains, &self.1[index + 1..]].concat();
                heaps.sort_unstable();
                PlainHeaps(self.0.clone(), heaps)
            })
        })
    }
}

properties! {
    size = 5, cases = 100;

    fn nim_follows_its_rules(position: Nim) {
        agrees_with_model(&position, &PlainHeaps::new("0.33333", position.heaps()));
        assert_eq!(Value::nimber(position.nim_value()), value(&position));
    }

    fn octal_games_follow_their_rules(position: Octal) {
        let model = PlainHeaps::new(&position.code().to_string(), position.heaps());
        agrees_with_model(&position, &model);
        assert_eq!(Value::nimber(position.nim_value().unwrap()), value(&position));
    }

    fn the_sequence_is_that_of_least_excluded_values(code: OctalCode) {
        let (rules, mut sequence) = (PlainHeaps::new(&code.to_string(), &[]), NimSequence::new(code));
        let mut values = Vec::<u64>::new();
        for size in 0..250 {
            let sum = |heaps: Vec<u64>| heaps.iter().fold(0, |sum, &heap| sum ^ values[usize::try_from(heap).unwrap()]);
            let options: HashSet<_> = rules.remains(size).into_iter().map(sum).collect();
            values.extend((0..).find(|value| !options.contains(value)));
            assert_eq!(sequence.nim_value(size).ok(), values.last().copied());
        }
    }
}

#[test]
fn large_heaps_have_their_known_values() {
    let nim_value = |text: &str| read::<Octal>(text).nim_value().unwrap();
    assert_eq!(nim_value("0.74: 293"), 32);
    assert_eq!(nim_value("0.77: 40000"), 1);
    // Kayles has period 12, and 2^64 - 1 leaves 3.
    assert_eq!(nim_value(&format!("0.77: {}", u64::MAX)), nim_value("0.77: 75"));
    assert_eq!(Nim::new([u64::MAX, 1]).nim_value(), u64::MAX - 1);
}

#[test]
fn a_sequence_with_no_period_in_sight_stops_at_a_limit_and_goes_on_after_it() {
    let mut officers = NimSequence::new(read("0.6"));
    let cancel = Cancel::new();
    let result = Limits::new().with_cancel(cancel.clone()).run(|| {
        cancel.cancel();
        officers.nim_value(1 << 40)
    });
    assert_eq!(result.flatten(), Err(LimitReached::Cancelled));
    assert_eq!(officers.nim_value(1500), read::<Octal>("0.6: 1500").nim_value());
}

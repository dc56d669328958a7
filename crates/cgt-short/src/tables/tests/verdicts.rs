use super::{explore, on_three_threads, within};
use crate::tables::verdicts::Verdicts;
use crate::tables::{Key, VerdictTable};

fn key(name: u32) -> Key {
    Key::default().of(&name)
}

/// The budgets stop the growth at once, at a length that is no power of two, and never.
#[test]
fn keys_that_differ_only_in_the_bits_left_out_stay_apart_through_growth() {
    explore(1, || {
        for (buckets, least_kept) in [(0, 900), (1500, 2000), (1 << 16, 2600)] {
            // Shuttle makes atomics larger.
            let bytes = buckets * size_of::<Verdicts>();
            let (table, _) = within(bytes, VerdictTable::new);
            let mut view = table.view();
            (0..3000).for_each(|name| view.put(key(name), name % 3 == 0, u8::from(name == 0)));
            let kept = (0..3000).filter_map(|name| Some((name, view.get(key(name))?)));
            assert!(kept.clone().all(|(name, wins)| wins == (name % 3 == 0)));
            let count = kept.count();
            assert!(count >= least_kept, "{count} in {bytes} bytes");
            assert!(view.get(key(0)).is_some(), "in {bytes} bytes");
            for (name, top) in (0..3000).zip((1..256).cycle()) {
                let Key(first, second) = key(name);
                assert_eq!(view.get(Key(first ^ top << 56, second)), None);
            }
        }
    });
}

#[test]
fn no_thread_reads_a_torn_verdict() {
    /// All have one bucket.
    fn crowded(name: u8) -> Key {
        Key(name.into(), key(name.into()).1)
    }
    explore(200, || {
        let (table, _) = within(0, VerdictTable::new);
        on_three_threads(&table, |table, thread| {
            let mut view = table.view();
            for name in (0..6).map(|step| (2 * thread + step) % 6) {
                view.put(crowded(name), name % 2 == 0, 0);
                assert_ne!(view.get(crowded(5 - name)), Some(name % 2 == 0));
            }
        });
    });
}

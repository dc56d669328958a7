use super::{explore, on_three_threads, within};
use crate::lead::UNKNOWN;
use crate::tables::{Key, SumTable};

fn key(name: u8) -> Key {
    Key::default().of(&name)
}

/// What `thread` stores for the sum `name`. Either half tells both.
fn leads(name: u8, thread: u8) -> [i32; 2] {
    let lead = 4 * i32::from(name) + i32::from(thread);
    [lead, -lead]
}

#[test]
fn a_sum_has_the_leads_that_were_stored_last() {
    explore(1, || {
        let (table, _) = within(0, SumTable::new);
        let mut view = table.view();
        for leads in [[0, 0], [UNKNOWN, 1], [-1, UNKNOWN], [i32::MAX, i32::MIN]] {
            view.put(key(0), leads, 0);
            assert_eq!((view.get(key(0)), view.get(key(1))), (Some(leads), None));
        }
    });
}

#[test]
fn a_table_of_sums_grows_within_its_budget_and_then_keeps_what_cost_most() {
    explore(1, || {
        for (bytes, kept) in [(0, 2..9), (1 << 24, 200..256)] {
            let (table, budget) = within(bytes, SumTable::new);
            let mut view = table.view();
            (0..=255).for_each(|name| view.put(key(name), leads(name, 0), u8::from(name == 0)));
            let count =
                (0..=255).filter(|&name| view.get(key(name)) == Some(leads(name, 0))).count();
            assert!(kept.contains(&count), "{count} in {bytes} bytes");
            assert_eq!(view.get(key(0)), Some(leads(0, 0)));
            assert!(budget.held() <= bytes);
            table.clear();
            assert_eq!((table.view().get(key(0)), budget.held()), (None, 0));
        }
    });
}

#[test]
fn no_thread_reads_a_torn_sum_during_growth_or_eviction() {
    for bytes in [0, 1 << 20] {
        explore(300, move || {
            let (table, budget) = within(bytes, SumTable::new);
            let hits = on_three_threads(&table, |table, thread| {
                let (mut view, mut hits) = (table.view(), 0);
                for name in 0..10 {
                    view.put(key(name), leads(name, thread), 0);
                    for name in [name, name / 2] {
                        if let Some(found) = view.get(key(name)) {
                            assert!((0..3).any(|writer| found == leads(name, writer)), "{found:?}");
                            hits += 1;
                        }
                    }
                }
                hits
            });
            assert!(hits.iter().sum::<u32>() > 0);
            assert!(budget.held() <= bytes);
        });
    }
}

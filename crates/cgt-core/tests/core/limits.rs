use std::time::Duration;

use cgt_core::limits::{self, Cancel, Scope};
use cgt_core::{Error, Form, LimitReached, Limits};

use crate::{Endless, form};

fn spin() {
    loop {
        limits::checkpoint();
    }
}

#[test]
fn time_runs_out() {
    let time = Duration::from_millis(5);
    assert_eq!(Limits::new().with_time(time).run(spin), Err(LimitReached::Time(time)));
}

#[test]
fn memory_runs_out_and_small_work_goes_on() {
    let limits = Limits::new().with_memory(1 << 20);
    assert_eq!(limits.run(|| limits::reserve(1 << 30)), Err(LimitReached::Memory(1 << 20)));
    let hoard = || {
        let mut blocks = Vec::new();
        while blocks.len() < 1 << 20 {
            limits::reserve(1 << 10);
            blocks.push(vec![1u8; 1 << 10]);
        }
    };
    assert_eq!(limits.run(hoard), Err(LimitReached::Memory(1 << 20)));
    assert_eq!(limits.run(|| form("1 + 1")), Ok(form("2")));
}

#[test]
fn a_bound_on_memory_that_is_found_late_holds_all_the_same() {
    let limits = Limits::new().with_memory_from(|| 1 << 32);
    assert_eq!(limits.run(|| limits::reserve(1 << 25)), Ok(()));
    assert_eq!(limits.run(|| limits::reserve(1 << 33)), Err(LimitReached::Memory(1 << 32)));
}

#[test]
fn cancelling_stops_workers_in_inner_scopes() {
    let cancel = Cancel::new();
    let stopped = Limits::new().with_cancel(cancel.clone()).run(|| {
        let scope = Scope::current();
        let worker = std::thread::spawn(move || scope.run(|| Limits::new().run(spin)));
        cancel.cancel();
        worker.join().unwrap()
    });
    assert_eq!(stopped, Ok(Ok(Err(LimitReached::Cancelled))));
}

#[test]
fn a_stopped_sum_can_be_done_again() {
    let (g, h) = (form("41"), form("*17"));
    assert_eq!(Limits::new().with_positions(99).run(|| g + h), Err(LimitReached::Positions(99)));
    assert_eq!((g + h).subpositions().count(), 42 * 18 - 1);
}

#[test]
fn positions_are_counted_exactly() {
    let within = |positions, text| {
        Limits::new().with_positions(positions).run(|| str::parse::<Form>(text).is_ok())
    };
    for text in ["7", "-19/8", "*5"] {
        let positions = form(text).position_count();
        assert_eq!((within(positions, text), within(positions - 1, text)), (Ok(true), Ok(false)));
    }
}

#[test]
fn endless_games_have_no_form() {
    let build = |game| Limits::new().with_positions(1000).run(|| Form::from_game(&game));
    assert_eq!(build(Endless::On), Ok(Err(Error::loopy())));
    assert_eq!(build(Endless::Counter(0)), Ok(Err(LimitReached::Positions(1000).into())));
    assert_eq!(build(Endless::Omega), Ok(Err(LimitReached::Positions(1000).into())));
}

#[test]
#[should_panic(expected = "a true panic")]
fn a_scope_lets_other_panics_through() {
    let _ = Limits::new().run(|| panic!("a true panic"));
}

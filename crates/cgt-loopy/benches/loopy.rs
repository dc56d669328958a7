//! Minimising, playing out and simplifying loopy games.

use cgt_core::Player;
use cgt_loopy::{LoopyGame, LoopyValue, Strategy};
use criterion::Criterion;

/// Left goes round, and Right can pass at one place, so all positions differ.
fn ring(length: usize) -> LoopyGame {
    let moves = |player, &at: &usize| match player {
        Player::Left => Some((at + 1) % length),
        Player::Right => (at == 0).then_some(at),
    };
    LoopyGame::corec(moves, 0).expect("the ring is within the limit")
}

fn main() -> Result<(), cgt_core::ParseError> {
    let mut criterion = Criterion::default().configure_from_args();
    let (first, second) = (ring(10_000), ring(10_000));
    let cycle: LoopyValue = "a{0||||0|||a|*||*}".parse()?;
    let carousel: LoopyGame = "a{0,{1|1,{*,{1*|1*,a}|*}}|0}".parse()?;
    criterion.bench_function("minimise a ring of 10000", |b| b.iter(|| ring(10_000)));
    criterion.bench_function("== on two rings of 10000", |b| b.iter(|| first == second));
    criterion.bench_function("strategy on a ring of 10000", |b| b.iter(|| Strategy::new(&first)));
    criterion.bench_function("degree of a 4-cycle", |b| b.iter(|| cycle.degree()));
    criterion.bench_function("sides of Bach's Carousel", |b| b.iter(|| carousel.value()));
    criterion.final_summary();
    Ok(())
}

//! What the language adds to the work of the libraries.

use cgt_calc::Calculator;
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut calculator = Calculator::new();
    for (name, statement) in [
        ("sum of 10000 terms", vec!["1/2^*"; 10_000].join(" + ")),
        ("4096 solved boards", "count(unique([domineering(b) for b in boards(3, 4)]))".into()),
    ] {
        criterion.bench_function(name, |b| b.iter(|| calculator.run(&statement)));
    }
    criterion.final_summary();
}

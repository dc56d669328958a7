//! Building, adding and comparing forms.

use cgt_core::{Form, LimitReached};
use criterion::Criterion;

fn main() -> Result<(), LimitReached> {
    let mut criterion = Criterion::default().configure_from_args();
    let (integer, nimber) = (Form::integer(2000)?, Form::nimber(20)?);
    let sum = integer + nimber;
    criterion.bench_function("integer 100000", |b| b.iter(|| Form::integer(100_000)));
    // More positions than the cache of recent sums holds.
    criterion.bench_function("2000 + *20", |b| b.iter(|| integer + nimber));
    criterion.bench_function("outcome of 2000 + *20", |b| b.iter(|| sum.outcome()));
    criterion.bench_function("compare 2000 + *20 with *20", |b| b.iter(|| sum.compare(nimber)));
    criterion.final_summary();
    Ok(())
}

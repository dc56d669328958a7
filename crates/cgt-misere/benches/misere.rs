//! Adjoints and outcomes.

use cgt_misere::{Form, LimitReached, adjoint, misere_outcome_of_sum};
use criterion::Criterion;

fn main() -> Result<(), LimitReached> {
    let mut criterion = Criterion::default().configure_from_args();
    let (integer, nimber) = (Form::integer(100_000)?, Form::nimber(2)?);
    criterion.bench_function("adjoint of 100000", |b| b.iter(|| adjoint(integer)));
    criterion
        .bench_function("100 copies of *2", |b| b.iter(|| misere_outcome_of_sum([nimber; 100])));
    criterion.final_summary();
    Ok(())
}

//! Small sums, products and comparisons, beside `BigRational` on the same numbers.

use std::hint::black_box;
use std::ops::{Add, Mul};

use cgt_dyadic::Dyadic;
use criterion::Criterion;
use num_rational::BigRational;

fn measure<T: Ord>(criterion: &mut Criterion, name: &str, numbers: &[T])
where
    for<'a> &'a T: Add<Output = T> + Mul<Output = T>,
{
    let mut on_pairs = |operation: &str, apply: &dyn Fn(&[T])| {
        criterion.bench_function(&format!("{operation}/{name}"), |b| {
            b.iter(|| apply(black_box(numbers)))
        });
    };
    on_pairs("add", &|all| all.windows(2).for_each(|x| drop(black_box(&x[0] + &x[1]))));
    on_pairs("mul", &|all| all.windows(2).for_each(|x| drop(black_box(&x[0] * &x[1]))));
    on_pairs("cmp", &|all| all.windows(2).for_each(|x| _ = black_box(x[0].cmp(&x[1]))));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let numbers: Vec<_> =
        (0..=1000u32).map(|n| Dyadic::new(i64::from(n * 7919 % 2001) - 1000, n % 7)).collect();
    measure(&mut criterion, "Dyadic", &numbers);
    measure(
        &mut criterion,
        "BigRational",
        &numbers.iter().map(BigRational::from).collect::<Vec<_>>(),
    );
    criterion.final_summary();
}

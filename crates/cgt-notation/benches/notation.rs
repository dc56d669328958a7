//! Reading long and deep text.

use criterion::{Criterion, Throughput};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("parse");
    let texts = [
        ("long sum", vec!["{3/2^*|0||-2}"; 10_000].join(" + ")),
        ("deep braces", "{".repeat(10_000) + &"|}".repeat(10_000)),
    ];
    for (name, text) in texts {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |b| b.iter(|| cgt_notation::parse_expression(&text)));
    }
    group.finish();
    criterion.final_summary();
}

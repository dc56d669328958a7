//! Tests of `cgt-dyadic`. `docs/laws.md` says which theorem each one stands for.

mod games;
mod numbers;

fn number(text: &str) -> cgt_dyadic::Dyadic {
    text.parse().unwrap()
}

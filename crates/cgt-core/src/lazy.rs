//! Negatives, sums, products and impartial versions of any [`Game`](crate::Game), with moves worked out on demand. They
//! serve games with infinitely many positions or options too: each option comes up in the end.
//!
//! `==` compares the positions as they are written, so it is finer than identity of forms.

mod choice;
mod impartial;
mod negative;
mod product;
mod signed;
mod sum;

pub use impartial::Impartial;
pub use negative::Negative;
pub use product::Product;
pub use sum::Sum;

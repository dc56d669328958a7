//! What the fuzz targets share.

use std::time::Duration;

use cgt_calc::{Calculator, ErrorKind};
use cgt_core::Limits;
use cgt_notation::{Spelling, respell};

/// A calculator that soon gives up.
pub fn calculator() -> Calculator {
    let mut calculator = Calculator::new();
    calculator.set_limits(Limits::new().with_time(Duration::from_millis(20)).with_positions(500));
    calculator
}

/// Asserts that `statement` gives `expected`, unless a limit stops it.
pub fn assert_gives(statement: &str, expected: &str) {
    match calculator().run(statement).result {
        Err(error) if error.kind() == ErrorKind::Limit => {}
        result => assert_eq!(result, Ok(Some(expected.into())), "{statement}"),
    }
}

/// Asserts that a printed game reads back in each spelling.
pub fn assert_reads_back(game: &str) {
    for spelling in [Spelling::Unicode, Spelling::Latex] {
        assert_gives(&format!("identical({game}, {})", respell(game, spelling)), "true");
    }
    assert_gives(&format!("form({game})"), game);
}

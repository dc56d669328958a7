//! Tests of the calculator's language.

mod files;
mod language;
mod laziness;
mod loopy;
mod misere;

use cgt_calc::Calculator;

/// The last result of some statements, or `error:KIND`.
fn answer(statements: &str) -> String {
    let mut calculator = Calculator::new();
    let results = statements.split(';').map(|statement| calculator.run(statement).result);
    match results.collect::<Result<Vec<_>, _>>() {
        Ok(texts) => texts.into_iter().flatten().last().unwrap_or_default(),
        Err(error) => format!("error:{}", error.kind()),
    }
}

fn assert_answers(cases: &[(&str, &str)]) {
    for (statements, expected) in cases {
        assert_eq!(answer(statements), *expected, "{statements}");
    }
}

#[test]
fn every_function_gives_the_result_of_its_example() {
    let functions = cgt_calc::areas().iter().flat_map(|area| area.functions);
    let wrong = functions
        .map(|function| function.example())
        .filter(|(example, result)| answer(example) != *result);
    assert_eq!(wrong.map(|(example, _)| (example, answer(example))).collect::<Vec<_>>(), []);
}

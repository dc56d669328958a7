//! Runs a few statements, and shows each with its result or its error.

fn main() {
    let mut calculator = cgt_calc::Calculator::new();
    for statement in ["g := domineering(3, 4)", "g", "g.misere_outcome", "g.temprature"] {
        match calculator.run(statement).result {
            Ok(result) => println!("{statement:24} {}", result.unwrap_or_default()),
            Err(error) => println!("{statement:24} {} error: {error}", error.kind()),
        }
    }
}

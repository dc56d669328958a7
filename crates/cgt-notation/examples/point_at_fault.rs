//! Checks each argument, and points at its fault: `cargo run --example point_at_fault '{1|2|3}'`.

fn main() {
    let mut texts: Vec<String> = std::env::args().skip(1).collect();
    if texts.is_empty() {
        texts = vec!["{1|2||3}".into(), "{1|2|3}".into(), "2 * 3".into()];
    }
    for text in texts {
        match cgt_notation::parse_statement(&text) {
            Ok(_) => println!("{text}\nreads"),
            Err(error) => {
                let column = text[..error.span().start].chars().count();
                println!("{text}\n{:column$}^ {}", "", error.message());
            }
        }
    }
}

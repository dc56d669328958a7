//! What the program says about itself.

use cgt_calc::{Calculator, Error, ErrorKind, Function};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::arguments::Arguments;

const WIDTH: usize = 80;
const INDENT: usize = 14;

const NOTATION: &str = "\
Games         3/8  *2  ^*  v3  +-1  {2|0}  {4|3||0}  Tiny(2)  on  over  {0|pass}
Operators     g + h  -g  g:h  ==  !=  <  <=  >  >=  <> (confused)  not  and  or
Variables     g := {2|0}
Calls         cool(g, 1)  g.cool(1)  g.mean
Lists         [0, *]  1..5  [domineering(2, n) for n in 1..5 if n != 3]
";

/// The answer to `help`, `help NAME` or `help(NAME)`, if the statement is one of those.
pub(crate) fn answer(statement: &str, calculator: &Calculator) -> Option<Result<String, Error>> {
    let rest = statement.trim().strip_prefix("help")?;
    let name = rest.trim_matches(|c: char| c.is_whitespace() || "()".contains(c));
    let is_request = !rest.starts_with(is_in_name)
        && name.chars().all(is_in_name)
        && !(rest.is_empty() && calculator.variables().any(|variable| variable == "help"));
    is_request.then(|| if name.is_empty() { Ok(overview()) } else { on_name(name) })
}

pub(crate) fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

fn overview() -> String {
    let mut text = format!("{NOTATION}\n");
    for area in cgt_calc::areas() {
        let mut names: Vec<_> = area.functions.iter().map(Function::name).collect();
        names.dedup();
        let mut line = format!("{:INDENT$}", area.name);
        for name in names {
            if line.len() + name.len() > WIDTH {
                text.extend([line.trim_end(), "\n"]);
                line = " ".repeat(INDENT);
            }
            line.extend([name, "  "]);
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text + "\n`help NAME` describes a function. Tab completes a name, Ctrl-C stops a\n\
            computation, and Ctrl-D or `quit` leaves the prompt."
}

fn on_name(name: &str) -> Result<String, Error> {
    let describe = |function: &Function| {
        let (signature, summary) = (function.signature(), function.summary());
        let (example, result) = function.example();
        format!("{signature}\n  {summary}\n\n  > {example}\n  {result}")
    };
    let entries: Vec<_> = Function::named(name).map(describe).collect();
    if !entries.is_empty() {
        return Ok(entries.join("\n\n"));
    }
    // The calculator knows the nearest name. Whatever else it has heard of is notation.
    match Calculator::new().run(name).result {
        Err(error) if error.kind() == ErrorKind::Domain => Err(Error::new(error.kind(), error)),
        _ => Ok(format!("{NOTATION}\n`{name}` is no function, but a part of the notation.")),
    }
}

/// What `cgt help NAME` prints.
pub(crate) fn on_command(name: Option<&str>) -> Result<String, Error> {
    let mut program = Arguments::command();
    program.build();
    let Some(name) = name else { return Ok(program.render_long_help().to_string()) };
    match program.find_subcommand_mut(name) {
        Some(command) => Ok(command.render_long_help().to_string()),
        None => on_name(name),
    }
}

pub(crate) fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "cgt", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

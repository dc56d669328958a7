//! The `cgt` command: arguments, input and output. The mathematics is in the libraries.

mod arguments;
mod files;
mod play;
mod progress;
mod prompt;
mod prove;
mod report;
mod resources;
mod search;
mod session;
mod shard;
mod usage;
mod watch;

use std::io::IsTerminal;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use resources::Resources;
use search::Assignment;
use session::Session;

fn main() -> ExitCode {
    let Arguments { command, options } = Arguments::from_environment();
    let is_search = matches!(command, Some(Command::Search(_)));
    let resources = Resources::find(options.threads, is_search);
    let worker = Assignment::of_this_process().filter(|_| is_search);
    let memory = match worker {
        Some(task) => task.own_memory(),
        None => options.max_memory.or_else(|| resources.memory()),
    };
    let mut session = Session::new(&options, memory, worker);
    // The first process of a container is deaf to each signal that it does not catch.
    if is_search || std::process::id() == 1 {
        watch::start();
    }
    // The parent of a search computes nothing.
    let threads = if is_search && worker.is_none() { Ok(()) } else { resources.start_threads() };
    // Whatever ended the run early has been reported, and has set the status.
    let _ = match (threads, &command) {
        (Err(error), _) => session.fail(&error, None),
        (_, Some(Command::Eval { expressions })) => session.eval(expressions),
        (_, Some(Command::Run { file })) => session.run(file),
        (_, Some(Command::Search(query))) => match worker {
            Some(task) => search::run_worker(&mut session, query, task),
            None => search::run_parent(&mut session, query),
        },
        (_, Some(Command::Draw { expression, output: (file, format), scale })) => {
            session.draw(expression, *format, *scale, file)
        }
        (_, Some(Command::Play(contest))) => play::run(&mut session, contest, options.misere),
        (_, Some(Command::Prove { claim, output })) => prove::run(&mut session, claim, output),
        (_, Some(Command::Completions { shell })) => session.print(Ok(usage::completions(*shell))),
        (_, Some(Command::Help { name })) => session.print(usage::on_command(name.as_deref())),
        (_, None) if std::io::stdin().is_terminal() => prompt::run(&mut session),
        (_, None) => session.run("-".as_ref()),
    };
    watch::obey_signal();
    // A search that has stopped may still be writing a file for its worker.
    files::abandon_writes();
    let status = session.status();
    // Freeing large tables entry by entry would only delay the exit.
    std::mem::forget(session);
    status
}

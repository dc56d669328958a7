//! The table of functions, which feeds dispatch, help, completion and the manual.

mod files;
mod forms;
mod lists;
mod loopy;
mod misere;
mod numbers;
mod rulesets;
mod short;
mod values;

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::call::Call;
use crate::error::{Error, Result};
use crate::object::Object;
pub(crate) use misere::adjoint;

static AREAS: &[Area] = &[
    Area { name: "Forms", functions: forms::FUNCTIONS },
    Area { name: "Numbers", functions: numbers::FUNCTIONS },
    Area { name: "Values", functions: values::FUNCTIONS },
    Area { name: "Short games", functions: short::FUNCTIONS },
    Area { name: "Loopy games", functions: loopy::FUNCTIONS },
    Area { name: "Misère play", functions: misere::FUNCTIONS },
    Area { name: "Rulesets", functions: rulesets::FUNCTIONS },
    Area { name: "Lists", functions: lists::FUNCTIONS },
    Area { name: "Files", functions: files::FUNCTIONS },
];

/// All functions of the calculator, by subject.
pub fn areas() -> &'static [Area] {
    AREAS
}

/// The functions on one subject.
#[derive(Debug)]
#[non_exhaustive]
pub struct Area {
    /// The subject.
    pub name: &'static str,
    /// Its functions.
    pub functions: &'static [Function],
}

/// A function of the calculator. One name may have several, for different numbers of arguments.
#[derive(Debug)]
pub struct Function {
    signature: &'static str,
    summary: &'static str,
    example: (&'static str, &'static str),
    call: fn(&Call) -> Result<Object>,
}

/// Declares `FUNCTIONS`. Each is a signature, a summary, an example with its result, and a body
/// whose result converts to an object.
macro_rules! table {
    ($($signature:literal: $summary:literal, $example:literal => $result:literal, |$call:ident| $body:expr;)*) => {
        pub(super) const FUNCTIONS: &[$crate::Function] = &[$($crate::Function {
            signature: $signature,
            summary: $summary,
            example: ($example, $result),
            call: |$call| Ok($crate::object::Object::from($body)),
        }),*];
    };
}
use table;

impl Function {
    /// The functions with this name, whatever its case and its underscores.
    pub fn named(name: &str) -> impl Iterator<Item = &'static Function> + use<> {
        static BY_NAME: LazyLock<FxHashMap<String, Vec<&Function>>> = LazyLock::new(|| {
            let mut by_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
            all().for_each(|function| {
                by_name.entry(folded(function.name())).or_default().push(function)
            });
            by_name
        });
        BY_NAME.get(&folded(name)).into_iter().flatten().copied()
    }

    /// The name, such as `cool`.
    pub fn name(&self) -> &'static str {
        self.signature.split('(').next().unwrap_or(self.signature)
    }

    /// The name with the arguments, such as `cool(g, t)`.
    pub fn signature(&self) -> &'static str {
        self.signature
    }

    /// What it gives, in a sentence or two of Markdown.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// A line that uses it, and what that prints.
    pub fn example(&self) -> (&'static str, &'static str) {
        self.example
    }

    pub(crate) fn find(name: &str, argument_count: usize) -> Result<&'static Function> {
        let takes_them =
            |function: &&Function| function.signature.matches(',').count() + 1 == argument_count;
        Function::named(name).find(takes_them).ok_or_else(|| {
            let signatures = Function::named(name)
                .map(|function| format!("`{}`", function.signature))
                .join(" or ");
            match (signatures.as_str(), argument_count) {
                ("", _) => unknown("function", name, names()),
                (_, 1) => Error::domain(format!("expected {signatures}, but 1 argument was given")),
                (_, count) => Error::domain(format!(
                    "expected {signatures}, but {count} arguments were given"
                )),
            }
        })
    }

    pub(crate) fn call(&self, call: &Call) -> Result<Object> {
        (self.call)(call)
    }
}

fn all() -> impl Iterator<Item = &'static Function> {
    AREAS.iter().flat_map(|area| area.functions)
}

pub(crate) fn names<'n>() -> impl Iterator<Item = &'n str> {
    all().map(|function| -> &str { function.name() })
}

fn folded(name: &str) -> String {
    name.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase()).collect()
}

/// The error for a name that is none of `known`. It suggests the nearest, if that is near.
pub(crate) fn unknown<'n>(what: &str, name: &str, known: impl Iterator<Item = &'n str>) -> Error {
    const LEAST_LIKENESS: f64 = 0.75;
    let typed: String = folded(name).chars().take(100).collect();
    // A name of a letter or two is like each long one that holds them.
    let is_comparable =
        |known: &&str| known.len().min(name.len()) > 2 || known.len().abs_diff(name.len()) < 2;
    let likenesses = known
        .filter(is_comparable)
        .map(|candidate| (strsim::jaro_winkler(&typed, &folded(candidate)), candidate));
    match likenesses.filter(|pair| pair.0 >= LEAST_LIKENESS).min_by(|a, b| b.0.total_cmp(&a.0)) {
        Some((_, nearest)) => {
            Error::domain(format!("unknown {what} `{name}`: did you mean `{nearest}`?"))
        }
        None => Error::domain(format!("unknown {what} `{name}`")),
    }
}

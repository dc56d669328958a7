//! The table of functions, which feeds dispatch, help, completion and the manual.

mod aliases;
mod coins;
mod contents;
mod families;
mod files;
mod forms;
pub mod impartial;
mod ko;
mod lists;
mod loopy;
mod misere;
mod names;
mod numbers;
mod playing;
mod proofs;
mod rules;
mod rulesets;
mod short;
mod strings;
mod value_theory;
mod values;

use std::sync::LazyLock;

use cgt_core::Result;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::object::wrong_count;
use crate::table::{Area, Function, table};
pub use names::{folded, unknown};

static AREAS: &[Area] = &[
    Area { name: "Forms", functions: forms::FUNCTIONS },
    Area { name: "Numbers", functions: numbers::FUNCTIONS },
    Area { name: "Values", functions: values::FUNCTIONS },
    Area { name: "Short games", functions: short::FUNCTIONS },
    Area { name: "More on values", functions: value_theory::FUNCTIONS },
    Area { name: "Loopy games", functions: loopy::FUNCTIONS },
    Area { name: "Ko and Go", functions: ko::FUNCTIONS },
    Area { name: "Misère play", functions: misere::FUNCTIONS },
    Area { name: "Impartial games", functions: impartial::FUNCTIONS },
    Area { name: "Coins and loopy impartial games", functions: coins::FUNCTIONS },
    Area { name: "Rulesets", functions: rulesets::FUNCTIONS },
    Area { name: "Rulesets stated as data", functions: rules::FUNCTIONS },
    Area { name: "Where to play", functions: playing::FUNCTIONS },
    Area { name: "Reasons and proofs", functions: proofs::FUNCTIONS },
    Area { name: "Lists", functions: lists::FUNCTIONS },
    Area { name: "Families", functions: families::FUNCTIONS },
    Area { name: "Taking results apart", functions: contents::FUNCTIONS },
    Area { name: "Strings", functions: strings::FUNCTIONS },
    Area { name: "Files", functions: files::FUNCTIONS },
];

/// All functions of the calculator, by subject.
pub fn areas() -> &'static [Area] {
    AREAS
}

impl Function {
    /// The functions with this name, or with this name in CGSuite, whatever its case and its underscores.
    pub fn named(name: &str) -> impl Iterator<Item = &'static Function> + use<> {
        // Most names are typed as they are spelt here, and then nothing is folded.
        static BY_NAME: LazyLock<FxHashMap<&str, Vec<&Function>>> = LazyLock::new(|| {
            let mut by_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
            by_name.reserve(2 * rows().count());
            all().for_each(|function| by_name.entry(function.name()).or_default().push(function));
            by_name
        });
        static SPELLINGS: LazyLock<FxHashMap<String, &str>> =
            LazyLock::new(|| names().map(|name| (folded(name), name)).collect());
        let respelt = || {
            let name = folded(name);
            BY_NAME.get(
                SPELLINGS.get(&name).or_else(|| SPELLINGS.get(&aliases::from_cgsuite(&name)?))?,
            )
        };
        BY_NAME.get(name).or_else(respelt).into_iter().flatten().copied()
    }

    /// The function with this [name](Self::named) that takes this many arguments.
    ///
    /// # Errors
    /// If there is none. The message suggests what was meant.
    pub fn find(name: &str, argument_count: usize) -> Result<&'static Function> {
        let takes_them = |function: &&Function| function.parameters.len() == argument_count;
        Function::named(name).find(takes_them).ok_or_else(|| {
            let signatures = Function::named(name)
                .map(|function| format!("`{}`", function.signature))
                .join(" or ");
            if signatures.is_empty() {
                unknown("function", name, names())
            } else {
                wrong_count(&signatures, argument_count)
            }
        })
    }
}

/// The rows and their aliases.
fn all() -> impl Iterator<Item = &'static Function> {
    rows().chain(aliases::all())
}

fn rows() -> impl Iterator<Item = &'static Function> {
    AREAS.iter().flat_map(|area| area.functions)
}

pub fn names<'n>() -> impl Iterator<Item = &'n str> {
    all().map(|function| -> &str { function.name() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_signature_names_the_parameters_of_its_body() {
        for function in all() {
            let names = function.signature.matches(',').count() + 1;
            assert_eq!(names, function.parameters.len(), "{}", function.signature);
        }
        assert!(all().map(|row| (row.name(), row.parameters.len())).all_unique());
        assert!(names().unique().map(folded).all_unique());
    }
}

//! Other names for rows of the table. The manual lists each beside its row.

use std::sync::LazyLock;

use cgt_core::Result;
use cgt_games::AnyGame;
use cgt_proof::{Claim, Convention};

use super::{Function, folded, rows};
use crate::argument::Formed;
use crate::call::Slot;
use crate::claims;
use crate::object::Object;

/// A signature, the call that it stands for, and an example with its result. An argument of the call
/// that is no parameter of the alias is a word, such as `left`.
const SYNONYMS: &[[&str; 4]] = &[
    ["left_options(g)", "options(g, left)", "left_options(^*)", "[0, *]"],
    ["right_options(g)", "options(g, right)", "right_options(3/8)", "[1/2]"],
    [
        "sensible_left_options(g)",
        "sensible_options(left, g)",
        "sensible_left_options({0,1|-1})",
        "[1]",
    ],
    [
        "sensible_right_options(g)",
        "sensible_options(right, g)",
        "sensible_right_options({1|0,-1})",
        "[-1]",
    ],
    ["analyze(g)", "analyse(g)", "analyze(*) == analyse(*)", "true"],
    ["classes(q)", "elements(q)", "classes(quotient([*]))", "[0, *]"],
];

/// CGSuite's name, and ours. Those that differ only in case and underscores need no row.
pub(super) const CGSUITE: &[(&str, &str)] = &[
    ("CanonicalForm", "value"),
    ("CanonicalGame", "value"),
    ("GameValue", "value"),
    ("OutcomeClass", "outcome"),
    ("ConwayProduct", "mul"),
    ("NortonProduct", "norton"),
    ("ReducedCanonicalForm", "reduced"),
    ("Rcf", "reduced"),
    ("TakeAndBreak", "heap"),
    ("NimValueSequence", "nim_values"),
    ("CheckPeriodicity", "nim_period"),
    ("FollowerCount", "positions"),
    ("IsLoopfree", "is_short"),
    ("MisereCanonicalForm", "misere_canonical"),
    ("MisereOutcomeClass", "misere_outcome"),
    ("IsPrime", "is_misere_prime"),
    ("Partitions", "misere_partitions"),
    ("Link", "misere_link"),
    ("Discriminator", "misere_discriminator"),
    ("Size", "count"),
    ("Length", "count"),
    ("Sorted", "sort"),
    ("Distinct", "unique"),
];

// The aliases of `prove(claim)`. They take the games of a claim, which a host may have no text for.
super::table! {
    "prove_outcome(g)": "The Lean proof of the outcome that `g` has in normal play.",
        "prove_outcome(*) == prove('outcome(*) == N')" => "true",
        |g: Formed| proof_of_outcome(Convention::Normal, g.0.clone(), &g.loopy_outcome()?.into())?;
    "prove_misere_outcome(g)": "The Lean proof of the outcome that `g` has in misère play.",
        "prove_misere_outcome(*) == prove('misere_outcome(*) == P')" => "true",
        |g: Formed| proof_of_outcome(Convention::Misere, g.0.clone(), &g.misere_outcome()?.into())?;
    "prove_witness(x, g, h)": "The Lean proof that `g + x` and `h + x` have different misère outcomes.",
        "prove_witness(-1, * + *, 0) == prove('witness(* + *, 0, dead_ending)')" => "true",
        |x: Formed, g: Formed, h: Formed| claims::lean(claims::tells_apart(&x.0, [g.0, h.0])?)?;
}

fn proof_of_outcome(convention: Convention, game: AnyGame, outcome: &Object) -> Result<String> {
    claims::lean(Claim::Outcome(convention, game, claims::outcome(outcome)?))
}

pub(super) fn all() -> &'static [Function] {
    static ALIASES: LazyLock<Vec<Function>> = LazyLock::new(|| {
        let alias_of = Some(row_called("prove", 1));
        let of_prove = FUNCTIONS.iter().map(|own| Function { alias_of, ..*own });
        SYNONYMS.iter().map(synonym).chain(of_prove).collect()
    });
    &ALIASES
}

fn synonym(&[signature, meaning, example, result]: &[&'static str; 4]) -> Function {
    let split = |call: &'static str| -> Vec<_> {
        call.split_terminator(['(', ',', ')']).map(str::trim).collect()
    };
    let (own, call) = (&split(signature)[1..], split(meaning));
    let (row, passed) = (row_called(call[0], call.len() - 1), &call[1..]);
    let place = |name, names: &[&str]| names.iter().position(|other| *other == name);
    let slots = passed.iter().map(|&name| place(name, own).map_or(Slot::Word(name), Slot::Given));
    let parameters = own.iter().filter_map(|&name| Some(row.parameters[place(name, passed)?]));
    Function {
        signature,
        name: crate::table::name_in(signature),
        summary: format!("`{meaning}`: {}", row.summary).leak(),
        example: (example, result),
        parameters: parameters.collect::<Vec<_>>().leak(),
        body: row.body,
        alias_of: Some(row),
        slots: slots.collect::<Vec<_>>().leak(),
    }
}

fn row_called(name: &str, count: usize) -> &'static Function {
    let row = rows().find(|row| row.name() == name && row.parameters.len() == count);
    row.expect("each alias stands for a row")
}

/// Our name for one of CGSuite's. Both are folded.
pub(super) fn from_cgsuite(name: &str) -> Option<String> {
    CGSUITE.iter().find(|pair| pair.0.eq_ignore_ascii_case(name)).map(|pair| folded(pair.1))
}

impl Function {
    /// The functions that stand for this row, perhaps with an argument fixed.
    ///
    /// ```
    /// use cgt_functions::Function;
    ///
    /// let options = Function::named("options").next().unwrap();
    /// assert!(options.aliases().map(Function::name).eq(["left_options", "right_options"]));
    /// ```
    pub fn aliases(&self) -> impl Iterator<Item = &'static Function> + use<> {
        let signature = self.signature;
        all().iter().filter(move |alias| alias.row().signature == signature)
    }

    /// CGSuite's names for it, where they differ by more than case and underscores. The calculator
    /// takes them too.
    pub fn cgsuite_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        let name = self.name();
        CGSUITE.iter().filter(move |pair| pair.1 == name).map(|pair| pair.0)
    }
}

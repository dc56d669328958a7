//! Reasons for an answer, and proofs of it.

use cgt_games::AnyGame;
use cgt_proof::{AnyUniverse, Relation};

use crate::argument::{Formed, Parsed, Text};
use crate::call::Call;
use crate::claims;
use crate::object::{Object, Thermographs};
use cgt_core::{Error, Result};

/// The proof of a claim that is given as a string, since it must not be evaluated.
fn proof(call: &Call, claim: &Text) -> Result<String> {
    let tree = cgt_notation::parse_expression(claim);
    let tree = tree.map_err(|fault| call.fault_in_text(0, claim, &fault))?;
    call.interpreter.proof(&tree).map_err(|error| call.fault_at(0, error.without_place()))
}

/// A string with a claim in it.
struct Quoted(Text);

enum UniverseOrStep {
    Universe(AnyUniverse),
    Step(usize),
}

crate::argument::arguments! {
    UniverseOrStep: crate::Type::Any, |object| match object {
        Object::Game(_) => UniverseOrStep::Step(usize::from_object(object)?),
        // A host names a universe by a string.
        Object::Text(name) => UniverseOrStep::Universe(AnyUniverse::from_object(&Object::word(name))?),
        other => UniverseOrStep::Universe(AnyUniverse::from_object(other)?),
    };
    Quoted: crate::Type::Text, |object| match object {
        Object::Truth(_) => return Err(Error::domain("put the claim in quotes, as in `prove('^ > 0')`")),
        other => Quoted(other.string()?.into()),
    };
}

super::table! {
    "explain(g)": "How the form becomes its canonical form: each dominated option with what dominates it, and each reversible one with what it reverses through.",
        "explain({0,-1|1}) != explain({0|1})" => "true",
        |g: Formed| cgt_proof::explain(&g.0)?.to_string();
    "explain(g, step)": "That reason from this step on, and how to ask about the step.",
        "explain({*|*}, 1) != explain({*|*}, 2)" => "true",
        |g: Formed, step: usize| cgt_proof::explain_from(&g.0, step)?.to_string();
    "why(g, h)": "Why the two compare as they do in normal play: for each player, the winning first move in `g - h`, or the answer to each move.",
        "why(^, *) != why(^, 0)" => "true",
        |g: Formed, h: Formed| cgt_proof::why(&g.0, &h.0)?.to_string();
    "why(g, h, U)": "Why they compare as they do in misère play modulo `U`: the condition that fails and a witness with its outcomes, or how each is met. With a number for `U`, the reason in normal play from that step on.",
        "why(* + *, 0, dicot) != why(* + *, 0, full)" => "true",
        |call, g: Formed, h: Formed, last: UniverseOrStep| match last {
            UniverseOrStep::Universe(u) => call.tables().modulo(&u, |u| cgt_proof::why_modulo(&g.0, &h.0, u))?,
            UniverseOrStep::Step(step) => cgt_proof::why_from(&g.0, &h.0, step)?,
        }.to_string();
    "why(g, h, U, step)": "That reason from this step on, and how to ask about the step.",
        "why(*, 0, dicot, 1) != why(*, 0, dicot, 2)" => "true",
        |call, g: Formed, h: Formed, u: AnyUniverse, step: usize| call.tables().modulo(&u, |u| cgt_proof::why_modulo_from(&g.0, &h.0, u, step))?.to_string();
    "prove(claim)": "The text of a Lean 4 file that proves the claim in this string. See `cgt prove`.",
        "prove('^ > 0') == prove(^, '>', 0)" => "true",
        |call, claim: Quoted| proof(call, &claim.0)?;
    "prove(claim, file)": "Writes that proof, and gives the name of the file. A false claim writes nothing.",
        "prove('domineering(3, 4) == -3/2', 'Claim.lean')" => "Claim.lean",
        |call, claim: Quoted, file: Text| {
            call.session.write_file(file.as_ref().as_ref(), &proof(call, &claim.0)?)?;
            file
        };
    "prove(g, relation, h)": "The Lean proof that two games compare so. The relation is a string, such as `'<='`.",
        "prove(*, '<>', 0) == prove('* <> 0')" => "true",
        |g: Formed, relation: Parsed<Relation>, h: Formed| claims::comparison(g.0, relation.0, h.0)?;
    "thermographs(list)": "The thermographs of these games on one pair of axes, for `cgt draw`. The legend has their expressions.",
        "thermographs([{3|0}, {3|0} + 1])" => "thermographs([{3|0}, {3|0} + 1])",
        |games: Vec<AnyGame>| Thermographs::new(games, None)?;
    "thermographs(list, names)": "The same, with a string for each game in the legend.",
        "thermographs([{3|0}], [\"G\"])" => "thermographs([{3|0}], [\"G\"])",
        |games: Vec<AnyGame>, names: Vec<Text>| Thermographs::new(games, Some(names))?;
}

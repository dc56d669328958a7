//! From a claim about games to its Lean proof, which may take no computed result on trust.

use cgt_core::ruleset::Figure;
use cgt_core::{Error, Outcome, Result, Signed};
use cgt_games::AnyGame;
use cgt_proof::{Claim, Convention, Relation, Subject};

use crate::object::Object;

pub const ONE_GAME: &str = "both sides come to one and the same game, so a proof would say nothing: \
    compare the game that you ask about, such as a board, with its value";

/// The Lean file for a claim whose games may have been computed.
pub fn lean(claim: Claim<AnyGame>) -> Result<String> {
    let claim = match claim {
        Claim::Comparison(g, relation, h) => {
            let (mut first, mut second) =
                (as_asked(Convention::Normal, &g)?, as_asked(Convention::Normal, &h)?);
            // `g == value(g)` asks for a proof that the value is right, so the value stays.
            if are_alike(&first, &second) {
                if h.computed_by().is_some() { second = h } else { first = g }
            }
            Claim::Comparison(first, relation, second)
        }
        Claim::Outcome(play, g, outcome) => Claim::Outcome(play, as_asked(play, &g)?, outcome),
        Claim::OutcomesDiffer(play, g, h) => {
            // Any game serves as a witness, however it was found.
            let with_witness = |game: &AnyGame| {
                let terms = game.signed_terms();
                let mut functions = terms
                    .iter()
                    .filter_map(|(Signed::Plus(term) | Signed::Minus(term))| term.computed_by());
                if functions.all(finds_witness) { Ok(game.clone()) } else { as_asked(play, game) }
            };
            Claim::OutcomesDiffer(play, with_witness(&g)?, with_witness(&h)?)
        }
        other => other,
    };
    cgt_proof::prove(&claim)
}

/// The Lean file for games that a host may have given. Its numbers carry no mark, so a temperature
/// beside the number that it is can only be told by the two being alike.
pub fn comparison(g: AnyGame, relation: Relation, h: AnyGame) -> Result<String> {
    let is_plain = g.computed_by().or(h.computed_by()).is_none();
    let is_number =
        || g.expression(1000).is_ok_and(|text| text.parse::<cgt_dyadic::Dyadic>().is_ok());
    if is_plain && is_number() && are_alike(&g, &h) {
        return Err(Error::domain(ONE_GAME));
    }
    lean(Claim::Comparison(g, relation, h))
}

/// The game with nothing computed in it. A value stands for its game, but only in normal play.
fn as_asked(play: Convention, game: &AnyGame) -> Result<AnyGame> {
    match (play, game.computed_by()) {
        (Convention::Misere, Some(function)) => Err(computed(function)),
        _ => game.before_values().map_err(computed),
    }
}

pub fn computed(function: &str) -> Error {
    Error::domain(format!(
        "this rests on a result of `{function}`, which the proof would take on trust. What can be \
        proved is how games that are written out compare, as in `domineering(2, 3) == {{2|-1/2}}`, \
        their `outcome` or `misere_outcome`, and a `witness`"
    ))
}

/// That `witness` tells the two games apart in misère play.
pub fn tells_apart(witness: &AnyGame, games: [AnyGame; 2]) -> Result<Claim<AnyGame>> {
    let witness = witness.clone().into_result_of("witness");
    let [g, h] = games.map(|game| {
        as_asked(Convention::Misere, &game).map(|game| AnyGame::sum(vec![game, witness.clone()]))
    });
    Ok(Claim::OutcomesDiffer(Convention::Misere, g?, h?))
}

pub fn outcome(object: &Object) -> Result<Outcome> {
    let named = if let Object::Word(word) = object { word.parse().ok() } else { None };
    named.ok_or_else(|| object.mismatch("`L`, `R`, `N` or `P`"))
}

pub fn finds_witness(function: &str) -> bool {
    matches!(function, "witness" | "refute")
}

/// Whether the two are written alike, so that a proof would list one game for both.
pub fn are_alike(g: &AnyGame, h: &AnyGame) -> bool {
    const MOST_BYTES: usize = 100_000;
    // No proof lists such a board, and writing it out could take seconds.
    let is_huge =
        |term: Signed<AnyGame>| matches!(term.unsigned().board(), Some(Figure::TooLarge(_)));
    !g.signed_terms().into_iter().chain(h.signed_terms()).any(is_huge)
        && matches!((g.expression(MOST_BYTES), h.expression(MOST_BYTES)), (Ok(g), Ok(h)) if g == h)
}

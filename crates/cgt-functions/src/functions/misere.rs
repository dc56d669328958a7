//! Misère play, in which games are compared modulo a universe.

mod objects;

use cgt_core::{AugmentedForm, Error, Form, LimitReached, Player, Result};
use cgt_games::{AnyGame, Modulus, Tables};
use cgt_misere::{AnyUniverse, Class, Closure, Quotient, Witness};

use crate::argument::Formed;
use crate::call::Call;
use objects::DeadEnd;

type Question<T> =
    fn(&AnyGame, &AnyGame, &Modulus, &Tables) -> std::result::Result<T, cgt_games::Error>;

/// Asks about the first two arguments. One that cannot be compared is shown as the fault.
fn ask<T>(call: &Call, question: Question<T>, games: [Formed; 2], u: &Modulus) -> Result<T> {
    question(&games[0], &games[1], u, call.tables()).map_err(|error| {
        let is_unfit = |game: &Formed| game.misere_at_least(game, u, call.tables()).is_err();
        match error.limit().is_none().then(|| games.iter().position(is_unfit)).flatten() {
            Some(index) => call.fault_at(index, error),
            None => error,
        }
    })
}

fn with_outcomes(call: &Call, witness: Witness) -> Form {
    let [first, second] = witness.outcomes;
    call.note(format!(
        "beside this witness, the misère outcome of the first game is {first}, and of the second {second}"
    ));
    witness.game
}

fn refute(call: &Call, games: [Formed; 2], u: &Modulus) -> Result<Form> {
    let holds = || Error::domain("the first game is at least the second, so nothing refutes that");
    Ok(with_outcomes(call, ask(call, AnyGame::refute, games, u)?.ok_or_else(holds)?))
}

fn born_by(call: &Call, day: usize, u: Modulus) -> Result<Vec<Form>> {
    let census = match &u {
        Modulus::Universe(u) => {
            listed(call.tables().modulo(u, |u| u.born_by(day)), "2, or 3 for `dicot`")
        }
        Modulus::PFree => listed(call.tables().p_free(|p_free| p_free.born_by(day)), "6"),
        _ => Err(call.fault_at(1, Error::domain("the members of a quotient are `classes(q)`"))),
    };
    Ok(census?.members().to_vec())
}

fn quotient(call: &Call, games: Vec<AugmentedForm>, bound: usize) -> Result<Quotient> {
    if bound == 0 {
        return Err(call.fault_at(1, Error::domain("expected an integer n that is at least 1")));
    }
    Quotient::with_bound(games, bound).map_err(|error| match error.limit() {
        Some(LimitReached::TooLarge) => {
            error.reworded(|why| format!("{why}: give it as `quotient(list, n)`"))
        }
        _ => call.fault_at(0, error),
    })
}

/// The sum that stands for a class, to be printed as a form.
pub(super) fn member_of(class: &Class) -> AnyGame {
    AnyGame::sum(class.summands().iter().map(|&form| form.into()).collect()).as_form()
}

fn listed<T>(list: std::result::Result<T, LimitReached>, last_day: &str) -> Result<T> {
    list.map_err(|limit| match limit {
        LimitReached::TooLarge => Error::too_large(format!(
            "there are far too many to list: the last day that can be listed is {last_day}"
        )),
        other => other.into(),
    })
}

super::table! {
    "adjoint(g)": "The form `g°`, for which `g + g°` is a win for the previous player in misère play.",
        "adjoint(1)" => "{0|*}",
        |g: AugmentedForm| cgt_misere::adjoint(g);
    "rooted_adjoint(r, g)": "The adjoint, with `r` in place of 0 on each side that would be empty.",
        "rooted_adjoint(1, 0)" => "{1|1}",
        |r: AugmentedForm, g: AugmentedForm| cgt_misere::rooted_adjoint(r, g);
    "is_end(p, g)": "Whether `p` has no move.",
        "is_end(left, {tomb,0|})" => "false",
        |p: Player, g: Formed| g.is_end(p);
    "is_end_like(p, g)": "Whether `p` has no move, or has a tombstone.",
        "is_end_like(left, {tomb,0|})" => "true",
        |p: Player, g: Formed| g.is_end_like(p);
    "misere_outcome(g)": "Who wins if a player who cannot move wins.",
        "misere_outcome(*2 + *2)" => "P",
        |g: Formed| g.misere_outcome()?;
    "is_dead_end(p, g)": "Whether `p` has no move, and can never get one.",
        "is_dead_end(left, {|1})" => "false",
        |p: Player, g: AugmentedForm| cgt_misere::is_dead_end(p, g);
    "is_blocked_end(p, g)": "Whether `p` has no move, and after each move of the opponent is at such an end again or can move to one.",
        "is_blocked_end(left, {|1})" => "true",
        |p: Player, g: AugmentedForm| cgt_misere::is_blocked_end(p, g);
    "is_p_free(g)": "Whether no position of the form has the misère outcome `P`.",
        "is_p_free({0,*|1})" => "false",
        |g: AugmentedForm| cgt_misere::is_p_free(g);
    "is_in(g, U)": "Whether the form is in `U`: one of the universes `full`, `blocking`, `dead_ending`, `dicot` and `closure(list)`, or `p_free`, or a quotient.",
        "is_in(domineering(2, 4), dead_ending)" => "true",
        |call, g: Formed, u: Modulus| g.is_in(&u, call.tables()).map_err(|error| call.fault_at(0, error))?;
    "is_strong(p, g, U)": "Whether `p` wins `g + x` going first, for every `x` in the universe in which `p` has no move.",
        "is_strong(left, {*|}, dead_ending)" => "false",
        |call, p: Player, g: AugmentedForm, u: AnyUniverse| call.tables().modulo(&u, |u| u.is_strong(p, g));
    "compare(g, h, U)": "The order in misère play modulo `U`: `<`, `>`, `=`, or `||` if neither is at least the other. Modulo `p_free` or a quotient, both must be members.",
        "compare(* + *, 0, dicot)" => "=",
        |call, g: Formed, h: Formed, u: Modulus| ask(call, AnyGame::misere_compare, [g, h], &u)?;
    "at_least(g, h, U)": "Whether Left does at least as well in `g + x` as in `h + x`, for every `x` in `U`.",
        "at_least(0, {-1|}, full)" => "true",
        |call, g: Formed, h: Formed, u: Modulus| ask(call, AnyGame::misere_at_least, [g, h], &u)?;
    "refute(g, h, U)": "A game `x` of `U` for which the misère outcome of `g + x` is not at least that of `h + x`. A note gives the two outcomes.",
        "refute(0, * + *, dead_ending)" => "1",
        |call, g: Formed, h: Formed, u: Modulus| refute(call, [g, h], &u)?;
    "witness(g, h, U)": "A game `x` of `U` for which `g + x` and `h + x` have different misère outcomes. In a universe it is born by day 2 if any is. A note gives the two outcomes.",
        "witness(* + *, 0, dead_ending)" => "-1",
        |call, g: Formed, h: Formed, u: Modulus| with_outcomes(call, ask(call, AnyGame::witness, [g, h], &u)?);
    "simplest(g, U)": "The one form that stands for all that equal `g` modulo the universe. It may have tombstones, or lie outside `U`.",
        "simplest({0,*|*}, dicot)" => "{tomb,0|*}",
        |call, g: Formed, u: AnyUniverse| call.tables().modulo(&u, |u| g.simplest(u)).map_err(|error| call.fault_at(0, error))?;
    "canonical_dicot(g)": "The classical canonical form of a dicot modulo the dicots, which is a dicot again.",
        "canonical_dicot(* + * + *)" => "*",
        |call, g: AugmentedForm| cgt_misere::canonical_dicot(g).map_err(|error| call.fault_at(0, error))?;
    "is_invertible(g, U)": "Whether `g`, which must be in the universe, has an inverse there. If so, that is `-g`.",
        "is_invertible(1, dead_ending)" => "true",
        |call, g: Formed, u: AnyUniverse| call.tables().modulo(&u, |u| g.is_invertible(u)).map_err(|error| call.fault_at(0, error))?;
    "closure(list)": "The least universe that holds these dead ends, which may be Left's or Right's.",
        "is_invertible({0|0,-1}, closure([-1]))" => "true",
        |call, ends: Vec<AugmentedForm>| Closure::new(ends).map_err(|error| call.fault_at(0, error))?;
    "born_by(n, U)": "One member of `U` for each class of those born by day `n`, which is at most 2, or 3 for `dicot`, or 6 for `p_free`.",
        "born_by(1, dicot)" => "[0, *]",
        |call, n: usize, u: Modulus| born_by(call, n, u)?;
    "forms_born_by(n)": "All forms that are born by day `n`, which is at most 2.",
        "forms_born_by(1)" => "[0, -1, 1, *]",
        |n: usize| listed(cgt_misere::forms_born_by(n), "2")?;
    "dead_ends_born_by(n)": "One Left dead end for each class modulo `full` of those born by day `n`, which is at most 5.",
        "dead_ends_born_by(2)" => "[0, -1, -2, {|-1,0}]",
        |n: usize| listed(cgt_misere::dead_ends_born_by(n), "5")?;
    "waiting(n)": "The dead Left end in which Right can stop at once or wait: 0, and then `{|0, waiting(n - 1)}`.",
        "waiting(2)" => "{|-1,0}",
        |n: usize| cgt_misere::waiting(n)?;
    "terminal_lengths(x)": "The lengths of the runs of moves from a dead Left end to 0.",
        "terminal_lengths({|0,-2})" => "[1, 3]",
        |call, x: DeadEnd| call.tables().dead_ends(|ends| ends.terminal_lengths(x.0))?;
    "race(x)": "The length of the shortest run of moves from a dead Left end to 0.",
        "race(waiting(4) - 2)" => "3",
        |call, x: DeadEnd| call.tables().dead_ends(|ends| ends.race(x.0))?;
    "flexibility(x)": "For the simplest form of a dead Left end: 0 if it is an integer, or else 1 more than the greatest flexibility of an option.",
        "flexibility(waiting(4))" => "3",
        |call, x: DeadEnd| call.tables().dead_ends(|ends| ends.flexibility(x.0))?;
    "factors(x)": "The simplest form of each dead Left end `y` for which some `y + z` equals `x` modulo `full`, earliest first.",
        "factors(waiting(2) - 1)" => "[0, -1, {|-1,0}, {|{|-1,0}}]",
        |call, x: DeadEnd| call.tables().dead_ends(|ends| ends.factors(x.0))?;
    "divides(y, x)": "Whether the dead Left end `y` equals a factor of `x`.",
        "divides(-1, {|waiting(3)})" => "true",
        |call, y: DeadEnd, x: DeadEnd| call.tables().dead_ends(|ends| ends.divides(y.0, x.0))?;
    "is_atom(x)": "Whether a dead Left end has exactly two factors.",
        "is_atom(waiting(3))" => "true",
        |call, x: DeadEnd| call.tables().dead_ends(|ends| ends.is_atom(x.0))?;
    "factorisations(x)": "Each way to write a dead Left end as a sum of atoms, modulo `full`. That there is only one is not proved, and not assumed.",
        "factorisations(-3)" => "[[-1, -1, -1]]",
        |call, x: DeadEnd| call.tables().dead_ends(|ends| ends.factorisations(x.0))?;
    "tipping_points(g)": "The least `k` that is not negative for which the misère outcome of `g - k` is `L`; that of `g + k` or `g - k` is `N`; and that of `g + k` is `R`.",
        "tipping_points({1|-1})" => "[3, 2, 3]",
        |call, g: Formed| g.tipping_points().map(|at| vec![at.left, at.next, at.right]).map_err(|error| call.fault_at(0, error))?;
    "is_solved(p, g)": "Whether no position lets `p` move to 0, or leaves `p` with all the moves.",
        "is_solved(left, -2)" => "true",
        |call, p: Player, g: Formed| g.is_solved(p).map_err(|error| call.fault_at(1, error))?;
    "has_stride(p, g)": "Whether `p` has a stride.",
        "has_stride(left, *)" => "false",
        |call, p: Player, g: Formed| g.has_stride(p).map_err(|error| call.fault_at(1, error))?;
    "stride(p, g)": "How many moves `p` needs to reach a solved position, if the opponent can neither hasten nor hinder it. Where both players have one, the shorter wins in misère play.",
        "stride(right, 2 - 3)" => "3",
        |call, p: Player, g: Formed| g.stride(p).map_err(|error| call.fault_at(1, error))?;
    "quotient(list)": "The misère quotient of the sums of the positions of these forms, if it is proved finite. It is `quotient(list, 40)`.",
        "quotient([{*|0}])" => "quotient of order 9: 1 L, 4 N, 2 P, 2 R",
        |call, games: Vec<AugmentedForm>| quotient(call, games, Quotient::DEFAULT_BOUND)?;
    "quotient(list, n)": "The same, but left undecided only if a position has `n + 1` different multiples from 0 on.",
        "quotient([*2], 4)" => "quotient of order 6: 0 L, 4 N, 2 P, 0 R",
        |call, games: Vec<AugmentedForm>, n: usize| quotient(call, games, n)?;
}

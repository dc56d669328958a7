//! Functions on lists.

use std::cmp::Ordering;

use cgt_families::Period;
use cgt_games::{Modulus, Value};
use cgt_transfinite::ExtendedGame;
use rustc_hash::FxHashMap;

use crate::argument::Text;
use crate::object::{Hasse, List, Manner, Mixed, Object};
use cgt_core::{Error, Result};

fn unique(list: &List, manner: Manner) -> Result<Vec<Object>> {
    let mut seen = FxHashMap::<_, Vec<Object>>::default();
    let mut kept = Vec::new();
    for member in list.members() {
        let member = member?;
        let printed = member.printable_in(manner, &mut 0)?;
        let key = if manner.is_misere { printed.spelt_out() } else { printed };
        let namesakes = seen.entry(key).or_default();
        if !namesakes.iter().any(|earlier| earlier.equals_namesake(&member)) {
            namesakes.push(member.clone());
            kept.push(member);
        }
    }
    Ok(kept)
}

fn order(a: &Object, b: &Object) -> Result<Option<Ordering>> {
    match (a, b) {
        (Object::Text(a), Object::Text(b)) => Ok(Some(a.cmp(b))),
        (Object::Transfinite(_), _) | (_, Object::Transfinite(_)) => {
            a.extended()?.compare(&b.extended()?)
        }
        // Values are kept with their games, so each member is solved once, however often it is compared.
        _ => Ok(a.game_or_sides()?.loopy_value()?.partial_cmp(&b.game_or_sides()?.loopy_value()?)),
    }
}

/// The members that no other lies `beyond`, in the order of the list.
fn extremal(list: &List, beyond: Ordering) -> Result<Vec<Object>> {
    if let List::Range(first, last) = list {
        let end = if beyond == Ordering::Greater { last } else { first };
        return Ok((first <= last).then(|| end.clone().into()).into_iter().collect());
    }
    // Equal members form a class, and are compared with the others only once.
    let mut classes: Vec<Vec<(usize, Object)>> = Vec::new();
    'members: for (index, member) in list.members().enumerate() {
        let (member, mut at) = (member?, 0);
        order(&member, &member)?;
        while let Some(class) = classes.get_mut(at) {
            cgt_core::limits::checkpoint();
            match order(&member, &class[0].1)? {
                None => at += 1,
                Some(side) if side == beyond => drop(classes.swap_remove(at)),
                Some(side) => {
                    class.extend(side.is_eq().then_some((index, member)));
                    continue 'members;
                }
            }
        }
        classes.push(vec![(index, member)]);
    }
    let mut members = classes.concat();
    members.sort_by_key(|(index, _)| *index);
    Ok(members.into_iter().map(|(_, member)| member).collect())
}

/// The first member that all others lie at or before, seen from `beyond`.
fn extreme(list: &List, beyond: Ordering) -> Result<Object> {
    let (word, other) = if beyond.is_gt() { ("greatest", "maximal") } else { ("least", "minimal") };
    let candidates = extremal(list, beyond)?;
    let first = candidates
        .first()
        .ok_or_else(|| Error::domain(format!("an empty list has no {word} member")))?;
    for candidate in &candidates {
        if order(first, candidate)?.is_none() {
            return Err(Error::domain(format!(
                "no member is the {word}, since some are confused: `{other}` gives those"
            )));
        }
    }
    Ok(first.clone())
}

fn sort(mut members: Vec<Object>) -> Result<Vec<Object>> {
    let are_strings = matches!(members.first(), Some(Object::Text(_)));
    let are_dyadic = !members.iter().any(|member| matches!(member, Object::Transfinite(_)));
    let mut keys = Vec::with_capacity(members.len());
    for member in members.drain(..) {
        let key = match &member {
            Object::Text(text) if are_strings => (Some(text.clone()), None, None),
            other if are_strings => return Err(other.mismatch("a string, like the first member")),
            other if are_dyadic => (None, Some(other.number()?), None),
            other => (None, None, Some(other.surreal()?)),
        };
        keys.push((key, member));
    }
    keys.sort_by(|a, b| {
        cgt_core::limits::checkpoint();
        a.0.cmp(&b.0)
    });
    Ok(keys.into_iter().map(|(_, member)| member).collect())
}

/// The evaluator takes a comprehension as it is made. This serves any other list.
fn has_member(list: &List, truth: bool) -> Result<bool> {
    let mut members = list.members().map(|member| Ok(member?.truth()? == truth));
    members.find(|is_found| *is_found != Ok(false)).unwrap_or(Ok(false))
}

fn as_shown(list: List, manner: Manner) -> Result<List> {
    let as_form = |member: Result<Object>| Ok(member?.game_or_sides()?.as_misere()?.into());
    if manner.is_misere { list.members().map(as_form).collect() } else { Ok(list) }
}

fn period(members: &[Object]) -> Result<Mixed> {
    let short_value = |member: &Object| match member {
        Object::Game(game) if !game.stands_for_form() => Ok(game.loopy_value()?.to_short()),
        _ => Ok(None),
    };
    let numbers = || members.iter().map(Object::surreal).collect::<Result<Vec<_>>>().ok();
    let is_transfinite = |member: &Object| matches!(member, Object::Transfinite(_));
    let found: Option<(Period, Object)> = if let Some(values) =
        members.iter().map(short_value).collect::<Result<Option<Vec<_>>>>()?
    {
        Period::of_values(&values).map(|(period, saltus)| (period, saltus.into()))
    } else if let Some(numbers) = members.iter().any(is_transfinite).then(numbers).flatten() {
        Period::of_numbers(&numbers).map(|(period, saltus)| (period, saltus.into()))
    } else {
        let texts = members.iter().map(|member| Ok(member.printable(&mut 0)?.spelt_out()));
        Period::of(&texts.collect::<Result<Vec<_>>>()?).map(|period| (period, Value::ZERO.into()))
    };
    let triple = |(Period { start, length }, saltus)| vec![start.into(), length.into(), saltus];
    Ok(Mixed(Object::from(found.map_or(Vec::<Object>::new(), triple))))
}

super::table! {
    "count(list)": "How many members the list has.",
        "count(1..10)" => "10",
        |list: List| list.count()?;
    "unique(list)": "The list without each member that is printed like an earlier one. So values are compared as values, and forms as forms. Quotients that differ all stay.",
        "unique([0, * + *, form(* + *)])" => "[0, {*|*}]",
        |call, list: List| unique(&list, call.session.manner)?;
    "sum(list)": "The sum of the games in the list.",
        "sum([+-n for n in 1..2])" => "+-{3|1}",
        |games: Vec<ExtendedGame>| ExtendedGame::sum(games)?;
    "max(list)": "The member that is at least each other one, in normal play. It is an error if there is none.",
        "max([1/2, ^, -3])" => "1/2",
        |list: List| extreme(&list, Ordering::Greater)?;
    "max(g, h)": "The greater of the two.",
        "max(^, 0)" => "^",
        |g: Object, h: Object| extreme(&List::from_iter([g, h]), Ordering::Greater)?;
    "min(list)": "The member that is at most each other one, in normal play. It is an error if there is none.",
        "min([1/2, ^, 2])" => "^",
        |list: List| extreme(&list, Ordering::Less)?;
    "min(g, h)": "The lesser of the two.",
        "min(^, 0)" => "0",
        |g: Object, h: Object| extreme(&List::from_iter([g, h]), Ordering::Less)?;
    "maximal(list)": "The members that no other exceeds, in the order of the list.",
        "maximal([*, -1, 0])" => "[*, 0]",
        |list: List| extremal(&list, Ordering::Greater)?;
    "minimal(list)": "The members that exceed no other, in the order of the list.",
        "minimal([*, 1, 0])" => "[*, 0]",
        |list: List| extremal(&list, Ordering::Less)?;
    "sort(list)": "Numbers or strings, in ascending order.",
        "sort([1, -3, 1/2])" => "[-3, 1/2, 1]",
        |members: Vec<Object>| sort(members)?;
    "any(list)": "Whether a member is true. It stops at the first that is.",
        "any([+-n > 0 for n in 1..3])" => "false",
        |list: List| has_member(&list, true)?;
    "all(list)": "Whether each member is true. It stops at the first that is not.",
        "all([+-n <> 0 for n in 1..3])" => "true",
        |list: List| !has_member(&list, false)?;
    "period(list)": "`[e, p, s]` with the least `p`, and then the least `e`, for which the members repeat with period `p` from place `e` on, counting from 0, and rise by the game `s`. That stretch must hold two periods and half the list, or the result is `[]`. For outcomes, forms, loopy games and the like `s` is 0. The period is only observed, and not proved.",
        "period([domineering(1, n) for n in 1..40])" => "[0, 2, -1]",
        |members: Vec<Object>| period(&members)?;
    "lines(file)": "The lines of a file that are not blank, as strings. They are read as they are needed. `\"-\"` is standard input.",
        "count(lines(save(over, \"over.json\")))" => "1",
        |call, file: Text| List::Lines(call.session.text_file(file)?);
    "hasse(list)": "The order of the games in normal play, for `cgt draw`. Equal games share a node.",
        "hasse([0, * + *, ^])" => "hasse([0, 0, ^])",
        |call, list: List| Hasse::new(&as_shown(list, call.session.manner)?, None).map_err(|error| call.fault_at(0, error))?;
    "hasse(list, U)": "The order of the forms in misère play modulo `U`, for `cgt draw`.",
        "hasse([0, * + *], dicot)" => "hasse([0, {*|*}], dicot)",
        |call, list: List, u: Modulus| Hasse::new(&list, Some(u)).map_err(|error| call.fault_at(0, error))?;
}

//! Keeps computed results out of claims. A proof lists the games of its claim, so one about
//! `temperature(g)` would be about a number, and say nothing of `g`.
//!
//! A result carries a [mark](AnyGame::computed_by) into variables, lists and hosts. A mark does not
//! pass through a condition, an index or the memory of a function, so expressions are read as well.

use std::sync::Arc;

use cgt_core::limits;
use cgt_notation::{Node, NodeId, Operator, Tree};
use rustc_hash::FxHashSet;

use super::own_function;
use crate::{Function, Type};
use cgt_functions::claims::finds_witness;
use cgt_functions::object::{Closure, Items, List, Object, Variables, name_at};

/// With the rulesets, the functions that only put a game together, or list its moves.
const BUILDERS: &str = "form times mul ordinal_sum conjunctive_sum selective_sum ordinal_product \
    dicotic twisted adjoint rooted_adjoint waiting uptimal sum options \
    moves parts followers heap subtraction_code all_but_code wythoff coins tartan digraph backsliding_toads_and_frogs \
    fox_and_geese boards born_by forms_born_by dead_ends_born_by impartial_born_by closure \
    lines load read repeat decimal chr";
/// The functions that spell a number, or choose among games that stay as they were written.
const CHOOSERS: &str = "pow floor ceiling unique sort maximal minimal winning_moves \
    sensible_options best_moves";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Builds,
    Chooses,
    Computes,
}

/// A function computes unless it is known not to, so a new one is kept out of claims.
fn role(function: &Function) -> Role {
    static ROLES: std::sync::LazyLock<rustc_hash::FxHashMap<&str, Role>> =
        std::sync::LazyLock::new(|| {
            let rulesets = crate::areas().iter().filter(|area| area.name.starts_with("Rulesets"));
            let rulesets = rulesets.flat_map(|area| area.functions).map(Function::name);
            let builders = BUILDERS.split(' ').chain(rulesets).map(|name| (name, Role::Builds));
            builders.chain(CHOOSERS.split(' ').map(|name| (name, Role::Chooses))).collect()
        });
    ROLES.get(function.row().name()).copied().unwrap_or(Role::Computes)
}

/// The `result` of a call, marked if it was computed, or built from what was.
pub(super) fn marked(function: &Function, arguments: &[Object], result: Object) -> Object {
    if !matches!(result, Object::Game(_) | Object::List(List::Items(_))) {
        return result;
    }
    match (function.name(), arguments, result) {
        ("value", [Object::Game(game)], Object::Game(value)) => value.into_value_of(game).into(),
        (name, _, result) if role(function) == Role::Computes => mark(result, name),
        (.., Object::Game(game)) if game.computed_by().is_some() => game.into(),
        (.., result) => {
            match arguments.iter().find_map(|argument| argument.game_or_sides().ok()?.computed_by())
            {
                Some(name) => mark(result, name),
                None => result,
            }
        }
    }
}

fn mark(object: Object, function: &'static str) -> Object {
    match object {
        Object::Game(game) => game.into_result_of(function).into(),
        Object::List(List::Items(items)) => {
            Object::List(Items::take(items).map(|member| mark(member, function)).collect())
        }
        other => other,
    }
}

/// What a variable is to hold, marked if its expression hides a computed result.
pub(crate) fn assigned(tree: &Tree, variables: &Variables, object: Object) -> Object {
    match &object {
        Object::Game(_) => match read(tree, tree.root(), variables) {
            Err(function) => mark(object, function),
            Ok(_) => object,
        },
        _ => object,
    }
}

/// Whether the expression at `node` chooses its game. The error names what it computes instead.
pub(super) fn read(tree: &Tree, node: NodeId, variables: &Variables) -> Result<bool, &'static str> {
    let mut reading = Reading::default();
    reading.visit(&mut Place { tree, variables, itself: None, locals: Vec::new() }, node, true)?;
    Ok(reading.chooses)
}

struct Place<'a> {
    tree: &'a Tree,
    variables: &'a Variables,
    itself: Option<&'a Arc<Closure>>,
    /// Each with whether it may be a game that is no plain number.
    locals: Vec<(&'a str, bool)>,
}

#[derive(Default)]
struct Reading {
    chooses: bool,
    /// The functions that have been read, with the kinds of their arguments.
    seen: FxHashSet<(usize, Vec<bool>, bool)>,
}

impl Reading {
    /// Whether the expression may be a game that is no plain number. Where it `keeps_marks`, a value
    /// or a witness is left to be judged by its mark.
    fn visit(
        &mut self,
        place: &mut Place,
        node: NodeId,
        keeps_marks: bool,
    ) -> Result<bool, &'static str> {
        let tree = place.tree;
        let operands = tree.operands(node);
        Ok(match &tree[node] {
            Node::Name(name) => self.name(place, name, keeps_marks)?,
            Node::Call { function, .. } => {
                self.call(place, name_at(tree, *function), &operands, keeps_marks)?
            }
            Node::Shorthand(shorthand) => {
                self.each(place, &operands, false)?;
                shorthand.infinitesimal.is_some() || shorthand.nimber.bits() > 0
            }
            Node::Sum(_)
            | Node::Negative(_)
            | Node::List(_)
            | Node::Flatten(_)
            | Node::Text(_)
            | Node::Truth(_)
            | Node::Not(_) => self.any(place, &operands, keeps_marks)?,
            Node::Braces(_) | Node::Switch(_) => self.any(place, &operands, keeps_marks)? | true,
            &Node::Conditional { condition, chosen, otherwise } => {
                self.any(place, &[condition], false)?;
                self.any(place, &[chosen, otherwise], keeps_marks)?
            }
            &Node::Comprehension { variable, list, element, condition, .. } => {
                let is_game = self.any(place, &[list], keeps_marks && condition.is_none())?;
                place.locals.push((name_at(tree, variable), is_game));
                self.any(place, condition.as_slice(), false)?;
                let is_game = self.any(place, &[element], keeps_marks)?;
                place.locals.pop();
                is_game
            }
            &Node::Binary(Operator::Index, left, right)
            | &Node::Binary(Operator::Multiple, right, left) => {
                self.any(place, &[right], false)?;
                self.any(place, &[left], keeps_marks)?
            }
            Node::Binary(Operator::And | Operator::Or | Operator::Range, ..) => {
                self.any(place, &operands, false)?
            }
            Node::Binary(Operator::OrdinalSum | Operator::Sides, ..) => {
                self.any(place, &operands, false)? | true
            }
            // Counters may be compared, as a recursion needs that to end.
            Node::Binary(..) if self.any(place, &operands, false)? => return Err("compare"),
            Node::Binary(..) => false,
            _ => self.any(place, &operands, false)? | true,
        })
    }

    fn each(
        &mut self,
        place: &mut Place,
        nodes: &[NodeId],
        keeps_marks: bool,
    ) -> Result<Vec<bool>, &'static str> {
        nodes.iter().map(|&node| limits::descend(|| self.visit(place, node, keeps_marks))).collect()
    }

    fn any(
        &mut self,
        place: &mut Place,
        nodes: &[NodeId],
        keeps_marks: bool,
    ) -> Result<bool, &'static str> {
        Ok(self.each(place, nodes, keeps_marks)?.contains(&true))
    }

    fn name(&mut self, place: &Place, name: &str, keeps_marks: bool) -> Result<bool, &'static str> {
        if let Some(&(_, is_game)) = place.locals.iter().rfind(|(local, _)| *local == name) {
            return Ok(is_game);
        }
        place.variables.get(name).map_or(Ok(true), |object| self.object(object, keeps_marks))
    }

    fn object(&mut self, object: &Object, keeps_marks: bool) -> Result<bool, &'static str> {
        match object {
            Object::Game(game) => match game.computed_by() {
                Some(function) if !keeps_marks => Err(function),
                _ => Ok(!game.is_sum_of_integers()),
            },
            // It carries no mark, so it may be any quotient.
            Object::Transfinite(_) => Err("div"),
            Object::Function(closure) => {
                self.closure(closure, vec![true; closure.parameters().count()], false)
            }
            Object::List(list @ List::Items(_)) if !keeps_marks => {
                let mut members = list.members().flatten();
                members.try_fold(false, |any, member| {
                    Ok(any | limits::descend(|| self.object(&member, false))?)
                })
            }
            Object::List(List::Range(..)) | Object::Text(_) => Ok(false),
            _ => Ok(true),
        }
    }

    fn call(
        &mut self,
        place: &mut Place,
        name: &str,
        arguments: &[NodeId],
        keeps_marks: bool,
    ) -> Result<bool, &'static str> {
        if let Some(closure) = own_function(name, place.itself, place.variables) {
            let are_games = self.each(place, arguments, false)?;
            return self.closure(closure, are_games, keeps_marks);
        }
        let Some(function) = Function::named(name).next() else {
            return Ok(self.any(place, arguments, false)? | true);
        };
        let is_traced =
            keeps_marks && (function.name() == "value" || finds_witness(function.name()));
        match role(function) {
            Role::Computes if !is_traced => return Err(function.name()),
            role => self.chooses |= role == Role::Chooses,
        }
        let is_arithmetic = matches!(function.name(), "mul" | "times" | "sum")
            || matches!(
                function.result(),
                Type::Number | Type::Surreal | Type::Ordinal | Type::Integer | Type::Text
            );
        Ok(self.any(place, arguments, keeps_marks)? || !is_arithmetic)
    }

    fn closure(
        &mut self,
        closure: &Arc<Closure>,
        are_games: Vec<bool>,
        keeps_marks: bool,
    ) -> Result<bool, &'static str> {
        if self.seen.insert((Arc::as_ptr(closure).addr(), are_games.clone(), keeps_marks)) {
            let locals = closure.parameters().zip(are_games).collect();
            let mut inside = Place {
                tree: closure.tree(),
                variables: closure.variables(),
                itself: Some(closure),
                locals,
            };
            self.any(&mut inside, &[closure.body()], keeps_marks)?;
        }
        Ok(true)
    }
}

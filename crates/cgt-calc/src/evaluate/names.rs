//! What a name means: a local, a variable, a word of the notation, or a function.

use std::sync::Arc;

use cgt_core::{Error, Result, limits};
use cgt_notation::{Node, NodeId, Tree};

use super::Evaluator;
use crate::Function;
use cgt_functions::functions::{self, folded};
use cgt_functions::object::{Closure, Object, Variables, WORDS, name_at, words};

impl Evaluator<'_> {
    pub(super) fn find(&self, name: &str) -> Option<Object> {
        let local = self.locals.iter().rev().find(|(local, _)| *local == name);
        let itself = || self.itself.filter(|closure| closure.name() == name).cloned();
        (local.map(|(_, object)| object.clone()))
            .or_else(|| itself().map(Object::Function))
            .or_else(|| self.variables.get(name).cloned())
    }

    #[inline(never)]
    pub(super) fn variable(&mut self, node: NodeId, name: &str) -> Result<Object> {
        if let Some(object) = self.find(name).or_else(|| word(name)) {
            return Ok(object);
        }
        match self.tree.fallback(node) {
            Some(game) => self.object(game),
            None => Err(unknown_name(
                name,
                &mut self.locals.iter().map(|local| local.0),
                self.variables,
            )),
        }
    }
}

/// Players may be in any case, but outcomes not: `l` is more likely a list than `L`.
fn word(name: &str) -> Option<Object> {
    let is_player =
        |word: &str| matches!(word, "left" | "right") && word.eq_ignore_ascii_case(name);
    WORDS.iter().find(|word| **word == name || is_player(word)).map(|word| Object::Word(word))
}

fn unknown_name<'n>(
    name: &str,
    locals: &mut dyn Iterator<Item = &'n str>,
    variables: &'n Variables,
) -> Error {
    if let Some(function) = Function::named(name).next() {
        return Error::domain(format!("`{name}` is a function: write `{}`", function.signature()));
    }
    let known = locals.chain(variables.keys().map(String::as_str)).chain(words());
    functions::unknown("name", name, known.chain(functions::names()))
}

pub(super) fn function_at(tree: &Tree, name: NodeId, count: usize) -> Result<&'static Function> {
    Function::find(name_at(tree, name), count).map_err(|error| error.at(tree.span(name)))
}

/// One's own function of this name. Case and underscores matter only where they tell two apart.
pub(super) fn own_function<'v>(
    name: &str,
    itself: Option<&'v Arc<Closure>>,
    variables: &'v Variables,
) -> Option<&'v Arc<Closure>> {
    let closure =
        |object: &'v Object| if let Object::Function(f) = object { Some(f) } else { None };
    let exact = itself.filter(|f| f.name() == name).or_else(|| closure(variables.get(name)?));
    if exact.is_some() || variables.is_empty() || Function::named(name).next().is_some() {
        return exact;
    }
    let mut alike = variables.iter().filter(|(other, _)| folded(other) == folded(name));
    let only = alike.next().filter(|_| alike.next().is_none());
    closure(only?.1)
}

/// CGSuite's `game.grid.Clobber("xo")` reads as `Clobber(grid(game), "xo")`. This drops the package.
pub(super) fn without_package<'n>(
    tree: &Tree,
    arguments: &'n [NodeId],
    is_variable: &dyn Fn(&str) -> bool,
) -> &'n [NodeId] {
    if let [first, rest @ ..] = arguments
        && let Node::Call { function, arguments: inner } = &tree[*first]
        && matches!(inner[..], [package] if name_at(tree, package) == "game")
        && ["grid", "strip", "heap", "graph"].contains(&name_at(tree, *function))
        && !is_variable("game")
    {
        return rest;
    }
    arguments
}

/// CGSuite's `Player.Left` or `OutcomeClass.P`, which read as calls.
pub(super) fn qualified_word(
    tree: &Tree,
    function: NodeId,
    arguments: &[NodeId],
) -> Option<Object> {
    let is_class =
        matches!(*arguments, [class] if ["Player", "OutcomeClass"].contains(&name_at(tree, class)));
    is_class.then(|| word(name_at(tree, function))).flatten()
}

/// Finds a misspelt function now, and not when a long search first comes to call it.
pub(crate) fn check_calls(tree: &Tree, variables: &Variables) -> Result<()> {
    let (locals, needed) = (Vec::new(), Variables::new());
    Walk { tree, variables, itself: None, locals, needed }.visit(tree.root())
}

/// The variables that the definition of the function `name` uses. Each other name in it must mean
/// something by now.
pub(crate) fn needed_variables(
    name: &str,
    tree: &Tree,
    variables: &Variables,
) -> Result<Variables> {
    let (locals, needed) = (Vec::new(), Variables::new());
    let mut walk = Walk { tree, variables, itself: Some(name), locals, needed };
    walk.visit(tree.root())?;
    Ok(walk.needed)
}

struct Walk<'w> {
    tree: &'w Tree,
    variables: &'w Variables,
    /// The name of the function that is being defined, if one is.
    itself: Option<&'w str>,
    locals: Vec<&'w str>,
    needed: Variables,
}

impl Walk<'_> {
    fn visit(&mut self, node: NodeId) -> Result<()> {
        let (tree, outer_locals) = (self.tree, self.locals.len());
        let mut operands = tree.operands(node);
        match &tree[node] {
            Node::Name(name) if !self.is_bound(name) => self.name(node, name)?,
            Node::Function { parameters, .. } => {
                self.locals.extend(parameters.iter().map(|&parameter| name_at(tree, parameter)));
            }
            &Node::Comprehension { variable, list, .. } => {
                limits::descend(|| self.visit(list))?;
                operands.retain(|&operand| operand != list);
                self.locals.push(name_at(tree, variable));
            }
            Node::Call { function, arguments }
                if qualified_word(tree, *function, arguments).is_some() =>
            {
                return Ok(());
            }
            Node::Call { function, arguments } => {
                let is_variable =
                    |name: &str| self.is_bound(name) || self.variables.contains_key(name);
                operands = without_package(tree, arguments, &is_variable).into();
                self.call(*function, operands.len())
                    .map_err(|error| error.at(tree.span(*function)))?;
            }
            _ => {}
        }
        operands.into_iter().try_for_each(|operand| limits::descend(|| self.visit(operand)))?;
        self.locals.truncate(outer_locals);
        Ok(())
    }

    fn is_bound(&self, name: &str) -> bool {
        self.itself == Some(name) || self.locals.contains(&name)
    }

    fn name(&mut self, node: NodeId, name: &str) -> Result<()> {
        if let Some(object) = self.variables.get(name) {
            self.needed.insert(name.into(), object.clone());
        } else if let Some(game) = self.tree.fallback(node) {
            self.visit(game)?;
        } else if self.itself.is_some() && word(name).is_none() {
            let error = unknown_name(name, &mut self.locals.iter().copied(), self.variables);
            return Err(error.at(self.tree.span(node)));
        }
        Ok(())
    }

    fn call(&mut self, node: NodeId, count: usize) -> Result<()> {
        let name = name_at(self.tree, node);
        match own_function(name, None, self.variables).filter(|_| self.itself != Some(name)) {
            Some(closure) => {
                let key = if self.variables.contains_key(name) { name } else { closure.name() };
                self.needed.insert(key.into(), Object::Function(closure.clone()));
                if self.is_bound(name) { Ok(()) } else { closure.check_count(count) }
            }
            None if self.is_bound(name) => Ok(()),
            None => function_at(self.tree, node, count).map(drop),
        }
    }
}

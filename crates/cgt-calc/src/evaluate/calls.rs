//! Calls, of one's own functions and of those in the table.

use std::sync::Arc;

use cgt_core::{Error, Result};
use cgt_notation::NodeId;

use super::names::{function_at, own_function, qualified_word, without_package};
use super::{Evaluator, Language, doubt_normal_play, name_at, trust};
use crate::{Function, Type};
use cgt_functions::call::{Fault, Written};
use cgt_functions::object::{Closure, Object};
use cgt_functions::session::Session;
use cgt_functions::text::abridged;

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn call(&mut self, name: NodeId, arguments: &[NodeId]) -> Result<Object> {
        let arguments = without_package(self.tree, arguments, &|name| self.find(name).is_some());
        let Some(closure) = self.closure(name_at(self.tree, name)) else {
            return self.call_table(name, arguments);
        };
        closure.check_count(arguments.len()).map_err(|error| error.at(self.tree.span(name)))?;
        let arguments = self.objects(arguments)?;
        self.remark = None;
        self.apply(&closure, arguments)
    }

    /// A variable that is no function hides none.
    #[inline(never)]
    fn closure(&self, name: &str) -> Option<Arc<Closure>> {
        let local = self.locals.iter().rev().find_map(|(local, object)| match object {
            Object::Function(closure) if *local == name => Some(closure),
            _ => None,
        });
        local.or_else(|| own_function(name, self.itself, self.variables)).cloned()
    }

    #[inline(never)]
    fn call_table(&mut self, name: NodeId, nodes: &[NodeId]) -> Result<Object> {
        if let Some(word) = qualified_word(self.tree, name, nodes) {
            return Ok(word);
        }
        let function = function_at(self.tree, name, nodes.len())?;
        if let (quantifier @ ("any" | "all"), &[list]) = (function.name(), nodes) {
            return self.quantified(list, quantifier == "any");
        }
        let arguments = self.objects(nodes)?;
        let outcome = call_function(self.session, function, arguments, Some((self.tree, nodes)));
        let (object, remark) = outcome.map_err(|fault| fault.error)?;
        self.remark = remark;
        Ok(object)
    }

    fn apply(&self, closure: &Arc<Closure>, mut arguments: Vec<Object>) -> Result<Object> {
        arguments.iter_mut().for_each(add_integers);
        let question = closure.question(&arguments)?;
        if let Some(known) = question.answer() {
            return Ok(known);
        }
        if !self.stack.questions.borrow_mut().insert(question.clone()) {
            return Err(circular(closure, &arguments));
        }
        let mut inside = Evaluator {
            session: self.session,
            tree: closure.tree(),
            variables: closure.variables(),
            itself: Some(closure),
            locals: closure.parameters().zip(arguments).collect(),
            remark: None,
            stack: self.stack.clone(),
        };
        let result = inside.object(closure.body());
        self.stack.questions.borrow_mut().remove(&question);
        let mut answer = result.map_err(|error| inside.blame(closure, error))?;
        add_integers(&mut answer);
        question.remember(answer.clone());
        Ok(answer)
    }

    #[cold]
    fn blame(&self, closure: &Closure, error: Error) -> Error {
        error.inside(|span| {
            let arguments = self.locals.iter().take(closure.parameters().count());
            let call = typed_call(closure, &mut arguments.map(|(_, argument)| argument));
            let place =
                span.map(|span| format!(", at `{}`", abridged(&closure.text()[span.range()])));
            format!("in `{call}`{}", place.unwrap_or_default())
        })
    }
}

/// The result of a function of the table, and the function's remark on it.
pub(crate) fn call_function(
    session: &Session,
    function: &Function,
    arguments: Vec<Object>,
    written: Option<Written>,
) -> Result<(Object, Option<String>), Fault> {
    if let ("outcome", 1) | ("compare" | "outcome_for" | "winning_moves", 2) =
        (function.name(), arguments.len())
    {
        doubt_normal_play(session, &arguments);
    }
    let language = Language(session);
    let call = function.call(session, &language, arguments, written);
    let result = function.run(&call).map_err(|error| call.fault(error))?;
    let result = match trust::marked(function, &call.arguments, result) {
        // A temperature is printed as a number, also where games are printed as forms.
        Object::Game(x)
            if session.manner.is_misere
                && matches!(function.result(), Type::Number | Type::Surreal) =>
        {
            x.as_typed().into()
        }
        result => result,
    };
    Ok((result, call.into_remark()))
}

fn add_integers(object: &mut Object) {
    if let Object::Game(game) = object {
        *game = game.with_integers_added();
    }
}

#[cold]
fn circular(closure: &Closure, arguments: &[Object]) -> Error {
    let call = typed_call(closure, &mut arguments.iter());
    Error::domain(format!(
        "`{call}` needs its own result: for a loop in play use `pass` or a label"
    ))
}

/// The call as a message shows it. Nothing is solved for that.
fn typed_call(closure: &Closure, arguments: &mut dyn Iterator<Item = &Object>) -> String {
    let text = |argument: &Object| match argument {
        Object::Game(game) if game.is_sum_of_integers() => argument.text().ok(),
        Object::Game(game) => game.expression(60).ok(),
        Object::Text(text) => Some(cgt_notation::quoted(&abridged(text))),
        Object::Transfinite(_) | Object::Truth(_) | Object::Word(_) => argument.text().ok(),
        _ => None,
    };
    let arguments: Vec<_> =
        arguments.map(|a| text(a).map_or("…".into(), |a| abridged(&a))).collect();
    format!("{}({})", closure.name(), arguments.join(", "))
}

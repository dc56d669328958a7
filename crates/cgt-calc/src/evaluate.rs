//! From a syntax tree to an object.

mod calls;
mod claim;
mod lists;
mod names;
mod trust;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use cgt_core::{Error, Result, Side, limits};
use cgt_dyadic::BigRational;
use cgt_games::AnyGame;
use cgt_loopy::LoopyGame;
use cgt_notation::{Link, Node, NodeId, Operator, Tree};
use cgt_surreal::{Nimber, Surreal};
use cgt_transfinite::ExtendedGame;
use rustc_hash::FxHashSet;

pub(crate) use calls::call_function;
use cgt_functions::call::Interpreter;
pub(crate) use cgt_functions::object::name_at;
use cgt_functions::object::{Closure, Object, Question, Variables};
use cgt_functions::operators;
use cgt_functions::session::Session;
pub(crate) use claim::proof;
use names::own_function;
pub(crate) use names::{check_calls, needed_variables};
pub(crate) use trust::assigned;

/// A limit unwinds through at most so many levels, and goes on as an error, which is far quicker.
const LEVELS_UNWOUND: usize = 64;

#[derive(Clone)]
pub(crate) struct Evaluator<'a> {
    session: &'a Session,
    tree: &'a Tree,
    /// The session's, or those that a function has kept.
    variables: &'a Variables,
    /// The function whose body this is.
    itself: Option<&'a Arc<Closure>>,
    /// Parameters, and the variables of comprehensions, innermost last.
    locals: Vec<(&'a str, Object)>,
    /// That of the call that ended last.
    remark: Option<String>,
    stack: Rc<Stack>,
}

/// What is under way on this thread, in all the functions that have been entered.
#[derive(Default)]
struct Stack {
    levels: Cell<usize>,
    questions: RefCell<FxHashSet<Question>>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(session: &'a impl AsRef<Session>, tree: &'a Tree) -> Self {
        let session = session.as_ref();
        let (variables, stack) = (&session.variables, Rc::default());
        Evaluator {
            session,
            tree,
            variables,
            itself: None,
            locals: Vec::new(),
            remark: None,
            stack,
        }
    }

    pub(crate) fn with(mut self, name: &'a str, object: Object) -> Self {
        self.locals.push((name, object));
        self
    }

    pub(crate) fn root(mut self) -> Result<Object> {
        self.object(self.tree.root())
    }

    /// The [`root`](Self::root), and if it is a call, the function's remark on it.
    pub(crate) fn remarked_root(mut self) -> Result<(Object, Option<String>)> {
        let root = self.tree.root();
        let object = self.object(root)?;
        Ok((object, self.remark.filter(|_| matches!(self.tree[root], Node::Call { .. }))))
    }

    fn object(&mut self, node: NodeId) -> Result<Object> {
        let levels = self.stack.levels.get() + 1;
        self.stack.levels.set(levels);
        let result = if levels.is_multiple_of(LEVELS_UNWOUND) {
            self.caught(node)
        } else {
            limits::descend(|| self.evaluate(node))
        };
        self.stack.levels.set(levels - 1);
        result.map_err(|error| error.at(self.tree.span(node)))
    }

    #[inline(never)]
    fn caught(&mut self, node: NodeId) -> Result<Object> {
        limits::Scope::current().run(|| limits::descend(|| self.evaluate(node)))?
    }

    fn objects(&mut self, nodes: &[NodeId]) -> Result<Vec<Object>> {
        let mut objects = Vec::with_capacity(nodes.len());
        for &node in nodes {
            objects.push(self.object(node)?);
        }
        Ok(objects)
    }

    pub(crate) fn object_as<T>(
        &mut self,
        node: NodeId,
        convert: impl FnOnce(&Object) -> Result<T>,
    ) -> Result<T> {
        convert(&self.object(node)?).map_err(|error| error.at(self.tree.span(node)))
    }

    fn game(&mut self, node: NodeId) -> Result<AnyGame> {
        self.object_as(node, |object| object.game().cloned())
    }

    fn term(&mut self, node: NodeId) -> Result<AnyGame> {
        self.object_as(node, |object| object.game_or_sides().cloned())
    }

    // The branches that recursion goes through are kept apart, so that each level takes little stack.
    fn evaluate(&mut self, node: NodeId) -> Result<Object> {
        match &self.tree[node] {
            Node::Braces(sides) => self.braces(sides),
            Node::Sum(terms) => self.sum(terms),
            Node::Binary(operator, left, right) => self.binary(*operator, *left, *right),
            Node::Call { function, arguments } => self.call(*function, arguments),
            Node::Comprehension { .. } | Node::Flatten(_) => self.comprehension(node),
            &Node::Conditional { condition, chosen, otherwise } => {
                let holds = self.object_as(condition, Object::truth)?;
                self.object(if holds { chosen } else { otherwise })
            }
            _ => self.other(node),
        }
    }

    #[inline(never)]
    fn other(&mut self, node: NodeId) -> Result<Object> {
        Ok(match &self.tree[node] {
            Node::Shorthand(shorthand) => {
                AnyGame::from_shorthand(&shorthand.try_map(|&g| self.term(g))?)?.into()
            }
            Node::Fraction(ratio) => BigRational::new_raw(ratio.0.clone(), ratio.1.clone()).into(),
            Node::Omega => Surreal::omega().into(),
            Node::Nimber(size) => {
                ExtendedGame::from(Nimber::from(self.object_as(*size, Object::ordinal)?)).into()
            }
            Node::Constant(constant) => LoopyGame::from(*constant).into(),
            Node::MisereName(name) => cgt_functions::functions::impartial::named(
                name,
                self.tree.span(node),
                &self.session.tables,
            )?,
            Node::Cycle(_) => self.cycle(node)?.into(),
            Node::Switch(options) => {
                let left = self.options(options)?;
                let right = left.iter().map(ExtendedGame::negative).collect();
                ExtendedGame::braces([Side::from_iter(left), right])?.into()
            }
            Node::Negative(game) => self.object_as(*game, Object::extended)?.negative().into(),
            Node::Adjoint(game) => cgt_misere::adjoint(self.game(*game)?.form()?).into(),
            Node::Not(operand) => (!self.object_as(*operand, Object::truth)?).into(),
            Node::Truth(truth) => (*truth).into(),
            Node::Text(text) => Object::Text(text.as_str().into()),
            Node::Name(name) => self.variable(node, name)?,
            Node::List(items) => self.objects(items)?.into(),
            _ => return Err(Error::domain("the calculator does not know this piece of notation")),
        })
    }

    #[inline(never)]
    fn braces(&mut self, [left, right]: &[Side; 2]) -> Result<Object> {
        let left = Side { options: self.options(&left.options)?, tombstone: left.tombstone };
        let right = Side { options: self.options(&right.options)?, tombstone: right.tombstone };
        Ok(ExtendedGame::braces([left, right])?.into())
    }

    /// A list among them stands for its members.
    fn options(&mut self, nodes: &[NodeId]) -> Result<Vec<ExtendedGame>> {
        let mut options = Vec::with_capacity(nodes.len());
        for &node in nodes {
            self.object_as(node, |object| add_options(object, &mut options))?;
        }
        Ok(options)
    }

    #[inline(never)]
    fn cycle(&mut self, node: NodeId) -> Result<AnyGame> {
        let tree = self.tree;
        let spread = |side: Side<Link<Vec<AnyGame>>>| {
            let links = side.options.into_iter().flat_map(|link| match link {
                Link::Position(index) => vec![Link::Position(index)],
                Link::Exit(exits) => exits.into_iter().map(Link::Exit).collect(),
            });
            Side { options: links.collect(), tombstone: side.tombstone }
        };
        let positions = tree.graph(node, |&exit| {
            let finite = |game: &ExtendedGame| game.finite().cloned();
            self.options(&[exit])?.iter().map(finite).collect::<Result<Vec<_>>>()
        })?;
        AnyGame::from_positions(positions.into_iter().map(|sides| sides.map(spread)).collect())
    }

    #[inline(never)]
    fn sum(&mut self, nodes: &[NodeId]) -> Result<Object> {
        let terms = self.objects(nodes)?;
        if let Some(Object::Text(_) | Object::List(_)) = terms.first() {
            return operators::join(&terms);
        }
        let game = |(term, &node): (&Object, &NodeId)| {
            term.extended().map_err(|error| error.at(self.tree.span(node)))
        };
        Ok(ExtendedGame::sum(terms.iter().zip(nodes).map(game).collect::<Result<_>>()?)?.into())
    }

    #[inline(never)]
    fn binary(&mut self, operator: Operator, left: NodeId, right: NodeId) -> Result<Object> {
        match operator {
            Operator::And | Operator::Or => {
                let first = self.object_as(left, Object::truth)?;
                let is_settled = first == (operator == Operator::Or);
                Ok(if is_settled { first } else { self.object_as(right, Object::truth)? }.into())
            }
            Operator::In => self.contains(right, left),
            Operator::Index => self.member(left, right),
            _ => {
                let operands = [self.object(left)?, self.object(right)?];
                let result = operators::apply(operator, &operands[0], &operands[1])?;
                if let Object::Truth(_) = result {
                    doubt_normal_play(self.session, &operands);
                }
                Ok(result)
            }
        }
    }
}

fn add_options(object: &Object, options: &mut Vec<ExtendedGame>) -> Result<()> {
    let Object::List(list) = object else {
        options.push(object.extended()?);
        return Ok(());
    };
    limits::listed(list.members())
        .try_for_each(|member| limits::descend(|| add_options(&member?, options)))
}

/// One who has asked for forms may forget that the order is still that of normal play.
#[inline(never)]
fn doubt_normal_play(session: &Session, operands: &[Object]) {
    const NOTE: &str = "`==`, `<`, `compare(g, h)`, `outcome` and `winning_moves` mean normal play: \
            for misère play use `compare(g, h, U)`, `identical` and `misere_outcome`";
    // Counters are compared all the time.
    let is_no_counter =
        |object: &Object| object.game().is_ok_and(|game| !game.is_sum_of_integers());
    if session.manner.is_misere && operands.iter().any(is_no_counter) {
        session.doubt(NOTE, || NOTE.into());
    }
}

/// The evaluator, as the functions of the table reach it.
struct Language<'s>(&'s Session);

impl Interpreter for Language<'_> {
    fn data(&self, tree: &Tree) -> Result<Object> {
        Evaluator::new(&self.0.for_data(), tree).root()
    }

    fn proof(&self, claim: &Tree) -> Result<String> {
        proof(self.0, claim)
    }
}

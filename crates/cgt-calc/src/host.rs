//! The calculator for a program that has variables and types of its own, such as another language.
//!
//! The host keeps each result as an [`Item`], and gives items as arguments to the functions of
//! [the table](crate::areas), to operators, or as the variables of an expression. Nothing is printed
//! and read back in between.
//!
//! ```
//! use cgt_calc::host::{Item, Operator, View};
//! use cgt_calc::{AnyGame, Calculator, Function};
//!
//! let calculator = Calculator::new();
//! let rows = Item::from_iter(["...", "..."].map(Item::from));
//! let (board, _) = calculator.call(Function::find("domineering", 1)?, &[rows]).unwrap();
//! let answer = calculator.operate(Operator::Confused, &board, &AnyGame::from(1).into())?;
//! assert!(matches!(answer.view(), View::Truth(true)));
//! # Ok::<(), cgt_calc::Error>(())
//! ```

mod abridged;

use std::fmt::{self, Debug, Formatter};

pub use cgt_draw::Picture;
pub use cgt_games::{AnyGame, BigInt};
pub use cgt_notation::Operator;
pub use cgt_rulesets::Graph;
pub use cgt_transfinite::{ExtendedGame, Transfinite};

use crate::evaluate::{Evaluator, call_function};
use crate::{Calculator, Expression, Function, Reply};
pub use abridged::Abridged;
use cgt_core::Result;
pub use cgt_functions::call::Fault;
use cgt_functions::object::{Drawn, List, Object, picture, wrong_count};
use cgt_functions::operators;

/// What an expression comes to: a game, a list, a thermograph or the like. It is cheap to clone.
#[derive(Clone)]
pub struct Item(pub(crate) Object);

/// What an [`Item`] is.
#[derive(Debug)]
#[non_exhaustive]
pub enum View<'a> {
    /// A game, which may be a number.
    Game(&'a AnyGame),
    /// A number that is not dyadic, or an infinite nimber.
    Transfinite(&'a Transfinite),
    /// `true` or `false`.
    Truth(bool),
    /// A name that means itself, such as `left` or `N`, or an order such as `||`.
    Word(&'a str),
    /// A string.
    Text(&'a str),
    /// A list whose [members](Calculator::members) are all made.
    List,
    /// A list whose members are made as they are needed. It may be astronomically long.
    Family,
    /// Something else, by the name of its [class](crate::Type::class), such as "Thermograph".
    Other(&'static str),
}

impl Item {
    /// The word with this name, such as `left`, `N` or `dicot`, if there is one.
    pub fn word(name: &str) -> Option<Item> {
        Some(Object::word(name)).filter(|word| matches!(word, Object::Word(_))).map(Item)
    }

    /// What a message calls it, such as "a thermograph".
    pub fn description(&self) -> String {
        self.0.description()
    }

    /// What it is. Nothing is worked out.
    ///
    /// ```
    /// use cgt_calc::host::{Item, View};
    ///
    /// assert!(matches!(Item::from("t.f").view(), View::Text("t.f")));
    /// ```
    pub fn view(&self) -> View<'_> {
        match &self.0 {
            Object::Game(game) => View::Game(game),
            Object::Transfinite(value) => View::Transfinite(value),
            Object::Truth(truth) => View::Truth(*truth),
            Object::Word(word) => View::Word(word),
            Object::Text(text) => View::Text(text),
            Object::List(List::Items(_)) => View::List,
            Object::List(_) => View::Family,
            Object::Graph(_) => View::Other("Graph"),
            Object::Hasse(_) => View::Other("HasseDiagram"),
            Object::Thermograph(_) => View::Other("Thermograph"),
            Object::Function(_) => View::Other("Function"),
            Object::Other(thing) => View::Other(thing.class()),
        }
    }

    /// How many members it has, if it is a list and they need not be read from a file.
    pub fn member_count(&self) -> Option<BigInt> {
        self.0.list().ok().filter(|list| !matches!(list, List::Lines(_)))?.count().ok()
    }
}

impl From<AnyGame> for Item {
    fn from(game: AnyGame) -> Item {
        Item(game.into())
    }
}

impl From<ExtendedGame> for Item {
    fn from(game: ExtendedGame) -> Item {
        Item(game.into())
    }
}

impl From<bool> for Item {
    fn from(truth: bool) -> Item {
        Item(truth.into())
    }
}

impl From<Graph> for Item {
    fn from(graph: Graph) -> Item {
        Item(graph.into())
    }
}

/// It can only be drawn, alone or in a list.
impl From<Picture> for Item {
    fn from(picture: Picture) -> Item {
        Item(Object::Other(std::sync::Arc::new(Drawn(picture))))
    }
}

/// The string itself, and not what it spells.
impl From<&str> for Item {
    fn from(text: &str) -> Item {
        Item(Object::Text(text.into()))
    }
}

impl FromIterator<Item> for Item {
    fn from_iter<I: IntoIterator<Item = Item>>(members: I) -> Item {
        Item(Object::List(members.into_iter().map(|member| member.0).collect()))
    }
}

impl Debug for Item {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}

impl Calculator {
    /// As [`run`](Self::run), with the result itself beside its text, for a host that also draws it.
    pub fn run_to_item(&mut self, statement: &str) -> Reply<Option<(Item, String)>> {
        let Reply { result, note } = self.run_to_object(statement);
        Reply { result: result.map(|shown| shown.map(|(object, text)| (Item(object), text))), note }
    }

    /// The result of a function of the table, and the function's remark on it: see the
    /// [module](self). Doubts about the input wait for [`take_note`](Self::take_note).
    ///
    /// # Errors
    /// If there is no result. The fault has the index of the argument that is to blame.
    pub fn call(
        &self,
        function: &Function,
        arguments: &[Item],
    ) -> Result<(Item, Option<String>), Fault> {
        if arguments.len() != function.arity() {
            return Err(wrong_count(&format!("`{}`", function.signature()), arguments.len()).into());
        }
        let objects = arguments.iter().map(|item| item.0.clone()).collect();
        let mut argument = None;
        let result = self.within_limits(|| {
            call_function(&self.session, function, objects, None).map_err(|fault| {
                argument = fault.argument;
                fault.error
            })
        });
        result
            .map(|(object, remark)| (Item(object), remark))
            .map_err(|error| Fault::new(error, argument))
    }

    /// The result of an operator with two operands. Sums and negatives are [`ExtendedGame`]'s own.
    ///
    /// # Errors
    /// If there is no result, or the operator is `and`, `or` or `in`, which a host has itself.
    pub fn operate(&self, operator: Operator, left: &Item, right: &Item) -> Result<Item> {
        self.within_limits(|| operators::apply(operator, &left.0, &right.0)).map(Item)
    }

    /// What `expression` comes to, with these items as variables: see the [module](self). The note is
    /// a function's remark on the result. Doubts about the input wait for [`take_note`](Self::take_note).
    pub fn evaluate(&self, expression: &Expression, variables: &[(&str, Item)]) -> Reply<Item> {
        let mut evaluator = Evaluator::new(self, &expression.0);
        for (name, item) in variables {
            evaluator = evaluator.with(name, item.0.clone());
        }
        match self.within_limits(|| evaluator.remarked_root()) {
            Ok((object, note)) => Reply { result: Ok(Item(object)), note },
            Err(error) => Reply { result: Err(error), note: None },
        }
    }

    /// What is printed for `item`.
    ///
    /// ```
    /// use cgt_calc::{Calculator, host::Item};
    ///
    /// let list = Item::from_iter([Item::from("t.f")]);
    /// assert_eq!(Calculator::new().text(&list).result?, r#"["t.f"]"#);
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    pub fn text(&self, item: &Item) -> Reply<String> {
        let mut note = None;
        let result = self.within_limits(|| self.printed(&item.0, &mut note));
        Reply { result, note }
    }

    /// What [`draw`](Self::draw) would draw for `item`.
    ///
    /// # Errors
    /// If it has no picture.
    pub fn picture(&self, item: &Item) -> Result<Picture> {
        self.within_limits(|| picture(&item.0))
    }

    /// The members of a list. Each is made within the limits.
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// let boards = calculator.read("boards(9, 9)").result?;
    /// let boards = calculator.evaluate(&boards, &[]).result?;
    /// assert_eq!(boards.member_count(), Some((1_u128 << 81).into()));
    /// assert!(calculator.members(&boards)?.nth(100).is_some());
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `list` is none.
    pub fn members(
        &self,
        list: &Item,
    ) -> Result<impl Iterator<Item = Result<Item>> + Send + use<'_>> {
        let mut members = self.within_limits(|| Ok(list.0.list()?.members()))?;
        Ok(std::iter::from_fn(move || {
            self.within_limits(|| Ok(members.next().transpose()?.map(Item))).transpose()
        }))
    }

    /// Forgets what has been found out about positions, and gives the memory back. Variables and
    /// items stay valid.
    pub fn clear_tables(&self) {
        self.session.tables.budget().clear();
    }
}

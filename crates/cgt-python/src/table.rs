//! The calculator's table of functions, and its operators, for Python to call with items.

use cgt_calc::host::{self, Fault};
use cgt_transfinite::ExtendedGame;
use pyo3::prelude::*;

use crate::expression::{CALCULATOR, Native};
use crate::item::Item;
use crate::owners::Owners;
use crate::work::run;

/// What a function takes or gives, or what the members of such a list are.
#[pyclass(frozen, eq, hash, from_py_object, module = "cgt_games._native")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Game,
    Number,
    Surreal,
    Ordinal,
    Integer,
    Stop,
    Mixed,
    Truth,
    Text,
    Lines,
    Player,
    Outcome,
    Verdict,
    Order,
    Universe,
    Graph,
    Other,
    Any,
}

impl Type {
    /// Whether such a result is given as one of Python's numbers, where it is one.
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Type::Number | Type::Surreal | Type::Ordinal | Type::Integer | Type::Stop)
    }
}

/// The fields of `cgt_games._arguments.Shape`.
type Shape = (Type, usize, Option<&'static str>);

fn shape(of: cgt_calc::Type) -> Shape {
    use cgt_calc::Type as Table;
    let leaves = match of {
        Table::List(member) => {
            let (leaves, depth, class) = shape(*member);
            return (leaves, depth + 1, class);
        }
        Table::Game => Type::Game,
        Table::Number => Type::Number,
        Table::Surreal => Type::Surreal,
        Table::Ordinal => Type::Ordinal,
        Table::Integer => Type::Integer,
        Table::Stop => Type::Stop,
        Table::Mixed => Type::Mixed,
        Table::Truth => Type::Truth,
        Table::Text => Type::Text,
        Table::Lines => Type::Lines,
        Table::Player => Type::Player,
        Table::Outcome => Type::Outcome,
        Table::Verdict => Type::Verdict,
        Table::Order => Type::Order,
        Table::Universe => Type::Universe,
        Table::Graph => Type::Graph,
        Table::Other(_) => Type::Other,
        _ => Type::Any,
    };
    (leaves, 0, of.class())
}

/// A row of the table, or an alias of one.
#[pyclass(frozen, module = "cgt_games._native")]
pub(crate) struct Function(&'static cgt_calc::Function);

#[pymethods]
impl Function {
    #[new]
    fn new(py: Python<'_>, name: &str, argument_count: usize) -> PyResult<Function> {
        run(py, || cgt_calc::Function::find(name, argument_count)).map(Function)
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    #[getter]
    fn parameters(&self) -> Vec<(&'static str, Shape)> {
        self.0.parameters().map(|(name, of)| (name, shape(of))).collect()
    }

    #[getter]
    fn result(&self) -> Shape {
        shape(self.0.result())
    }

    #[getter]
    fn summary(&self) -> &'static str {
        self.0.summary()
    }

    #[getter]
    fn example(&self) -> (&'static str, &'static str) {
        self.0.example()
    }

    /// The result, and the function's remark on it. If an argument is at fault, the exception has
    /// its index as `_argument`.
    fn call(
        &self,
        py: Python<'_>,
        arguments: Vec<Bound<'_, Item>>,
    ) -> PyResult<(Native, Option<String>)> {
        let items: Vec<_> = arguments.iter().map(|item| item.get().0.clone()).collect();
        let mut faulty = None;
        let called = run(py, || {
            let (item, note) =
                CALCULATOR.call(self.0, &items).map_err(|Fault { error, argument, .. }| {
                    faulty = argument;
                    error
                })?;
            Ok((Native::new(item, self.result().0, 0)?, note))
        });
        if let (Err(exception), Some(index)) = (&called, faulty) {
            exception.value(py).setattr("_argument", index)?;
        }
        let (mut native, note) = called?;
        native.adopt(py, &Owners::union(py, arguments.iter().map(|item| &item.get().1)));
        Ok((native, note))
    }
}

#[pyfunction]
pub(crate) fn functions() -> Vec<Function> {
    let rows = cgt_calc::areas().iter().flat_map(|area| area.functions);
    rows.flat_map(|row| std::iter::once(row).chain(row.aliases())).map(Function).collect()
}

/// An operator with two operands.
#[pyclass(frozen, from_py_object, module = "cgt_games._native")]
#[derive(Clone, Copy)]
pub(crate) enum Operator {
    Sum,
    Difference,
    Sides,
    Equal,
    Less,
    LessOrEqual,
    Confused,
    Index,
}

#[pymethods]
impl Operator {
    /// The result, whose games are given as `leaves`.
    fn apply(&self, py: Python<'_>, left: &Item, right: &Item, leaves: Type) -> PyResult<Native> {
        let mut native = run(py, || {
            let plus = |term| Ok(ExtendedGame::sum(vec![left.extended()?, term])?.into());
            let operate = |operator| CALCULATOR.operate(operator, &left.0, &right.0);
            let item = match self {
                Operator::Sum => plus(right.extended()?),
                Operator::Difference => plus(right.extended()?.negative()),
                Operator::Sides => operate(host::Operator::Sides),
                Operator::Equal => operate(host::Operator::Equal),
                Operator::Less => operate(host::Operator::Less),
                Operator::LessOrEqual => operate(host::Operator::LessOrEqual),
                Operator::Confused => operate(host::Operator::Confused),
                Operator::Index => operate(host::Operator::Index),
            };
            Native::new(item?, leaves, 0)
        })?;
        native.adopt(py, &Owners::union(py, [&left.1, &right.1]));
        Ok(native)
    }
}

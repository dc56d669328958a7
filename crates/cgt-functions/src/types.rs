//! The types of the arguments and the results of functions. A host gives them its own names.

/// What a [`Function`](crate::Function) takes or gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// A game, or a value that has no form, such as `g & h` or `1/3`.
    Game,
    /// A game that is a number. As a result it is rational.
    Number,
    /// A number that need not be rational, such as `omega`.
    Surreal,
    /// An integer, or an infinite number in the place of one, such as an ordinal.
    Ordinal,
    /// A number that is an integer, such as a count.
    Integer,
    /// A number, or for a loopy game perhaps another pseudonumber, such as `over` or `on`.
    Stop,
    /// It depends on the call, and a number in it is a plain number, such as an index or a size.
    Mixed,
    /// `true` or `false`.
    Truth,
    /// A string.
    Text,
    /// A string, or a list of strings that are its lines.
    Lines,
    /// `left` or `right`. A komaster may also be `neither`.
    Player,
    /// One of the nine outcome classes.
    Outcome,
    /// `win`, `draw` or `loss`.
    Verdict,
    /// `<`, `=`, `>` or `||`.
    Order,
    /// A misère universe.
    Universe,
    /// A graph to play on.
    Graph,
    /// A list of these.
    List(&'static Type),
    /// Something else, by the name that a host gives its class, such as `"Thermograph"`.
    Other(&'static str),
    /// It depends on the call.
    Any,
}

impl Type {
    /// The name of the class, for a type that a host holds as an object with methods.
    ///
    /// ```
    /// use cgt_functions::Type;
    ///
    /// assert_eq!([Type::Graph, Type::Truth].map(Type::class), [Some("Graph"), None]);
    /// ```
    pub fn class(self) -> Option<&'static str> {
        match self {
            Type::Game => Some("Game"),
            Type::Universe => Some("Universe"),
            Type::Graph => Some("Graph"),
            Type::Other(class) => Some(class),
            _ => None,
        }
    }
}

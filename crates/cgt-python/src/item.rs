//! Something of the calculator's, held for Python.

use std::hash::{DefaultHasher, Hash, Hasher};

use cgt_calc::host::{self, View};
use cgt_calc::{Error, MAX_TEXT_BYTES, Reply};
use cgt_games::draw::Format;
use cgt_games::notation::{Spelling, respell};
use cgt_games::ruleset::{Edge, Figure, Owner, Vertex};
use cgt_games::surreal::Surreal;
use cgt_games::{AnyGame, BigInt, Dyadic, Print, Side, Signed};
use cgt_transfinite::{ExtendedGame, Transfinite};
use num_rational::BigRational;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::border::Fraction;
use crate::error::{DomainError, Result};
use crate::expression::{CALCULATOR, Native};
use crate::owners::Owners;
use crate::ruleset::Position;
use crate::table::Type;
use crate::work::run;

#[pyclass(frozen, module = "cgt_games._native")]
pub(crate) struct Item(pub host::Item, pub Owners);

impl From<host::Item> for Item {
    fn from(item: host::Item) -> Item {
        Item(item, Owners::default())
    }
}

impl From<AnyGame> for Item {
    fn from(game: AnyGame) -> Item {
        host::Item::from(game).into()
    }
}

impl From<ExtendedGame> for Item {
    fn from(game: ExtendedGame) -> Item {
        host::Item::from(game).into()
    }
}

impl Item {
    /// To be called on each item that was made from something with these owners.
    pub(crate) fn owned_by(mut self, py: Python<'_>, owners: &Owners) -> Item {
        self.adopt(py, owners);
        self
    }

    pub(crate) fn adopt(&mut self, py: Python<'_>, owners: &Owners) {
        if !self.game().is_ok_and(AnyGame::is_self_contained) {
            self.1 = owners.clone_ref(py);
        }
    }

    pub(crate) fn game(&self) -> Result<&AnyGame> {
        match self.0.view() {
            View::Game(game) => Ok(game),
            View::Transfinite(value) => Err(value.refusal()),
            _ => Err(Error::domain("expected a game")),
        }
    }

    fn transfinite(&self) -> Option<&Transfinite> {
        if let View::Transfinite(value) = self.0.view() { Some(value) } else { None }
    }

    pub(crate) fn extended(&self) -> Result<ExtendedGame> {
        match self.transfinite() {
            Some(value) => Ok(ExtendedGame::Transfinite(value.clone())),
            None => Ok(self.game()?.clone().into()),
        }
    }
}

pub(crate) fn ratio_of(value: &Transfinite) -> Option<BigRational> {
    value.as_number()?.to_rational()
}

pub(crate) fn number_of(game: &AnyGame) -> Result<Option<&'static Dyadic>> {
    Ok(game.loopy_value()?.to_short().and_then(|short| short.as_number()))
}

fn spelling_named(name: &str) -> Spelling {
    match name {
        "latex" => Spelling::Latex,
        "unicode" => Spelling::Unicode,
        _ => Spelling::Ascii,
    }
}

/// What two equal games have in common.
#[derive(IntoPyObject)]
enum HashKey {
    Number(Fraction),
    Other(u64),
}

#[pymethods]
impl Item {
    #[staticmethod]
    fn number(py: Python<'_>, numerator: BigInt, denominator: BigInt) -> PyResult<Item> {
        let ratio = BigRational::new_raw(numerator, denominator);
        run(py, || {
            Ok(match Dyadic::try_from(&ratio) {
                Ok(dyadic) => AnyGame::from(dyadic).into(),
                Err(_) => ExtendedGame::from(Surreal::term(Surreal::ZERO, ratio)?).into(),
            })
        })
    }

    #[staticmethod]
    fn string(text: &str) -> Item {
        host::Item::from(text).into()
    }

    #[staticmethod]
    fn truth(truth: bool) -> Item {
        host::Item::from(truth).into()
    }

    /// The word with this name, such as `left`, if there is one.
    #[staticmethod]
    fn named(name: &str) -> Option<Item> {
        host::Item::word(name).map(Item::from)
    }

    /// An edge is two indices into `names`.
    #[staticmethod]
    fn graph(py: Python<'_>, names: Vec<String>, edges: Vec<[usize; 2]>) -> PyResult<Item> {
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        run(py, || Ok(host::Item::from(host::Graph::with_names(&names, &edges)?).into()))
    }

    #[staticmethod]
    fn list(py: Python<'_>, members: Vec<Bound<'_, Item>>) -> Item {
        let owners = Owners::union(py, members.iter().map(|member| &member.get().1));
        Item(members.iter().map(|member| member.get().0.clone()).collect(), owners)
    }

    #[staticmethod]
    fn braces(
        py: Python<'_>,
        left: Vec<Bound<'_, Item>>,
        right: Vec<Bound<'_, Item>>,
    ) -> PyResult<Item> {
        let [left, right] =
            [&left, &right].map(|side| side.iter().map(Bound::get).collect::<Vec<_>>());
        let games = |side: Vec<&Item>| -> Result<Side<_>> {
            side.into_iter().map(Item::extended).collect()
        };
        let owners = Owners::union(py, left.iter().chain(&right).map(|option| &option.1));
        let game = run(py, || ExtendedGame::braces([games(left)?, games(right)?]))?;
        Ok(Item::from(game).owned_by(py, &owners))
    }

    #[staticmethod]
    fn from_json(py: Python<'_>, text: &str) -> PyResult<Item> {
        run(py, || {
            let game = serde_json::from_str::<AnyGame>(text);
            // Serde passes on only the text of an error, so a limit is asked for again.
            cgt_games::limits::poll()?;
            Ok(game.map_err(|error| Error::domain(error.to_string()))?.into())
        })
    }

    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        run(py, || {
            let saved = self.game()?.to_saved()?;
            serde_json::to_string(&saved).map_err(|error| Error::domain(error.to_string()))
        })
    }

    /// The name of the class that holds it in Python, unless Python has it as one of its own.
    #[getter]
    fn class_name(&self) -> Option<&'static str> {
        match self.0.view() {
            View::Game(_) | View::Transfinite(_) => Some("Game"),
            View::List | View::Family => Some("Family"),
            View::Other(class) => Some(class),
            _ => None,
        }
    }

    /// What a message calls it, such as `a thermograph`.
    #[getter]
    fn description(&self) -> String {
        self.0.description()
    }

    /// The same as Python's own object, as far as there is one. Its games are given as `leaves`.
    fn native(&self, py: Python<'_>, leaves: Type) -> PyResult<Native> {
        let mut native = run(py, || Native::new(self.0.clone(), leaves, 0))?;
        native.adopt(py, &self.1);
        Ok(native)
    }

    fn negative(&self, py: Python<'_>) -> PyResult<Item> {
        Ok(Item::from(run(py, || Ok(self.extended()?.negative()))?).owned_by(py, &self.1))
    }

    #[getter]
    fn word(&self) -> Option<&str> {
        if let View::Word(word) = self.0.view() { Some(word) } else { None }
    }

    fn member_count(&self, py: Python<'_>) -> PyResult<Option<BigInt>> {
        run(py, || Ok(self.0.member_count()))
    }

    /// What the calculator prints, in `ascii`, `unicode` or `latex`, and its remark on that.
    fn text(&self, py: Python<'_>, spelling: &str) -> PyResult<(String, Option<String>)> {
        run(py, || {
            let Reply { result, note, .. } = CALCULATOR.text(&self.0);
            Ok((respell(&result?, spelling_named(spelling)), note))
        })
    }

    /// What to type for this very form.
    fn expression(&self, py: Python<'_>) -> PyResult<String> {
        run(py, || match self.transfinite() {
            // It has no other way to be pickled, and its size is bounded.
            Some(value) => value.to_text(usize::MAX),
            None => self.game()?.expression(MAX_TEXT_BYTES),
        })
    }

    fn is_marked_as_form(&self) -> bool {
        self.game().is_ok_and(AnyGame::is_marked_as_form)
    }

    fn stands_for_form(&self) -> bool {
        self.game().is_ok_and(AnyGame::stands_for_form)
    }

    /// Whether the two are one form. A value `g & h` has none, and is only like an equal such value.
    fn is_same_form(&self, py: Python<'_>, other: &Item) -> PyResult<bool> {
        run(py, || {
            if self.transfinite().or(other.transfinite()).is_some() {
                return Ok(self.transfinite() == other.transfinite());
            }
            let (g, h) = (self.game()?, other.game()?);
            Ok(match (g.with_form().is_ok(), h.with_form().is_ok()) {
                (true, true) => g.is_identical_to(h)?,
                (false, false) => g.is_at_least(h)? && h.is_at_least(g)?,
                _ => false,
            })
        })
    }

    /// The lines that a notebook shows, whether they are all, and the calculator's remark on them.
    fn abridged(
        &self,
        py: Python<'_>,
        spelling: &str,
    ) -> PyResult<(Vec<String>, bool, Option<String>)> {
        run(py, || {
            let Reply { result, note, .. } = CALCULATOR.abridged(&self.0, spelling_named(spelling));
            result.map(|shown| (shown.lines, shown.is_whole, note))
        })
    }

    /// Whether it is a position on a board or a graph, of a ruleset that is built in.
    fn is_board(&self, py: Python<'_>) -> PyResult<bool> {
        run(py, || {
            Ok(self.game().is_ok_and(|g| !matches!(g.figure(), None | Some(Figure::Heaps(_)))))
        })
    }

    /// The terms that a picture of this game may show side by side, each with whether it is subtracted.
    fn terms_to_draw(&self, py: Python<'_>) -> PyResult<Vec<(Item, bool)>> {
        let terms = run(py, || Ok(self.game().map(AnyGame::terms_to_draw).unwrap_or_default()))?;
        let held = |term: Signed<&AnyGame>| {
            (
                Item::from(term.unsigned().clone()).owned_by(py, &self.1),
                matches!(term, Signed::Minus(_)),
            )
        };
        Ok(terms.into_iter().map(held).collect())
    }

    /// The picture of such terms, in which the text of a board may stand for a game.
    #[staticmethod]
    fn drawn_sum(py: Python<'_>, terms: Vec<(Bound<'_, Item>, bool)>) -> PyResult<Item> {
        let terms: Vec<_> = terms.iter().map(|(term, is_minus)| (term.get(), *is_minus)).collect();
        let drawn = |&(term, is_minus): &(&Item, bool)| {
            let picture = term
                .game()
                .map_or_else(|_| CALCULATOR.picture(&term.0), AnyGame::picture_as_term)?;
            Ok(if is_minus { Signed::Minus(picture) } else { Signed::Plus(picture) })
        };
        run(py, || {
            let sum = host::Picture::sum(&terms.iter().map(drawn).collect::<Result<Vec<_>>>()?)?;
            Ok(host::Item::from(sum).into())
        })
    }

    /// The picture of a graph. Each vertex has a name, and each edge two indices, before its owner.
    #[staticmethod]
    fn drawn_graph(
        py: Python<'_>,
        vertices: Vec<(String, Option<String>)>,
        edges: Vec<(usize, usize, Option<String>)>,
    ) -> PyResult<Item> {
        let owner = |word: Option<String>| {
            word.map(|word| match &*word {
                "left" => Owner::Left,
                "right" => Owner::Right,
                _ => Owner::Either,
            })
        };
        let vertices = vertices.into_iter().map(|(name, word)| Vertex::new(name, owner(word)));
        let edges = edges.into_iter().map(|(a, b, word)| Edge::new([a, b], owner(word)));
        let figure = Figure::graph(vertices, edges, None);
        run(py, || Ok(host::Item::from(host::Picture::figure(&figure)?).into()))
    }

    /// The picture, in the format that a file with this name has.
    #[pyo3(signature = (file_name, scale = 1.0))]
    fn picture(&self, py: Python<'_>, file_name: &str, scale: f64) -> PyResult<String> {
        let format = Format::from_path(file_name).ok_or_else(|| {
            DomainError::new_err(format!("`{file_name}` must end in .svg, .dot or .tex"))
        })?;
        run(py, || Ok(CALCULATOR.picture(&self.0)?.with_scale(scale)?.render(format)))
    }

    fn hash_key(&self, py: Python<'_>) -> PyResult<HashKey> {
        run(py, || {
            let mut hasher = DefaultHasher::new();
            if let Some(value) = self.transfinite() {
                value.hash(&mut hasher);
                let number = ratio_of(value).map(|ratio| HashKey::Number(Fraction(ratio)));
                return Ok(number.unwrap_or(HashKey::Other(hasher.finish())));
            }
            let game = self.game()?;
            match number_of(game) {
                Ok(Some(number)) => return Ok(HashKey::Number(Fraction(number.into()))),
                Ok(None) => AnyGame::from(game.loopy_value()?).printed()?.hash(&mut hasher),
                // A form with a tombstone has no value.
                Err(error) if error.limit().is_none() && game.stands_for_form() => {
                    game.form()?.hash(&mut hasher);
                }
                Err(error) => return Err(error),
            }
            Ok(HashKey::Other(hasher.finish()))
        })
    }

    /// The functions of the ruleset and the position, if this is one of a ruleset in Python.
    fn origin(&self, py: Python<'_>) -> PyResult<Option<(Py<PyAny>, Py<PyAny>)>> {
        let position = self.game().ok().and_then(AnyGame::position::<Position>);
        position.map(|position| position.origin(py)).transpose()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        self.1.traverse(&visit)
    }
}

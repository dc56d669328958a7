//! A ruleset that is written in Python, as a [`Game`].

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_games::ruleset::MoveName;
use cgt_games::{Game, KnownValue, Player, Signed};
use pyo3::intern;
use pyo3::prelude::*;

use crate::border::{call, in_python};
use crate::positions::{Answer, Edge, Hints, Node, Packed, Question};
use crate::work::count_positions;

#[derive(Clone)]
pub(crate) struct Position {
    /// Its node, or that of its parent if it is an `option`.
    anchor: Arc<Node>,
    /// The position itself, if it was listed packed and may have no node yet.
    option: Option<Packed>,
    /// The [key](Game::move_key) of the move that led here. It is no part of the position.
    move_key: u64,
    /// Not in plain play, against which the hints are tried.
    takes_hints: bool,
}

impl Position {
    pub(crate) fn hinted(node: Arc<Node>) -> Position {
        Position { anchor: node, option: None, move_key: 0, takes_hints: true }
    }

    pub(crate) fn plain(node: Arc<Node>) -> Position {
        Position { anchor: node, option: None, move_key: 0, takes_hints: false }
    }

    pub(crate) fn origin(&self, py: Python<'_>) -> PyResult<(Py<PyAny>, Py<PyAny>)> {
        let functions = self.anchor.shared.owner(py)?.get().functions.clone_ref(py);
        let object =
            self.option.map_or_else(|| self.anchor.object(py), |option| option.unpacked(py))?;
        Ok((functions, object.unbind()))
    }

    pub(crate) fn name(&self) -> Option<String> {
        in_python(|py| {
            let (functions, position) = self.origin(py)?;
            call(&functions.bind(py).getattr(intern!(py, "name_of"))?, (position,))?.extract()
        })
    }

    /// The names of the `Move`s that lead to `option`.
    pub(crate) fn move_names(&self, player: Player, option: &Position) -> Vec<MoveName> {
        let Answer::Positions(edges) = self.moves_of(player) else { return Vec::new() };
        let mut names = Vec::new();
        for edge in edges.iter().filter(|edge| Arc::ptr_eq(&edge.node, &option.anchor)) {
            let name = edge.name.as_ref().map(|name| MoveName::new(&name.text, []));
            names.extend(name.filter(|name| !names.contains(name)));
        }
        names
    }

    fn has(&self, hint: fn(&Hints) -> bool) -> bool {
        self.takes_hints && hint(&self.anchor.shared.hints)
    }

    fn packed(&self) -> Option<Packed> {
        self.option.or_else(|| self.anchor.packed())
    }

    fn answer(&self, question: Question) -> Answer {
        let Some(option) = self.option else { return self.anchor.answer(question) };
        let (node, is_new) = self.anchor.shared.node_of(option);
        count_positions(is_new.into());
        node.answer(question)
    }

    fn moves_of(&self, player: Player) -> Answer {
        self.answer(Question::Moves(if self.is_impartial() { Player::Left } else { player }))
    }

    /// The parts that this hint gives, or with none the position itself.
    fn split_by(&self, hint: Option<Question>) -> impl Iterator<Item = Position> {
        let parts = hint.map(|hint| match self.answer(hint) {
            Answer::Positions(parts) => parts,
            _ => unreachable!("parts are never packed"),
        });
        (0..parts.as_ref().map_or(1, |parts| parts.len())).map(move |index| match &parts {
            Some(parts) => Position::hinted(parts[index].node.clone()),
            None => self.clone(),
        })
    }
}

/// The nodes keep the answers of the user's functions, so the solver need not.
impl Game for Position {
    const STAYS_ON_THREAD: bool = true;
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Position> {
        let (answer, own, takes_hints) = (self.moves_of(player), self.packed(), self.takes_hints);
        (0..).map_while(move |place: usize| {
            let (anchor, option, change) = match &answer {
                Answer::Packed(options) => {
                    let option = *options.get(place)?;
                    (&self.anchor, Some(option), own.map_or(0, |own| own.change_to(option)))
                }
                Answer::Positions(edges) => {
                    let Edge { node, name } = edges.get(place)?;
                    let change = match (name, own, node.packed()) {
                        (Some(name), ..) => name.hash,
                        (_, Some(own), Some(option)) => own.change_to(option),
                        _ => node.signature.wrapping_sub(self.anchor.signature),
                    };
                    (node, None, change)
                }
                _ => unreachable!("moves lead to positions"),
            };
            let move_key = if change == 0 { place as u64 } else { change };
            Some(Position { anchor: anchor.clone(), option, move_key, takes_hints })
        })
    }

    fn move_key(&self, option: &Position) -> Option<u64> {
        Some(option.move_key)
    }

    fn is_impartial(&self) -> bool {
        self.has(|hints| hints.impartial)
    }

    fn parts(&self) -> impl Iterator<Item = Position> {
        self.split_by(self.has(|hints| hints.parts).then_some(Question::Parts))
    }

    fn normal_play_parts(&self) -> impl Iterator<Item = Position> {
        self.split_by(self.anchor.shared.hints.for_normal_play_parts().filter(|_| self.takes_hints))
    }

    fn pays_to_split(&self) -> Option<bool> {
        Some(self.has(|hints| hints.for_normal_play_parts().is_some()))
    }

    fn representative(&self) -> Signed<Position> {
        match self.has(|hints| hints.representative).then(|| self.answer(Question::Representative))
        {
            Some(Answer::Image(image, true)) => Signed::Minus(Position::hinted(image)),
            Some(Answer::Image(image, false)) => Signed::Plus(Position::hinted(image)),
            _ => Signed::Plus(self.clone()),
        }
    }

    fn known_value(&self) -> Option<KnownValue> {
        match self.has(|hints| hints.known_value).then(|| self.answer(Question::KnownValue))? {
            Answer::Value(value) => value.as_deref().copied(),
            _ => None,
        }
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        match self.has(|hints| hints.estimate).then(|| self.answer(Question::Estimate(player)))? {
            Answer::Estimate(estimate) => estimate,
            _ => None,
        }
    }
}

impl Hints {
    /// The question by which a position is split in normal play.
    pub(crate) fn for_normal_play_parts(&self) -> Option<Question> {
        let own = self.normal_play_parts.then_some(Question::NormalPlayParts);
        own.or(self.parts.then_some(Question::Parts))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        let is_same = match (self.packed(), other.packed()) {
            (None, None) => self.anchor.number == other.anchor.number,
            (own, others) => own == others,
        };
        is_same
            && self.takes_hints == other.takes_hints
            && Arc::ptr_eq(&self.anchor.shared, &other.anchor.shared)
    }
}

impl Eq for Position {}

/// It is complete within one ruleset, and each ruleset has a solver of its own.
impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [kind, low, high] = self.packed().map_or([0, self.anchor.number, 0], Packed::words);
        state.write_u64(kind << 1 | u64::from(self.takes_hints));
        state.write_u64(low);
        if kind > 1 {
            state.write_u64(high);
        }
    }
}

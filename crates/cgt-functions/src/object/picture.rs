//! Which picture a result has.

use std::sync::Arc;

use cgt_core::{Error, Result, limits};
use cgt_draw::{BigRational, Figure, Label, Picture};
use cgt_games::AnyGame;
use cgt_games::ko::Thermograph;
use itertools::Itertools;

use super::{List, Object, Thing, outputs};
use crate::{MAX_TEXT_BYTES, Type};

const DRAWABLE: &str = "a game, a board, a graph, `thermograph(g)`, `thermographs(list)`, `hasse(list)`, or a list of boards or of numbers";
/// More than any picture takes. A longer list is not read to its end.
const MOST_MEMBERS: usize = 100_001;
const MOST_BOARDS: usize = 2000;

pub fn picture(object: &Object) -> Result<Picture> {
    match object {
        Object::Game(game) => Ok(game.picture()?),
        Object::Text(board) => Ok(Picture::board(board)?),
        Object::Graph(graph) => Picture::figure(&graph.figure()),
        Object::Thermograph(thermograph) => Ok(Picture::ko_thermograph(thermograph)?),
        Object::Hasse(hasse) => hasse.picture(),
        Object::Other(thing) if let Some(picture) = thing.picture() => picture,
        Object::List(list) => picture_of_list(list),
        other => Err(other.mismatch(DRAWABLE)),
    }
}

/// Boards stand side by side, thermographs share their axes, and numbers or nimbers are plotted.
fn picture_of_list(list: &List) -> Result<Picture> {
    let members: Vec<_> = list.members().take(MOST_MEMBERS).try_collect()?;
    if members.iter().any(shows_board) {
        if members.len() > MOST_BOARDS {
            return Err(Error::too_large(format!(
                "the picture is too large: it would have more than {MOST_BOARDS} boards"
            )));
        }
        let drawn = |member: &Object| match member {
            Object::Game(game) if !shows_board(member) => game.picture_as_term(),
            _ => limits::descend(|| picture(member)),
        };
        return Picture::list(&members.iter().map(drawn).collect::<Result<Vec<_>>>()?);
    }
    let (mut thermographs, mut terms) = (Vec::new(), Vec::new());
    for (number, member) in (1..).zip(&members) {
        match member {
            Object::Thermograph(own) if terms.is_empty() => {
                let name =
                    format!("{number}: mean {}, temperature {}", own.mean(), own.temperature());
                thermographs.push((name.into(), Thermograph::clone(own)));
            }
            Object::Game(game) if thermographs.is_empty() => terms.push(term(game)?),
            Object::Transfinite(value)
                if thermographs.is_empty()
                    && let Some(ratio) = value.as_number().and_then(|x| x.to_rational()) =>
            {
                terms.push(ratio)
            }
            _ => return Err(Error::domain(format!("expected {DRAWABLE}, but found another list"))),
        }
    }
    if terms.is_empty() {
        Picture::ko_thermographs(&thermographs)
    } else {
        Picture::plot_fractions(&terms)
    }
}

/// Heaps do not count, since a list of them is drawn for its values.
fn shows_board(object: &Object) -> bool {
    match object {
        Object::Game(game) => {
            let mut figures =
                game.terms_to_draw().into_iter().filter_map(|term| term.unsigned().figure());
            figures.any(|figure| !matches!(figure, Figure::Heaps(_)))
        }
        Object::Other(thing) => thing.class() == Drawn::CLASS,
        _ => matches!(object, Object::Text(_) | Object::Graph(_)),
    }
}

fn term(game: &AnyGame) -> Result<BigRational> {
    let value = game.value()?;
    let size = value.as_nimber().map(|size| BigRational::from_integer(size.clone().into()));
    size.or_else(|| value.as_number().map(BigRational::from)).ok_or_else(|| {
        Error::domain(
            "only a list of numbers or nimbers is plotted: \
             for other games draw `hasse(list)` or `thermographs(list)`",
        )
    })
}

/// A picture that a host has made, such as that of a position in a ruleset of its own.
pub struct Drawn(pub Picture);

impl Drawn {
    const CLASS: &str = "Picture";
}

impl Thing for Drawn {
    fn description(&self) -> &'static str {
        "a picture"
    }

    fn class(&self) -> &'static str {
        Drawn::CLASS
    }

    fn text(&self) -> Result<String> {
        Err(Error::domain("a picture has no text"))
    }

    fn picture(&self) -> Option<Result<Picture>> {
        Some(Ok(self.0.clone()))
    }
}

/// Games whose thermographs are drawn together.
pub(crate) struct Thermographs {
    games: Vec<AnyGame>,
    names: Option<Vec<Arc<str>>>,
}

outputs! {
    Thermographs: Type::Other("Thermographs"), |own| Object::Other(Arc::new(own));
}

impl Thermographs {
    pub(crate) fn new(games: Vec<AnyGame>, names: Option<Vec<Arc<str>>>) -> Result<Thermographs> {
        match names.as_ref().map(Vec::len).filter(|&count| count != games.len()) {
            Some(count) => Err(Error::domain(format!(
                "expected a name for each game: {}, not {count}",
                games.len()
            ))),
            None => Ok(Thermographs { games, names }),
        }
    }
}

impl Thing for Thermographs {
    fn description(&self) -> &'static str {
        "thermographs"
    }

    fn class(&self) -> &'static str {
        "Thermographs"
    }

    fn text(&self) -> Result<String> {
        let games: Vec<_> =
            self.games.iter().map(|game| game.expression(MAX_TEXT_BYTES)).try_collect()?;
        let names = self.names.clone().map(|names| Object::from(names).text()).transpose()?;
        let names = names.map(|names| format!(", {names}")).unwrap_or_default();
        Ok(format!("thermographs([{}]{names})", games.join(", ")))
    }

    fn picture(&self) -> Option<Result<Picture>> {
        let named = |(index, game): (usize, &AnyGame)| -> Result<_> {
            let thermograph = game.common_thermograph()?;
            let label = match &self.names {
                Some(names) => Label::text(&names[index]),
                None => game
                    .expression(MAX_TEXT_BYTES)
                    .map_or("…".into(), |text| Label::notation(&text)),
            };
            Ok((label, thermograph))
        };
        let named: Result<Vec<_>> = self.games.iter().enumerate().map(named).collect();
        Some(named.and_then(|named| Picture::ko_thermographs(&named)))
    }
}

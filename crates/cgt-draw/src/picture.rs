//! The public face of the crate: make a picture, then write it.

use std::cmp::Ordering;

use cgt_core::Game;
use cgt_short::Thermograph;

use crate::diagram::Diagram;
use crate::formats::{dot, svg, tikz};
use crate::scene::Scene;
use crate::{Error, Format, Label, kinds, layers};

/// A picture that has been laid out, and can be [rendered](Picture::render) in any [`Format`].
///
/// None is larger than 20,000 pixels on a side. Making one heeds the
/// [limits](cgt_core::limits) of the scope that it is made in.
#[derive(Clone, Debug)]
pub struct Picture {
    scene: Scene,
    /// What the scene was laid out from, if Graphviz can do that for itself.
    diagram: Option<Diagram>,
}

impl Picture {
    /// A thermograph, with the exact value and temperature of each corner on its axes.
    ///
    /// A number of more than 12 characters gets a name there, and is written out below.
    ///
    /// # Errors
    /// If there are more than 200 corners, or the long numbers take more than 20,000 digits.
    pub fn thermograph(thermograph: &Thermograph) -> Result<Picture, Error> {
        Picture::new(kinds::thermograph::scene(thermograph)?, None)
    }

    /// The positions of a game, once each, and the moves between them.
    ///
    /// Left's moves are solid with full heads, and Right's dashed with hollow ones. The start has
    /// a heavy frame, and a tombstone is a black square at the end of its player's arrow.
    ///
    /// ```
    /// use cgt_core::{Game, Player};
    /// use cgt_draw::{Format, Picture};
    ///
    /// /// A token on a ring, which Left moves on and Right moves back.
    /// #[derive(Clone, PartialEq, Eq, Hash)]
    /// struct Ring(u8);
    ///
    /// impl Game for Ring {
    ///     fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
    ///         std::iter::once(Ring((self.0 + [1, 2][player]) % 3))
    ///     }
    /// }
    ///
    /// let picture = Picture::game(&Ring(0), |ring| format!("at {}", ring.0))?;
    /// assert_eq!(picture.render(Format::Dot).matches("->").count(), 6);
    /// # Ok::<(), cgt_draw::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than 500 positions or 3,000 moves, or the layout is too large.
    pub fn game<G: Game, L: Into<Label>>(
        game: &G,
        mut label: impl FnMut(&G) -> L,
    ) -> Result<Picture, Error> {
        Picture::of_diagram(kinds::game::diagram(game, |position| label(position).into())?)
    }

    /// A board or a strip, with its rows from the top, between `|` or line breaks.
    ///
    /// | Symbol, in either case | Cell |
    /// |---|---|
    /// | `.`, `#` | free, filled |
    /// | `x`, `o` | a stone of Left's, of Right's |
    /// | `t`, `f` | a toad, a frog |
    /// | `l`, `r`, `e` | a domino of Left's, of Right's, of either's |
    ///
    /// # Errors
    /// If the board is empty or ragged, holds another symbol, or has more than 10,000 cells.
    pub fn board(position: &str) -> Result<Picture, Error> {
        Picture::new(kinds::board::scene(position)?, None)
    }

    /// The Hasse diagram of `items` under the partial order `compare`, with the greater above.
    ///
    /// Equal items share a node, which shows up to three different labels, as in `a = b`.
    ///
    /// # Errors
    /// If there are no items, if `compare` is found not to be transitive, or if there are more
    /// than 500 nodes or 3,000 edges, or the layout is too large.
    pub fn hasse<T, L: Into<Label>>(
        items: &[T],
        mut label: impl FnMut(&T) -> L,
        compare: impl FnMut(&T, &T) -> Option<Ordering>,
    ) -> Result<Picture, Error> {
        Picture::of_diagram(kinds::hasse::diagram(items, |item| label(item).into(), compare)?)
    }

    /// The text of a file that holds the picture.
    pub fn render(&self, format: Format) -> String {
        let mut out = String::new();
        let written = match (format, &self.diagram) {
            (Format::Svg, _) => svg::write(&mut out, &self.scene),
            (Format::Tikz, _) => tikz::write(&mut out, &self.scene),
            (Format::Dot, Some(diagram)) => dot::write_diagram(&mut out, diagram),
            (Format::Dot, None) => dot::write_scene(&mut out, &self.scene),
        };
        written.expect("a string takes any text");
        out
    }

    fn of_diagram(diagram: Diagram) -> Result<Picture, Error> {
        Picture::new(layers::lay_out(&diagram)?, Some(diagram))
    }

    fn new(scene: Scene, diagram: Option<Diagram>) -> Result<Picture, Error> {
        scene.check_size()?;
        Ok(Picture { scene, diagram })
    }
}

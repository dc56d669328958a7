//! Hackenbush. A picture is the sum of the pieces that meet only at the ground. With no green edge
//! its value is a number, and with only green ones a nimber.

mod bush;
mod links;
mod principles;
mod walk;

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use cgt_core::ruleset::{Cell, Figure, Owner, Ruleset, Symbol};
use cgt_core::{Game, KnownValue, ParseError, Player, ShortGame, Signed};
use cgt_formats::Reading;
use either::Either;

use self::bush::{Bush, GREEN};
use crate::boards::lead;
use crate::grid::{Cells, boxed, boxed_from_grid};
use crate::strip::{Strip, columns, owner};
use crate::text::known_by_text;

const COLOURS: &[Symbol] = &[
    Symbol::new('e', "either's edge", Cell::Domino(Owner::Either), 3),
    Symbol::new('r', "Right's edge", Cell::Domino(Owner::Right), 2),
    Symbol::new('l', "Left's edge", Cell::Domino(Owner::Left), 1),
];

/// A position of Hackenbush: a player cuts an edge, and whatever is no longer joined to the ground
/// goes with it.
///
/// `l` marks an edge that Left may cut, `r` one for Right, and `e` one for either. The text is a
/// stalk from the ground up, as in `lre`, or a list of edges, as in `0-1:l, 1-2:r, 1-3:e`. The
/// ground is vertex 0, and each edge must be joined to it. Loops and repeated edges are allowed.
/// Vertices keep their names if all are numbers, and are numbered if not.
///
/// ```
/// use cgt_rulesets::{Game, Hackenbush, Player};
///
/// let tree: Hackenbush = "0-1:l, 1-2:l, 1-3:r, 3-4:l".parse()?;
/// assert_eq!(tree.moves(Player::Right).collect::<Vec<_>>(), ["ll".parse()?]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hackenbush(Shape);

/// The path 0, 1, 2 and so on is always a `Stalk`, so equal positions are stored alike.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    Stalk(Strip),
    Bush(Bush),
}

impl Hackenbush {
    /// Reads a list of edges that [`str::parse`] would find doubtful, as
    /// [`Graph::read`](crate::Graph::read) does.
    ///
    /// # Errors
    /// If the text does not fit `reading`, or if an edge has no colour or no way to the ground.
    pub fn read(text: &str, reading: Reading) -> Result<Self, ParseError> {
        Bush::read(text, reading).map(Hackenbush::of_bush)
    }

    fn of_stalk(stalk: Strip) -> Self {
        Hackenbush(Shape::Stalk(stalk))
    }

    fn of_bush(bush: Bush) -> Self {
        Hackenbush(bush.to_stalk().map_or(Shape::Bush(bush), Shape::Stalk))
    }

    /// How many edges there are of each colour, by its code: in all, and at the ground.
    fn edge_counts(&self) -> [[usize; 4]; 2] {
        let [mut all, mut grounded] = [[0; 4]; 2];
        let mut count = |colour: u8, is_grounded: bool| {
            all[usize::from(colour)] += 1;
            grounded[usize::from(colour)] += usize::from(is_grounded);
        };
        match &self.0 {
            Shape::Stalk(stalk) => {
                stalk
                    .codes()
                    .into_iter()
                    .zip(0..)
                    .for_each(|(colour, base)| count(colour, base == 0));
            }
            Shape::Bush(bush) => {
                bush.0.iter().for_each(|edge| count(edge.colour, edge.ends[0] == 0))
            }
        }
        [all, grounded]
    }

    /// To cut one's own edge is to throw away a positive game, if it is all that holds it up. So
    /// where a cut at a higher edge is possible, that is better, and `skip_dominated` keeps only it.
    fn cuts(&self, player: Player, skip_dominated: bool) -> impl Iterator<Item = Self> {
        match &self.0 {
            Shape::Stalk(stalk) => {
                let stalks = boxed_from_grid!(stalk, |grid| {
                    let (own, shared) = (Clone::clone(&grid.planes[player]), grid.free());
                    let top = own.places().last().map(|(_, height)| height);
                    let (cuts, top) = if skip_dominated { (shared, top) } else { (own, None) };
                    columns(cuts).chain(top).map(move |height| grid.slice(0..height))
                });
                boxed(stalks.map(Hackenbush::of_stalk))
            }
            Shape::Bush(bush) => boxed(bush.cuts(player, skip_dominated).map(Hackenbush::of_bush)),
        }
    }
}

impl Ruleset for Hackenbush {
    const NAME: &str = "hackenbush";
    const PARAMETERS: &str = "edges";
    const HELP: &str =
        "A player cuts an edge of a stalk like `\"lre\"`, or of a graph that stands on vertex 0.";
    const EXAMPLE: (&str, &str) = ("hackenbush(\"0-1:l, 1-2:l, 1-3:r, 3-4:l\")", "3/2");
    const SYMBOLS: &[Symbol] = COLOURS;

    fn figure(&self) -> Option<Figure> {
        Some(match &self.0 {
            Shape::Stalk(stalk) => Bush::of_stalk(stalk).figure(),
            Shape::Bush(bush) => bush.figure(),
        })
    }
}

impl Game for Hackenbush {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.cuts(player, false)
    }

    fn is_impartial(&self) -> bool {
        match &self.0 {
            Shape::Stalk(stalk) => stalk.has_equal_planes(),
            Shape::Bush(bush) => bush.is_green(),
        }
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        match &self.0 {
            Shape::Stalk(_) => Either::Left(std::iter::once(self.clone())),
            Shape::Bush(bush) => {
                Either::Right(bush::parts(&bush.0).into_iter().map(Hackenbush::of_bush))
            }
        }
    }

    fn representative(&self) -> Signed<Self> {
        match &self.0 {
            Shape::Stalk(stalk) => stalk.or_negative(false, Hackenbush::of_stalk),
            Shape::Bush(bush) => match bush.lesser_negative() {
                Some(negative) => Signed::Minus(Hackenbush(Shape::Bush(negative))),
                None => Signed::Plus(self.clone()),
            },
        }
    }

    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.cuts(player, true)
    }

    fn normal_play_parts(&self) -> impl Iterator<Item = Self> {
        match &self.0 {
            Shape::Stalk(_) => Either::Left(std::iter::once(self.clone())),
            Shape::Bush(bush) => {
                Either::Right(bush::parts(&bush.simplified()).into_iter().map(Hackenbush::of_bush))
            }
        }
    }

    fn known_value(&self) -> Option<KnownValue> {
        let Shape::Stalk(stalk) = &self.0 else { return None };
        stalk.has_equal_planes().then(|| KnownValue::Nimber(stalk.size().columns as u64))
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        let [all, grounded] = self.edge_counts();
        let worth = |side: Player| (all[[1, 2][side]] + 3 * grounded[[1, 2][side]]) as f32 / 4.0;
        // With green edges, counting moves is the better guide.
        (all[usize::from(GREEN)] == 0).then(|| worth(player) - worth(-player))
    }

    /// If the opponent has no edge of her own at the ground, the picture is positive or infinitesimal.
    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        let [all, grounded] = self.edge_counts();
        let ([own, other], green) =
            ([player, -player].map(|side| [1, 2][side]), usize::from(GREEN));
        (first != player).then(|| match (grounded[other], grounded[green]) {
            (0, 0) => Some(0),
            (0, _) => Some(-1),
            _ => lead(grounded[own], all[other] + all[green]),
        })?
    }

    /// The search of sums simplifies each option, which only pays in a large picture.
    fn pays_to_split(&self) -> Option<bool> {
        const FEW_EDGES: usize = 30;
        Some(!matches!(&self.0, Shape::Bush(bush) if bush.0.len() <= FEW_EDGES && !bush.is_green()))
    }

    /// With no green edge, a player is rid of her share just when her edges at the ground are gone, and
    /// only she can take those away.
    fn known_strides(&self) -> Option<[usize; 2]> {
        let [all, [_, left, right, _]] = self.edge_counts();
        (all[usize::from(GREEN)] == 0).then_some([left, right])
    }

    fn as_ordinal_sum(&self) -> Option<(KnownValue, Self)> {
        let Shape::Bush(bush) = &self.0 else { return None };
        let (colour, branch) = bush.on_trunk()?;
        let trunk = match owner(colour)? {
            Owner::Left => KnownValue::integer(1),
            Owner::Right => KnownValue::integer(-1),
            Owner::Either => KnownValue::Nimber(1),
        };
        Some((trunk, Hackenbush::of_bush(branch)))
    }
}

impl ShortGame for Hackenbush {}

impl FromStr for Hackenbush {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.contains(|c: char| c.is_ascii_digit() || "-:".contains(c)) {
            true => Hackenbush::read(text, Reading::default()),
            false => Strip::read_strip(text, COLOURS).map(Hackenbush::of_stalk),
        }
    }
}

impl Display for Hackenbush {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Shape::Stalk(stalk) => stalk.write(f, COLOURS),
            Shape::Bush(bush) => bush.fmt(f),
        }
    }
}

known_by_text!(Hackenbush);

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Hackenbush {
    fn arbitrary(g: &mut quickcheck::Gen) -> Self {
        use crate::arbitrary::{strip, up_to};
        let colours = strip(COLOURS, g);
        let mut highest = 0;
        let edges = colours.chars().map(|colour| {
            let base = up_to(highest, g).max(up_to(highest, g));
            let closes_cycle = up_to(3, g) == 0;
            highest += usize::from(!closes_cycle);
            format!("{base}-{}:{colour}", if closes_cycle { up_to(highest, g) } else { highest })
        });
        let edges = edges.collect::<Vec<_>>().join(", ");
        let text = if up_to(3, g) == 0 { colours } else { edges };
        text.parse().expect("each edge starts on the ground or on an earlier edge")
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        crate::arbitrary::options(self)
    }
}

//! The positions of the terms of a sum, each less its mean, in fixed point.
//!
//! Positions that differ by a number become one node, so more lines of play meet.

use cgt_core::arrange::Arrange;
use cgt_core::{Player, limits};
use cgt_dyadic::Dyadic;
use rustc_hash::FxHashMap;

use super::play::Precision;
use super::seen_by;
use crate::Value;

/// The node of all numbers.
pub(super) const NUMBER: usize = 0;
/// No gain or temperature reaches this in fixed point, so a few of them can be added.
const GREATEST: i64 = 1 << 56;

pub(super) struct Move {
    /// What it adds to the mean, in favour of the mover.
    pub gain: i64,
    pub to: usize,
    /// The option in the [value](Node::value) of its node.
    pub option: Value,
    /// Found when it is first needed.
    pub incentive: Option<Value>,
}

pub(super) struct Node {
    /// One of the positions that it stands for, and the mean of that.
    pub value: Value,
    pub mean: Dyadic,
    pub temperature: i64,
    /// The greatest gain is first.
    pub moves: [Vec<Move>; 2],
    pub negative: Option<usize>,
    /// The size of its game tree.
    pub weight: u32,
    /// The key of a sum is the sum of the codes of its terms.
    pub code: u128,
}

pub(super) struct Nodes {
    pub list: Vec<Node>,
    /// The node of each term.
    pub terms: Vec<usize>,
    /// The mean of the sum.
    pub mean: Dyadic,
    /// Each stop is a multiple of `2^-grid`.
    pub grid: u32,
    /// The binary places of the fixed point. The last two of each gain and temperature are 0.
    pub places: u32,
}

/// Each player's gains, with the nodes that they lead to, in falling order.
type Shape = [Vec<(i64, usize)>; 2];

struct Builder {
    nodes: Nodes,
    precision: Precision,
    /// The mean and the temperature of each position but those below a number plus ups plus a nimber.
    heat: FxHashMap<Value, (Dyadic, Dyadic)>,
    by_value: FxHashMap<Value, usize>,
    by_shape: FxHashMap<Shape, usize>,
}

impl Nodes {
    /// `None` if a number does not fit, or if play would have to enter a large nimber.
    pub(super) fn new(terms: &[Value], precision: Precision) -> Option<Nodes> {
        let mut heat = FxHashMap::default();
        for &term in terms {
            if !heat.contains_key(&term) {
                term.profile(&Dyadic::ZERO, |value, profile| {
                    let temperature = (&profile.temperature).max(&Dyadic::ZERO).clone();
                    heat.insert(value, (profile.mean.clone(), temperature));
                });
            }
        }
        let cold = heat.values().filter(|(_, temperature)| *temperature == Dyadic::ZERO);
        let grid = cold.map(|(mean, _)| mean.exponent()).max().unwrap_or(0);
        let finest = heat.values().map(|(mean, heat)| mean.exponent().max(heat.exponent())).max();
        let places = finest.unwrap_or(0).checked_add(2).filter(|&it| it < GREATEST.ilog2())?;
        let mean = terms.iter().map(|term| heat[term].0.clone()).sum();
        let nodes = Nodes { list: Vec::new(), terms: Vec::new(), mean, grid, places };
        let (by_value, by_shape) = Default::default();
        let mut builder = Builder { nodes, precision, heat, by_value, by_shape };
        builder.add(Value::ZERO, Dyadic::ZERO, 0, Default::default());
        let terms = terms.iter().map(|&term| builder.node(term)).collect::<Option<_>>()?;
        builder.find_negatives();
        Some(Nodes { terms, ..builder.nodes })
    }

    /// A number in fixed point, if it fits.
    pub(super) fn fixed(&self, number: &Dyadic) -> Option<i64> {
        let scaled = i64::try_from(number * Dyadic::from(1i64 << self.places)).ok()?;
        (1 - GREATEST..GREATEST).contains(&scaled).then_some(scaled)
    }
}

impl Builder {
    fn heat_of(&self, value: Value) -> (Dyadic, Dyadic) {
        self.heat.get(&value).cloned().unwrap_or_else(|| (value.stop(Player::Left), Dyadic::ZERO))
    }

    fn node(&mut self, value: Value) -> Option<usize> {
        if let Some(&known) = self.by_value.get(&value) {
            return Some(known);
        }
        let (mean, temperature) = self.heat_of(value);
        if value.is_number() || self.precision == Precision::Stops && temperature == Dyadic::ZERO {
            return Some(NUMBER);
        } else if value.is_large() {
            return None;
        }
        let mut moves = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for &option in value.side(player) {
                let gain = self.nodes.fixed(&seen_by(player, self.heat_of(option).0 - &mean))?;
                let to = limits::descend(|| self.node(option))?;
                moves[player].push(Move { gain, to, option, incentive: None });
            }
            moves[player].arrange_by_key(|it| std::cmp::Reverse((it.gain, it.to)));
            moves[player].dedup_by_key(|it| (it.gain, it.to));
        }
        let node = self.add(value, mean, self.nodes.fixed(&temperature)?, moves);
        self.by_value.insert(value, node);
        Some(node)
    }

    fn add(
        &mut self,
        value: Value,
        mean: Dyadic,
        temperature: i64,
        moves: [Vec<Move>; 2],
    ) -> usize {
        let shape = moves.each_ref().map(|side| side.iter().map(|it| (it.gain, it.to)).collect());
        let list = &mut self.nodes.list;
        *self.by_shape.entry(shape).or_insert_with(|| {
            let below = moves.iter().flatten().map(|it| list[it.to].weight);
            let weight = below.fold(1, u32::saturating_add);
            let [high, low] = [0, 1].map(|half| scrambled(2 * list.len() as u64 + half));
            let code = u128::from(high) << 64 | u128::from(low);
            list.push(Node { value, mean, temperature, moves, negative: None, weight, code });
            list.len() - 1
        })
    }

    /// The options of a node come before it, so their negatives are known by then.
    fn find_negatives(&mut self) {
        let list = &mut self.nodes.list;
        for index in 0..list.len() {
            let negated = |player: Player| {
                let side = list[index].moves[player].iter();
                let mut side: Vec<_> =
                    side.map(|it| Some((it.gain, list[it.to].negative?))).collect::<Option<_>>()?;
                side.arrange_by(|a, b| b.cmp(a));
                Some(side)
            };
            let shape = negated(Player::Right).zip(negated(Player::Left));
            list[index].negative =
                shape.and_then(|it| self.by_shape.get(&Shape::from(it)).copied());
        }
    }
}

/// The output function of SplitMix64. The usual hashers are nearly linear, so sums of their hashes meet.
fn scrambled(number: u64) -> u64 {
    let mix = |word: u64, (shift, factor): (u32, u64)| (word ^ word >> shift).wrapping_mul(factor);
    let rounds = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
    rounds.into_iter().fold(number.wrapping_mul(0x9e37_79b9_7f4a_7c15), mix)
}

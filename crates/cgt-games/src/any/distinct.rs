//! Telling which options of a game are identical, with as few forms built as can be.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash, RandomState};

use cgt_core::arrange::Arranged;
use cgt_core::{Game, Player, Result, Signed};
use cgt_loopy::LoopyGame;
use cgt_short::Value;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::outcome::terms_of;
use super::pieces::Pieces;
use super::{AnyGame, Kind};

/// How many moves deep the options of a product are looked into, before their graphs are built.
const OUTLINE_DEPTH: usize = 3;

impl AnyGame {
    /// Drops each of these options that is identical to an earlier one.
    pub(super) fn distinct(&self, mut options: Vec<AnyGame>) -> Result<Vec<AnyGame>> {
        let is_minimal = matches!(
            self.0.kind,
            Kind::Value(_) | Kind::Form(_) | Kind::Graph(_) | Kind::Side(_) | Kind::Cycle(_)
        );
        if is_minimal || options.len() < 2 {
            return Ok(options);
        }
        let mut representatives = FxHashSet::default();
        options.retain(|option| match &option.0.kind {
            Kind::Position(position) => representatives.insert(position.representative()),
            _ => true,
        });
        if options.iter().all(|game| !game.may_loop() && !game.0.is_augmented) {
            return distinct_short(&options);
        }
        let mut outlines = vec![0; options.len()];
        if self.may_have_no_graph() {
            options = with_different_terms(options)?;
            let hasher = RandomState::new();
            outlines =
                options.iter().map(|game| game.outline(OUTLINE_DEPTH, &hasher)).try_collect()?;
        }
        let sharing = outlines.iter().counts();
        let mut identities = FxHashSet::default();
        let mut kept = Vec::new();
        for (option, outline) in options.into_iter().zip(&outlines) {
            if sharing[outline] == 1 || identities.insert(option.identity()?) {
                kept.push(option);
            }
        }
        Ok(kept)
    }

    fn may_have_no_graph(&self) -> bool {
        let is_loopy_product = |(Signed::Plus(game) | Signed::Minus(game)): Signed<&AnyGame>| {
            game.may_loop() && matches!(game.0.kind, Kind::Product(_))
        };
        self.summands().into_iter().any(is_loopy_product)
    }

    /// A hash of what can be seen within `depth` moves.
    fn outline(&self, depth: usize, hasher: &RandomState) -> Result<u64> {
        let mut sides = [BTreeSet::new(), BTreeSet::new()];
        for player in Player::BOTH.into_iter().filter(|_| depth > 0) {
            for option in with_different_terms(self.moves(player)?)? {
                sides[player].insert(option.outline(depth - 1, hasher)?);
            }
        }
        Ok(hasher.hash_one((self.ends(), sides)))
    }
}

/// Some games that may be identical, each with its place in the list.
type Group<'g> = Vec<(usize, &'g AnyGame)>;

/// Identical games are equal, so they are first told apart by what is known of their values.
fn distinct_short(games: &[AnyGame]) -> Result<Vec<AnyGame>> {
    let mut pieces = Pieces::default();
    let mut groups = vec![games.iter().enumerate().collect_vec()];
    if wants_probes(&groups[0])? {
        groups[0] = pieces.with_different_pieces(&groups[0]).map(|(game, _)| game).collect();
        for (probe, player) in probes().into_iter().cartesian_product(Player::BOTH) {
            let probe = AnyGame::from(probe);
            let refined = groups.into_iter().map(|group| match wants_probes(&group)? {
                true => split(group, |game| (game + &probe).cut(player)),
                false => Ok(vec![group]),
            });
            groups = refined.flatten_ok().collect::<Result<_>>()?;
        }
    }
    let mut kept = Vec::new();
    for group in groups {
        let alike = match group[..] {
            [_] => vec![group],
            _ if group[0].1.is_hot_sum()? => split(group, AnyGame::mean)?,
            _ => split(group, AnyGame::value)?,
        };
        for group in alike {
            kept.extend(pieces.firsts(&group)?);
        }
    }
    Ok(kept.into_iter().arranged().map(|place| games[place].clone()).collect())
}

/// The games beside which cuts are found. Those of a large position cost far less than its value.
fn probes() -> [Value; 7] {
    let switch = |twice: i32| Value::switch(Value::number(twice, 1));
    [Value::ZERO, switch(2), Value::star(), switch(4), switch(1), switch(3), Value::up()]
}

/// Whether there are games to tell apart, of which one has a partizan position that needs a search.
fn wants_probes(group: &Group) -> Result<bool> {
    for (_, game) in group.iter().filter(|_| group.len() > 1) {
        for term in terms_of(&[Signed::Plus(game)]).into_iter().map(Signed::unsigned) {
            if matches!(&term.0.kind, Kind::Position(position) if !position.is_impartial())
                && term.values_at_hand()?.is_none()
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn split<'g, K: Eq + Hash>(
    group: Group<'g>,
    key: impl Fn(&AnyGame) -> Result<K>,
) -> Result<Vec<Group<'g>>> {
    let keys: Vec<_> = group.iter().map(|(_, game)| key(game)).try_collect()?;
    let groups = keys.into_iter().zip(group).into_group_map().into_values();
    Ok(groups.arranged_by_key(|group| group[0].0).collect())
}

/// Drops each sum of products that has the terms of an earlier one, up to their order, the order of
/// their factors, and signs that cancel.
fn with_different_terms(games: Vec<AnyGame>) -> Result<Vec<AnyGame>> {
    let mut classes: FxHashMap<[LoopyGame; 2], usize> = FxHashMap::default();
    let mut class = |signed: Signed<&AnyGame>| {
        let (Signed::Plus(game) | Signed::Minus(game)) = signed;
        let [x, y] = match &game.0.kind {
            Kind::Product([x, y]) => [x.graph()?, y.graph()?],
            _ => [game.graph()?, LoopyGame::one()],
        };
        let x = if matches!(signed, Signed::Plus(_)) { x } else { -x };
        let fresh = classes.len();
        let alike = [[-&x, -&y], [-&y, -&x], [y.clone(), x.clone()], [x, y]];
        Ok(alike.map(|factors| *classes.entry(factors).or_insert(fresh))[0])
    };
    let mut seen = FxHashSet::default();
    let mut kept = Vec::new();
    for game in games {
        let terms = game.summands().into_iter().map(&mut class).collect::<Result<Vec<_>>>()?;
        if seen.insert(terms.into_iter().arranged().collect_vec()) {
            kept.push(game);
        }
    }
    Ok(kept)
}

//! Reads an expression as a claim. Only the games in it are evaluated: its truth is left to the proof.

use cgt_core::{Error, Result};
use cgt_games::AnyGame;
use cgt_notation::{Node, NodeId, Operator, Tree};
use cgt_proof::{Claim, Convention, Relation};

use super::{Evaluator, own_function, trust};
use crate::Function;
use cgt_functions::claims::{ONE_GAME, are_alike, computed, lean, outcome, tells_apart};
use cgt_functions::object::Variables;
use cgt_functions::session::Session;

const CLAIMS: &str = "expected a claim: a comparison such as `g <= h`, `outcome(g) == N`, \
    `misere_outcome(g) == P`, `misere_outcome(g + x) != misere_outcome(h + x)` or `witness(g, h, U)`";

/// The Lean file for the claim that `tree` is.
pub(crate) fn proof(session: &Session, tree: &Tree) -> Result<String> {
    let claim = Reader {
        tree,
        variables: &session.variables,
        evaluator: Evaluator::new(session, tree),
        chooses: false,
    }
    .claim();
    let proof = claim.and_then(|claim| match claim {
            Claim::Comparison(..) if session.manner.is_misere => Err(Error::domain(
                "a comparison is proved in normal play: for misère play claim a `misere_outcome` or a `witness`",
            )),
            _ => lean(claim),
        });
    proof.map_err(|error| error.at(tree.span(tree.root())))
}

struct Reader<'a> {
    tree: &'a Tree,
    variables: &'a Variables,
    evaluator: Evaluator<'a>,
    /// Whether a game was chosen by arithmetic or by its value, as by `pow` or `sort`.
    chooses: bool,
}

impl<'a> Reader<'a> {
    fn game(&mut self, node: NodeId) -> Result<AnyGame> {
        let reading = trust::read(self.tree, node, self.variables);
        self.chooses |= reading.map_err(|function| computed(function).at(self.tree.span(node)))?;
        self.evaluator.object_as(node, |object| object.game().cloned())
    }

    /// The function of the table that `node` calls, and its arguments.
    fn call(&self, node: NodeId) -> Option<(&'static str, &'a [NodeId])> {
        let Node::Call { function, arguments } = &self.tree[node] else { return None };
        let Node::Name(name) = &self.tree[*function] else { return None };
        let is_own = own_function(name, None, self.variables).is_some();
        Some((Function::named(name).next().filter(|_| !is_own)?.name(), arguments))
    }

    /// The game whose outcome `node` asks for.
    fn outcome_of(&self, node: NodeId) -> Option<(Convention, NodeId)> {
        match self.call(node)? {
            ("outcome", &[game]) => Some((Convention::Normal, game)),
            ("misere_outcome", &[game]) => Some((Convention::Misere, game)),
            _ => None,
        }
    }

    fn claim(&mut self) -> Result<Claim<AnyGame>> {
        let root = self.tree.root();
        if let Some(("witness" | "refute", &[g, h, _])) = self.call(root) {
            let games = [self.game(g)?, self.game(h)?];
            return tells_apart(
                &self.evaluator.object_as(root, |object| object.game().cloned())?,
                games,
            );
        }
        let &Node::Binary(operator, left, right) = &self.tree[root] else {
            return Err(Error::domain(CLAIMS));
        };
        let relation = relation(operator).ok_or_else(|| Error::domain(CLAIMS))?;
        Ok(match (self.outcome_of(left), relation, self.outcome_of(right)) {
            (None, _, None) => {
                let (g, h) = (self.game(left)?, self.game(right)?);
                if self.chooses && are_alike(&g, &h) {
                    return Err(Error::domain(ONE_GAME));
                }
                Claim::Comparison(g, relation, h)
            }
            (Some((play, g)), Relation::NotEqual, Some((same, h))) if play == same => {
                Claim::OutcomesDiffer(play, self.game(g)?, self.game(h)?)
            }
            (Some((play, game)), Relation::Equal, None) => {
                Claim::Outcome(play, self.game(game)?, self.evaluator.object_as(right, outcome)?)
            }
            (None, Relation::Equal, Some((play, game))) => {
                Claim::Outcome(play, self.game(game)?, self.evaluator.object_as(left, outcome)?)
            }
            _ => return Err(Error::domain(CLAIMS)),
        })
    }
}

fn relation(operator: Operator) -> Option<Relation> {
    Some(match operator {
        Operator::Equal => Relation::Equal,
        Operator::NotEqual => Relation::NotEqual,
        Operator::Less => Relation::Less,
        Operator::LessOrEqual => Relation::AtMost,
        Operator::Greater => Relation::Greater,
        Operator::GreaterOrEqual => Relation::AtLeast,
        Operator::Confused => Relation::Confused,
        Operator::LessOrConfused => Relation::LessOrConfused,
        Operator::GreaterOrConfused => Relation::GreaterOrConfused,
        _ => return None,
    })
}

//! The adjoint of the transfinite form ω = {0, 1, 2, ...|}, one move at a time.

use cgt_misere::{Form, Game, Player, RootedAdjoint, misere_outcome};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Ordinal {
    Finite(u64),
    Omega,
}

impl Game for Ordinal {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let (first, end) = match (player, self) {
            (Player::Right, _) => (0, Some(0)),
            (Player::Left, &Ordinal::Finite(n)) => (n.saturating_sub(1), Some(n)),
            (Player::Left, Ordinal::Omega) => (0, None),
        };
        (first..).take_while(move |&n| Some(n) != end).map(Ordinal::Finite)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let adjoint = RootedAdjoint::adjoint(Ordinal::Omega);
    for player in Player::BOTH {
        println!("The first options of {player} in ω°:");
        for option in adjoint.moves(player).take(4) {
            println!("  {}", Form::from_game(&option)?);
        }
    }
    println!("The misère outcome of ω° is {}.", misere_outcome(&adjoint)?);
    Ok(())
}

//! The values of some Domineering boards, and the first moves with which Left wins on them.

use cgt_rulesets::{Domineering, Game, Player};
use cgt_short::{Solver, Value};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solver = Solver::new();
    for columns in 2..=4 {
        let board = Domineering::new(3, columns)?;
        println!("{board} is {}", solver.value(&board)?);
        for option in board.moves(Player::Left) {
            if solver.value(&option)? >= Value::ZERO {
                println!("  Left wins by moving to {option}");
            }
        }
    }
    Ok(())
}

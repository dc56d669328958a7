//! Draws a game with a move function, and asks who wins it and what it is worth.

use cgt_core::{LimitReached, Player};
use cgt_loopy::LoopyGame;

fn main() -> Result<(), LimitReached> {
    // Left takes a token from the heap. Right may fill a heap that has any back up to three.
    let moves = |player: Player, &heap: &u8| (heap > 0).then(|| [heap - 1, 3][player]);
    for heap in 0..=3 {
        let game = LoopyGame::corec(moves, heap)?;
        println!(
            "{heap}: {game} has the outcome {} and the value {}",
            game.outcome(),
            game.value()
        );
    }
    Ok(())
}

//! Draws a game with a move function, and asks whether play in it must end.

use cgt_core::{LimitReached, Player};
use cgt_loopy::LoopyGame;

fn main() -> Result<(), LimitReached> {
    // Left takes a token from the heap. Right may fill a heap that has any back up to three.
    let moves = |player, &heap: &u8| (heap > 0).then(|| [heap - 1, 3][player]);
    for heap in 0..=3 {
        let game = LoopyGame::corec(moves, heap)?;
        let stops = Player::BOTH.map(|player| game.is_stopper_for(player));
        println!("{heap}: {game}, a stopper for Left and for Right: {stops:?}");
    }
    Ok(())
}

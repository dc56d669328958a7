//! The forms and outcomes of a partizan subtraction game, from one `moves` method.

use cgt_core::{Form, Game, Player};

/// Left takes one token or three, and Right takes two.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Heap(u32);

impl Game for Heap {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let takes: [&[u32]; 2] = [&[1, 3], &[2]];
        takes[player].iter().filter_map(|&take| self.0.checked_sub(take)).map(Heap)
    }
}

fn main() -> Result<(), cgt_core::Error> {
    for tokens in 0..6 {
        let form = Form::from_game(&Heap(tokens))?;
        println!("{tokens}  {}  {form}", form.outcome());
    }
    Ok(())
}

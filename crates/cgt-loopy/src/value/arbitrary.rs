//! Random values and stoppers for quickcheck: those of random games.

use quickcheck::{Arbitrary, Gen};

use crate::{LoopyGame, LoopySide, LoopyValue, Stopper};

/// The stoppers of fewer positions that come of shrinking the form of `side`.
fn smaller(side: LoopySide) -> impl Iterator<Item = Stopper> {
    let size = |side: LoopySide| cgt_core::positions(&side).count();
    let games = side.to_game().ok().into_iter().flat_map(|game| game.shrink());
    let sides = games.map(|game| game.value().onside());
    sides.filter(move |&other| size(other) < size(side)).filter_map(LoopySide::to_stopper)
}

impl Arbitrary for Stopper {
    fn arbitrary(g: &mut Gen) -> Self {
        loop {
            let side = LoopyValue::arbitrary(g).0[cgt_core::Player::arbitrary(g)];
            if let Some(stopper) = side.to_stopper() {
                return stopper;
            }
        }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(smaller(self.0))
    }
}

impl Arbitrary for LoopyValue {
    fn arbitrary(g: &mut Gen) -> Self {
        LoopyGame::arbitrary(g).value()
    }

    /// Each side by itself, and then smaller stoppers.
    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let sides = self.0.map(|side| side.to_stopper().filter(|_| self.to_stopper().is_none()));
        Box::new(sides.into_iter().flatten().chain(smaller(self.onside())).map(Self::from))
    }
}

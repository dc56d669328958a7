#![doc = include_str!("../README.md")]

mod amazons;
#[cfg(feature = "quickcheck")]
mod arbitrary;
mod backsliding;
mod battle_sheep;
mod boards;
mod cannibal_clobber;
mod clobber;
mod col;
mod colouring;
mod cram;
mod cutcake;
mod domineering;
mod elephants_and_rhinos;
mod fission;
mod fox_and_geese;
mod hackenbush;
mod king_dirt;
mod konane;
mod leaping_toads;
mod move_names;
mod nim;
mod nogo;
mod push;
mod registry;
mod ski_jumps;
mod snort;
mod strip;
mod subtraction;
mod text;
mod toads_and_frogs;
mod toppling_dominoes;

pub use cgt_core::ruleset::{Cell, Edge, Figure, MoveName, Owner, Ruleset, Spot, Symbol, Vertex};
pub use cgt_core::{
    Cancel, Candidate, Error, Game, Impartial, KnownValue, LimitReached, Limits, ParseError,
    Player, ShortGame, Signed,
};
pub use cgt_formats::{Layout, Reading};
pub use cgt_graphs::Graph;
pub use cgt_grid as grid;
pub use cgt_impartial::{HeapCode, Heaps};
pub use leaping_toads::Leaps;

macro_rules! export {
    ($($group:ident { $($module:ident::$Game:ident = $sample:literal,)* })*) => {
        $($(pub use $module::$Game;)*)*
    };
}
with_registry!(export);

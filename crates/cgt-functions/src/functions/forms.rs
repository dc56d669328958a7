//! Functions that see a game's form: two games of equal value may give different results.

use cgt_core::{BigInt, Player, Result};
use cgt_games::AnyGame;
use cgt_transfinite::ExtendedGame;

use crate::Type;
use crate::argument::{Argument, Formed};
use crate::call::Call;
use crate::object::Object;

/// One of a game and a player, which may be given the other way round, as `moves` takes them.
struct EitherWay<T>(T);

impl<T: Argument> Argument for EitherWay<T> {
    const TYPE: Type = T::TYPE;

    fn from_object(object: &Object) -> Result<Self> {
        T::from_object(object).map(EitherWay)
    }

    fn from_call(call: &Call, index: usize) -> Result<Self> {
        let is_player = |index: usize| Player::from_object(&call.arguments[index]).is_ok();
        let is_player_first = is_player(0) && !is_player(1);
        call.get(if is_player_first { 1 - index } else { index }, Self::from_object)
    }
}

super::table! {
    "form(g)": "The same game, printed as the form that it is and not as its value.",
        "form(* + *)" => "{*|*}",
        |g: Formed| g.as_form();
    "identical(g, h)": "Whether the two are the same form. For loopy games, whether they are bisimilar.",
        "identical(on + off, dud)" => "true",
        |g: Formed, h: Formed| g.is_identical_to(&h)?;
    "options(g, p)": "The options of `p` in the form, no two of them identical. The calculator also takes the player first.",
        "options(^*, left)" => "[0, *]",
        |g: EitherWay<Formed>, p: EitherWay<Player>| g.0.options(p.0)?;
    "moves(p, g)": "One option of the form for each move of `p`, printed as it would be typed: boards as boards, and sums as sums. Nothing is solved.",
        "moves(left, {5|1} + nim(1))" => "[5 + nim(1), {5|1} + nim(0)]",
        |p: Player, g: Formed| g.moves(p)?.iter().map(AnyGame::as_typed).collect::<Vec<_>>();
    "times(n, g)": "The sum of `n` copies of the form, or of its negative if `n` is negative.",
        "times(3, {2|0})" => "{4|2}",
        |n: BigInt, g: ExtendedGame| g.times(n)?;
    "mul(g, h)": "Conway's product. Unless both forms are numeric, it depends on more than their values. It takes any two numbers, and any two nimbers.",
        "mul(1/2, 3/4)" => "3/8",
        |g: ExtendedGame, h: ExtendedGame| g.product(&h)?;
    "ordinal_sum(g, h)": "`g:h`, in which a move in `g` ends all play in `h`. It depends on the form of `g`.",
        "ordinal_sum(*, 1)" => "^*",
        |g: Formed, h: Formed| g.ordinal_sum(&h)?;
    "positions(g)": "How many non-identical positions the form has, itself included.",
        "positions(* + *)" => "3",
        |g: Formed| g.position_count()?;
    "formal_birthday(g)": "The length of the longest line of play in the form.",
        "formal_birthday(1 - 1)" => "2",
        |g: Formed| g.formal_birthday()?;
    "is_short(g)": "Whether all play ends.",
        "is_short(on)" => "false",
        |g: Formed| g.is_short()?;
    "is_numeric(g)": "Whether in each position of the form every Left option is less than every Right option.",
        "is_numeric({*|*})" => "false",
        |g: Formed| g.is_numeric()?;
    "conjunctive_sum(g, h)": "The sum in which a player must move in both forms.",
        "conjunctive_sum(5, 3)" => "3",
        |g: Formed, h: Formed| g.conjunctive_sum(&h)?;
    "selective_sum(g, h)": "The sum in which a player moves in one form or in both.",
        "selective_sum(*, *)" => "*2",
        |g: Formed, h: Formed| g.selective_sum(&h)?;
    "ordinal_product(g, h)": "The form `h` with a copy of the form `g` for each of its moves, joined by ordinal sums.",
        "ordinal_product(1/2, 2)" => "5/8",
        |g: Formed, h: Formed| g.ordinal_product(&h)?;
    "dicotic(g)": "The form in which play ends as soon as either player has no move.",
        "dicotic({2|-1,*})" => "v*",
        |g: Formed| g.dicotic()?;
    "twisted(g)": "The form in which the players swap roles after each move.",
        "twisted({2|1})" => "{0|-1}",
        |g: Formed| g.twisted()?;
    "followers(g)": "The positions of the form, itself included, no two of them identical.",
        "followers(1/2)" => "[1/2, 0, 1]",
        |g: Formed| g.followers()?;
    "sensible_options(p, g)": "The options of the form that are at least as good for `p` as some option of the canonical form.",
        "sensible_options(left, {0,1,1*|-1})" => "[1, 1*]",
        |p: Player, g: Formed| g.sensible_options(p)?;
}

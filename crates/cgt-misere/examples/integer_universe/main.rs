//! A universe from outside the crate gets comparison, witnesses, simplest forms and a census.

mod integers;

use cgt_misere::{Form, Modulo, Player, StandardUniverse};

use integers::Integers;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut integers = Modulo::new(Integers);
    println!("Classes born by day 2: {}", integers.born_by(2)?.members().len());

    // No integer beats Left here, but another dead end does.
    let game: Form = "{1,{*|-1}|}".parse()?;
    let mut dead_ending = Modulo::new(StandardUniverse::DeadEnding);
    println!("Is {game} Left strong");
    println!("  beside integers? {}", integers.is_strong(Player::Left, game));
    println!("  beside dead ends? {}", dead_ending.is_strong(Player::Left, game));

    let sum = Form::one() - Form::one();
    println!("The simplest form of {sum} is {}.", integers.simplest(sum));
    let sum = Form::star() + Form::star();
    println!("G = {sum} is not H = 0: {}", integers.witness(sum, Form::ZERO)?);
    Ok(())
}

//! Impartial games: nim values and periods, misère canonical forms, and quotients.

use std::sync::Arc;

use cgt_core::{Error, Outcome, Print, Result, Span};
use cgt_games::{AnyGame, Tables};
use cgt_impartial::{Census, HeapCode, Heaps, MisereGame, Quotient, Spelling, Wythoff};

use crate::argument::{Argument, Formed, Parsed, arguments};
use crate::call::Call;
use crate::object::{List, Mixed, Object, Thing, outputs};
use crate::{MAX_TEXT_BYTES, Type};

super::table! {
    "heap(code, n)": "A heap from which a player takes tokens, and perhaps splits the rest, as the code allows.",
        "heap(\"4!.0\", 13)" => "*3",
        |call, code: Parsed<HeapCode>, n: u64| call.position(Heaps::new(code.0, [n]));
    "heap(left_code, right_code, n)": "A heap with a code for each player.",
        "heap(\"0.7\", \"0.07\", 7)" => "{3|2}",
        |call, left: Parsed<HeapCode>, right: Parsed<HeapCode>, n: u64| call.position(Heaps::partizan(left.0, right.0, [n]));
    "subtraction_code(list)": "The code of the game in which a move takes one of these numbers of tokens.",
        "subtraction_code([2, 3, 7])" => "0.0330003",
        |list: Vec<u64>| HeapCode::subtraction(list)?.to_string();
    "all_but_code(list)": "The code of the game in which a move takes any number of tokens but these.",
        "all_but_code([2, 3, 7])" => "0.3003330[3]",
        |list: Vec<u64>| HeapCode::all_but(list)?.to_string();
    "nim_values(code, n)": "The nim values of the heaps from 0 to `n`. `cgt draw` plots them.",
        "nim_values(\"0.77\", 8)" => "[0, 1, 2, 3, 1, 4, 3, 2, 1]",
        |call, code: Parsed<HeapCode>, n: u64| Naturals(call.tables().nim_values(&code.0, |values| values.up_to(n))?);
    "nim_period(code, n)": "`[e, p, s]` if the heaps up to `n` prove that from heap `e` on the nim values repeat with period `p`, rising by `s`. Otherwise `[]`.",
        "nim_period(\"0.77\", 200)" => "[71, 12, 0]",
        |call, code: Parsed<HeapCode>, n: u64| nim_period(call, &code.0, n)?;
    "wythoff(a, b)": "Two heaps. A player takes tokens from one, or as many from each.",
        "wythoff(10, 20)" => "*28",
        |call, a: u64, b: u64| call.position(Wythoff::new(a, b));
    "wythoff(a, b, r)": "The same, where what is taken from the two may differ by less than `r`.",
        "outcome(wythoff(1, 3, 2))" => "P",
        |call, a: u64, b: u64, r: u64| call.position(Wythoff::new(a, b).with_tolerance(r));
    "is_impartial(g)": "Whether both players have the same options in each position of the form.",
        "is_impartial(1 - 1)" => "false",
        |g: Formed| g.is_impartial()?;
    "misere_canonical(g)": "The simplest impartial form that has the misère outcome of `g` in each sum with an impartial game.",
        "misere_canonical(heap(\"0.77\", 8))" => "*[2[3]]",
        |call, g: MisereGame| call.tables().misere_game(g);
    "misere_nim_value(g)": "The one `n` for which the impartial game `g + *n` is a misère P-position.",
        "misere_nim_value(*[2#0])" => "2",
        |g: Formed| g.misere_nim_value()?;
    "genus(g)": "A string: the nim value, `^`, and the misère nim values of `g`, `g + *2`, `g + *2 + *2`, ... until the last two alternate.",
        "genus(heap(\"0.77\", 5))" => "4^146",
        |g: Formed| g.genus()?.to_string();
    "is_tame(g)": "Whether each position of the misère canonical form has the nim value and misère nim value of a position of Nim.",
        "is_tame(*[2##])" => "true",
        |g: MisereGame| g.is_tame();
    "is_generally_tame(g)": "Whether the misère canonical form is tame but for options that reverse.",
        "is_generally_tame(*[(2#1)2##])" => "true",
        |g: MisereGame| g.is_generally_tame();
    "is_restive(g)": "Whether the nim value is below 2, the misère nim value is not, and the canonical options are tame.",
        "is_restive(*[2#0])" => "true",
        |g: MisereGame| g.is_restive();
    "is_tameable(g)": "Whether the two nim values are those of a position of Nim, and each option that is not tameable has tameable options with each of them.",
        "is_tameable(*[((2#0)2[#1]2#)(2#1)[1]])" => "true",
        |g: MisereGame| g.is_tameable();
    "is_generally_restive(g)": "Whether the misère canonical form is restive but for options that reverse.",
        "is_generally_restive(*[2#0])" => "true",
        |g: MisereGame| g.is_generally_restive();
    "is_restless(g)": "Whether the misère nim value is below 2, the nim value is not, and the canonical options are generally tame.",
        "is_restless(*[2#1])" => "true",
        |g: MisereGame| g.is_restless();
    "is_half_tame(g)": "Whether `g` is not generally tame, but `g + g` is, and is a misère P-position.",
        "is_half_tame(*[2#0])" => "true",
        |g: MisereGame| g.is_half_tame();
    "is_extraverted(g)": "Whether `g` is a misère part of the game that has it as its only option.",
        "is_extraverted(*2)" => "true",
        |g: MisereGame| g.is_extraverted();
    "is_misere_even(g)": "Whether the misère canonical form is born before that of `g + *`.",
        "is_misere_even(*3)" => "false",
        |g: MisereGame| g.is_even();
    "misere_minus(g, h)": "The misère canonical form whose sum with `h` equals `g`, if there is one.",
        "misere_minus(*[2#], *2)" => "*[2[#-2]]",
        |call, g: MisereGame, h: MisereGame| call.tables().misere_game(g.checked_sub(h).ok_or_else(no_difference)?);
    "misere_parts(g)": "The even games that can be subtracted from `g` in misère play, but for 0, `g` and `g + *`.",
        "misere_parts(*[2#])" => "[*[2], *[2[#-2]]]",
        |call, g: MisereGame| as_games(call, g.proper_parts());
    "is_misere_prime(g)": "Whether the misère canonical form is neither 0 nor `*`, and has no `misere_parts`.",
        "is_misere_prime(*[2#0])" => "true",
        |g: MisereGame| g.is_prime();
    "misere_partitions(g)": "Each way to write `g` in misère play as a sum of even primes, after `*` if `g` is odd.",
        "misere_partitions(*[2#])" => "[[*[2], *[2[#-2]]]]",
        |call, g: MisereGame| g.partitions().into_iter().map(|parts| as_games(call, parts)).collect::<Vec<_>>();
    "mate(g)": "The misère canonical form with each position 0 replaced by `*`.",
        "mate(*[2#0])" => "*[2#1]",
        |call, g: MisereGame| call.tables().misere_game(g.mate());
    "is_linked(g, h)": "Whether some impartial `x` makes both `g + x` and `h + x` misère P-positions.",
        "is_linked(*2, *)" => "false",
        |g: MisereGame, h: MisereGame| g.is_linked(h);
    "misere_link(g, h)": "An impartial `x` for which `g + x` and `h + x` are both misère P-positions.",
        "misere_link(0, *[2#])" => "*[2#]",
        |call, g: MisereGame, h: MisereGame| call.tables().misere_game(g.link(h).ok_or_else(no_link)?);
    "misere_discriminator(g, h)": "An impartial `x` for which `g + x` is a misère P-position and `h + x` is not.",
        "misere_discriminator(0, *[2##])" => "*[2#]",
        |call, g: MisereGame, h: MisereGame| call.tables().misere_game(g.discriminator(h).ok_or_else(no_discriminator)?);
    "impartial_born_by(n)": "The misère canonical forms born by day `n`, which is 5 at most.",
        "impartial_born_by(3)" => "[*[0], *[1], *[2], *[3], *[2#]]",
        |call, n: u64| Games(Census::born_by(n)?, call.tables().clone());
    "misere_quotient(code, n)": "The misère quotient of the heaps up to `n`. If it is infinite, the work ends at a limit.",
        "count(elements(misere_quotient(\"0.07\", 26)))" => "144",
        |code: Parsed<HeapCode>, n: u64| Solved { quotient: Quotient::of_heaps(&code.0, n)?, source: Source::Heaps(code.0, n) };
    "misere_quotient(source)": "For a code, the quotient of all its heaps, once their classes are proved periodic. For a list of impartial games, that whose heaps are the positions of their canonical forms but 0, rising from 1.",
        "count(elements(misere_quotient(\"0.77\")))" => "40",
        |call, source: Object| misere_quotient(call, &source)?;
    "elements(q)": "One position for each class of a quotient. In a misère quotient it is the least, as a rising list of heaps. In a `quotient` it is a sum with the fewest summands, and 0 comes first.",
        "elements(misere_quotient(\"0.[3]\", 3))" => "[[], [1], [2], [1, 2], [2, 2], [1, 2, 2]]",
        |q: AnyQuotient| Mixed(q.members(|_| true).into());
    "presentation(q)": "A string with the generators and relations of a `misere_quotient`, its P-portion and its pretending function.",
        "presentation(misere_quotient([*])) == \"Q = <a | a^2 = 1>\" + chr(10) + \"P = {a}\" + chr(10) + \"Phi(*[1]) = a\"" => "true",
        |q: Arc<Solved>| q.quotient.presentation().to_text(Spelling::Ascii)?;
    "presentation(q, format)": "The same in `\"ascii\"`, `\"unicode\"` or `\"latex\"`.",
        "presentation(misere_quotient([*]), \"unicode\")[5]" => "⟨",
        |q: Arc<Solved>, format: Spelling| q.quotient.presentation().to_text(format)?;
    "p_portion(q)": "The `elements` that are P-positions.",
        "p_portion(misere_quotient(\"0.[3]\", 8))" => "[[1], [2, 2]]",
        |q: AnyQuotient| Mixed(q.members(|outcome| outcome == Outcome::P).into());
    "pretend(q, list)": "The one of the `elements` that equals a sum: of these heaps in a misère quotient, and of these games in a `quotient`.",
        "pretend(misere_quotient(\"0.77\"), [15, 35, 1000007])" => "[1, 2, 5]",
        |call, q: AnyQuotient, list: List| Element(q.pretend(&list).map_err(|error| call.fault_at(1, error))?);
}

arguments! {
    MisereGame: Type::Game, |object| object.game()?.misere_canonical()?;
    Arc<Solved>: Type::Other("Quotient"), |object| {
        object.thing().ok_or_else(|| object.mismatch("a quotient from `misere_quotient`"))?
    };
    Spelling: Type::Text, |object| match object.string()? {
        "ascii" => Spelling::Ascii,
        "unicode" => Spelling::Unicode,
        "latex" => Spelling::Latex,
        _ => return Err(Error::domain("expected \"ascii\", \"unicode\" or \"latex\"")),
    };
    AnyQuotient: Type::Other("Quotient"), |object| {
        let partizan = || object.thing().map(AnyQuotient::Partizan);
        let quotient = object.thing().map(AnyQuotient::Impartial).or_else(partizan);
        quotient.ok_or_else(|| object.mismatch("a quotient"))?
    };
}

/// Its members are made as they are needed.
struct Naturals(Vec<u64>);

struct Games(Census, Tables);

/// A list of heaps, or a game.
struct Element(Object);

outputs! {
    Element: Type::Mixed, |Element(element)| element;
    Naturals: Type::List(&Type::Integer), |Naturals(numbers)| {
        Object::List(List::Lazy(numbers.len(), Arc::new(move |index| Ok(numbers[index].into()))))
    };
    Games: Type::List(&Type::Game), |Games(census, tables)| {
        let count = census.count();
        let game = move |index| census.get(index).expect("the list is as long as the census");
        Object::List(List::Lazy(count, Arc::new(move |index| Ok(tables.misere_game(game(index)).into()))))
    };
    Solved: Type::Other("Quotient"), |solved| Object::Other(Arc::new(solved));
}

/// The game that `*[name]` denotes.
pub fn named(name: &str, span: Span, tables: &Tables) -> Result<Object> {
    Ok(tables.misere_game(MisereGame::from_name_at(name, span)?).into())
}

fn nim_period(call: &Call, code: &HeapCode, last: u64) -> Result<Vec<u64>> {
    let proved = call.tables().nim_values(code, |values| values.period(last))?;
    if proved.is_none() && !code.has_periodicity_theorem() {
        call.note(
            "no theorem proves a period for this code, however many heaps are looked at".into(),
        );
    }
    Ok(proved.map_or_else(Vec::new, |proved| vec![proved.preperiod, proved.period, proved.saltus]))
}

fn as_games(call: &Call, games: Vec<MisereGame>) -> Vec<AnyGame> {
    games.into_iter().map(|game| call.tables().misere_game(game)).collect()
}

fn no_link() -> Error {
    Error::domain("the games are not linked: one equals an option of the other's canonical form")
}

fn no_discriminator() -> Error {
    Error::domain("no impartial game tells the two apart in misère play")
        .because(cgt_core::Cause::Equal)
}

fn no_difference() -> Error {
    Error::domain("there is no such difference: the second game is no misère part of the first")
}

/// A misère quotient, which is printed as the call that gave it.
struct Solved {
    quotient: Quotient,
    source: Source,
}

enum Source {
    Heaps(HeapCode, u64),
    Code(HeapCode),
    Games(Vec<MisereGame>),
}

impl Thing for Solved {
    fn description(&self) -> &'static str {
        "a misère quotient"
    }

    fn class(&self) -> &'static str {
        "Quotient"
    }

    fn text(&self) -> Result<String> {
        let arguments = match &self.source {
            Source::Heaps(code, last) => format!("\"{code}\", {last}"),
            Source::Code(code) => format!("\"{code}\""),
            Source::Games(games) => {
                let names = games.iter().map(|game| game.to_text(MAX_TEXT_BYTES / games.len()));
                format!("[{}]", names.collect::<std::result::Result<Vec<_>, _>>()?.join(", "))
            }
        };
        Ok(format!("misere_quotient({arguments})"))
    }
}

fn misere_quotient(call: &Call, source: &Object) -> Result<Solved> {
    Ok(match source {
        Object::Text(_) => {
            let Parsed(code) = Parsed::from_call(call, 0)?;
            Solved { quotient: Quotient::of_code(&code)?, source: Source::Code(code) }
        }
        Object::List(_) => {
            let games = Vec::from_call(call, 0)?;
            Solved { quotient: Quotient::of_games(&games)?, source: Source::Games(games) }
        }
        other => return Err(call.fault_at(0, other.mismatch("a code, or a list of games"))),
    })
}

enum AnyQuotient {
    Impartial(Arc<Solved>),
    Partizan(Arc<cgt_misere::Quotient>),
}

impl AnyQuotient {
    fn members(&self, is_wanted: fn(Outcome) -> bool) -> Vec<Object> {
        match self {
            AnyQuotient::Impartial(solved) => {
                let Solved { quotient, .. } = &**solved;
                let wanted =
                    quotient.elements().filter(|&element| is_wanted(quotient.outcome(element)));
                wanted.map(|element| quotient.name(element).into()).collect()
            }
            AnyQuotient::Partizan(quotient) => {
                let wanted = quotient.classes().iter().filter(|class| is_wanted(class.outcome()));
                wanted.map(|class| super::misere::member_of(class).into()).collect()
            }
        }
    }

    fn pretend(&self, list: &List) -> Result<Object> {
        let list = Object::List(list.clone());
        Ok(match self {
            AnyQuotient::Impartial(solved) => {
                let class = solved.quotient.pretend(&Vec::from_object(&list)?)?;
                solved.quotient.name(class).into()
            }
            AnyQuotient::Partizan(quotient) => {
                let class = AnyGame::sum(Vec::from_object(&list)?).class_in(quotient)?;
                super::misere::member_of(&quotient.classes()[class]).into()
            }
        })
    }
}

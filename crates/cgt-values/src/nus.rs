//! A number plus ups plus a nimber. Such values are held as three numbers, and added and compared
//! by arithmetic, so `*4294967296` costs no more than `*`.

use std::hash::Hasher;
use std::ops::{Add, Neg};

use cgt_core::{Game, LimitReached, Player, StableHasher, limits};
use cgt_dyadic::Dyadic;
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, Signed, ToPrimitive, Zero};
use smallvec::SmallVec;

use crate::Value;
use crate::cut::Cut;

/// A nimber, or a multiple of up, is large from 32 on.
const SMALL_BITS: u64 = 5;

/// A number of positions that are about to be gone through.
pub(crate) fn count_or_stop(size: &BigUint) -> usize {
    let count = size.to_u32().unwrap_or_else(|| limits::stop(LimitReached::TooLarge));
    count as usize
}

/// Number, up, star: `number + ups * ^ + *nimber`. Each such value is written so in one way only.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Nus {
    pub number: Dyadic,
    pub ups: BigInt,
    pub nimber: BigUint,
}

impl Nus {
    pub(crate) fn is_number(&self) -> bool {
        self.ups.is_zero() && self.nimber.is_zero()
    }

    /// Whether the options are the same number plus each smaller nimber.
    pub(crate) fn is_star(&self) -> bool {
        self.ups.is_zero() && !self.nimber.is_zero()
    }

    pub(crate) fn with_nimber(&self, nimber: impl Into<BigUint>) -> Nus {
        Nus { number: self.number.clone(), ups: BigInt::ZERO, nimber: nimber.into() }
    }

    pub(crate) fn without_nimber(&self) -> Value {
        Value::from_nus(Nus {
            nimber: BigUint::ZERO,
            number: self.number.clone(),
            ups: self.ups.clone(),
        })
    }

    pub(crate) fn with_more_ups(&self, count: i8) -> Value {
        Value::from_nus(Nus { ups: &self.ups + count, ..self.clone() })
    }

    /// A hash on which the printed order of options rests, so it never changes. It is spelt out
    /// word by word, since another crate may change how its types are hashed.
    pub(crate) fn stable_hash(&self) -> u64 {
        fn write_natural(hasher: &mut StableHasher, natural: &BigUint) {
            if let Some(word) = natural.to_u64().filter(|&word| word > 0) {
                hasher.write_usize(1);
                return hasher.write(&word.to_le_bytes());
            }
            let mut bytes = SmallVec::<[u8; 16]>::new();
            natural
                .iter_u64_digits()
                .for_each(|digit| bytes.extend_from_slice(&digit.to_le_bytes()));
            hasher.write_usize(bytes.len() / 8);
            hasher.write(&bytes);
        }
        fn write_integer(hasher: &mut StableHasher, integer: &BigInt) {
            hasher.write_u8(u8::from(!integer.is_negative()) + u8::from(integer.is_positive()));
            if !integer.is_zero() {
                write_natural(hasher, integer.magnitude());
            }
        }
        let mut hasher = StableHasher::default();
        let numerator = self.number.numerator();
        let word = numerator.to_i64().filter(|&word| word != i64::MIN);
        hasher.write_u8(word.is_none().into());
        match word {
            Some(word) => hasher.write_i64(word),
            None => write_integer(&mut hasher, &numerator),
        }
        hasher.write_u32(self.number.exponent());
        write_integer(&mut hasher, &self.ups);
        write_natural(&mut hasher, &self.nimber);
        hasher.finish()
    }

    /// Whom the infinitesimal part favours, unless it is 0 or confused with 0.
    fn winner(&self) -> Option<Player> {
        self.upward().filter(|_| !(self.ups.magnitude().is_one() && self.nimber.is_one()))
    }

    /// Whom the ups favour.
    pub(crate) fn upward(&self) -> Option<Player> {
        match self.ups.sign() {
            Sign::Plus => Some(Player::Left),
            Sign::Minus => Some(Player::Right),
            Sign::NoSign => None,
        }
    }

    pub(crate) fn cuts(&self) -> [Cut; 2] {
        let are_above = match self.winner() {
            _ if self.is_number() => [false, true],
            Some(winner) => [winner == Player::Left; 2],
            None => [true, false],
        };
        are_above.map(|is_above| Cut { stop: self.number.clone(), is_above })
    }

    pub(crate) fn is_at_most(&self, other: &Nus) -> bool {
        if self.number != other.number {
            return self.number < other.number;
        }
        let difference = Nus {
            number: Dyadic::ZERO,
            ups: &other.ups - &self.ups,
            nimber: &other.nimber ^ &self.nimber,
        };
        difference.is_number() || difference.winner() == Some(Player::Left)
    }

    /// Whether the options are too many, or lead too deep, to be made along with the value.
    pub(crate) fn is_large(&self) -> bool {
        let size = if self.is_star() { &self.nimber } else { self.ups.magnitude() };
        size.bits() > SMALL_BITS
    }

    /// The options of the canonical form, made as they are taken.
    pub(crate) fn options(&self, player: Player) -> impl Iterator<Item = Value> + Clone {
        let is_up_star = self.winner().is_none();
        let (nimbers, other) = match self.upward() {
            None if self.is_number() => (0, self.number.moves(player).next().map(Nus::from)),
            None => (self.nimber.to_u64().unwrap_or(u64::MAX), None),
            Some(favoured) if favoured == player => (1 + u64::from(is_up_star), None),
            Some(_) => {
                let (ups, nimber) = (&self.ups + [1, -1][player], &self.nimber ^ BigUint::one());
                (0, Some(Nus { number: self.number.clone(), ups, nimber }))
            }
        };
        (0..nimbers).map(|size| self.with_nimber(size)).chain(other).map(Value::from_nus)
    }

    /// What the canonical form with these options is, if it is such a value but no number.
    pub(crate) fn recognise(sides: [&[Value]; 2]) -> Option<Nus> {
        let base = sides[0].first()?.nus()?;
        let parts = |option: &Value| option.nus().filter(|nus| nus.number == base.number);
        // The options differ, so `n` nimbers that are less than `n` are all of those.
        let are_first_nimbers = |side: &[Value]| {
            side.iter().all(|option| {
                parts(option).is_some_and(|nus| nus.ups.is_zero() && nus.nimber < side.len().into())
            })
        };
        if sides[0].len() == sides[1].len() && sides.into_iter().all(are_first_nimbers) {
            return Some(base.with_nimber(sides[0].len()));
        }
        Player::BOTH.into_iter().find_map(|player| {
            let [only] = sides[-player] else { return None };
            let reply = parts(only).filter(|reply| reply.upward() != Some(-player))?;
            let expected_options = if reply.is_number() { 2 } else { 1 };
            (sides[player].len() == expected_options && are_first_nimbers(sides[player])).then(
                || Nus {
                    number: base.number.clone(),
                    ups: &reply.ups + [1, -1][player],
                    nimber: &reply.nimber ^ BigUint::one(),
                },
            )
        })
    }
}

impl From<Dyadic> for Nus {
    fn from(number: Dyadic) -> Nus {
        Nus { number, ..Nus::default() }
    }
}

impl Add for &Nus {
    type Output = Nus;

    fn add(self, other: &Nus) -> Nus {
        Nus {
            number: &self.number + &other.number,
            ups: &self.ups + &other.ups,
            nimber: &self.nimber ^ &other.nimber,
        }
    }
}

impl Neg for &Nus {
    type Output = Nus;

    fn neg(self) -> Nus {
        Nus { number: -&self.number, ups: -&self.ups, nimber: self.nimber.clone() }
    }
}

//! Shorthands, put together from tokens with no space between them.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Pow, Zero};

use super::Parser;
use crate::index::{WrittenIndex, index_after};
use crate::lexer::Kind;
use crate::{Index, Infinitesimal, Node, NodeId, Number, ParseError, Shorthand, Sign, Span};

/// A numerator and a denominator.
type Ratio = (BigUint, BigUint);

impl Parser<'_> {
    pub(super) fn shorthand(&mut self) -> Result<NodeId, ParseError> {
        let start = self.token.span;
        let negative = self.eat(Kind::Minus)?;
        let has_number = self.token.kind.starts_number();
        let number = if has_number { self.number(negative, start)? } else { Number::default() };
        let number_end = self.previous.end;
        let infinitesimal = if self.joins(start) { self.infinitesimal()? } else { None };
        let mut nimber = BigUint::zero();
        if self.joins(start) && self.eat(Kind::Star)? {
            nimber = self.count()?.unwrap_or_else(BigUint::one);
        }
        if self.token.span == start {
            return Err(self.unexpected("an expression"));
        }
        let after_number = self.text.get(number_end..self.previous.end).filter(|_| has_number);
        let digits = after_number.and_then(|rest| rest.strip_prefix(['*', '^']));
        if digits
            .is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()))
        {
            self.arithmetic_lookalike.get_or_insert(start.to(self.previous));
        }
        let shorthand = Shorthand::new(number, infinitesimal, nimber);
        Ok(self.push(Node::Shorthand(Box::new(shorthand)), start))
    }

    /// Whether this token can belong to the shorthand that began at `start`.
    fn joins(&self, start: Span) -> bool {
        self.token.glued || self.token.span == start
    }

    fn number(&mut self, mut negative: bool, start: Span) -> Result<Number, ParseError> {
        let whole = self.decimal()?;
        let fraction = if whole.is_none() || self.token.glued { self.fraction()? } else { None };
        let (numerator, denominator) = match (whole, fraction) {
            (None, Some((below_zero, ratio))) => {
                negative ^= below_zero;
                ratio
            }
            (Some((whole, scale)), Some((false, (above, below)))) if scale.is_one() => {
                (whole * &below + above, below)
            }
            (Some((above, scale)), None) if self.eat(Kind::Slash)? => {
                let divisor = self
                    .decimal()?
                    .ok_or_else(|| self.unexpected("the digits of a denominator"))?;
                (above * divisor.1, scale * divisor.0)
            }
            (Some(ratio), None) => ratio,
            _ => {
                let message = "a mixed number is an integer and a positive fraction, as in `1½`";
                return Err(ParseError::syntax(start.to(self.previous), message));
            }
        };
        let number = Number::from_ratio(numerator, &denominator).ok_or_else(|| {
            let message = if denominator.is_zero() {
                "a denominator cannot be 0"
            } else {
                "this number is not dyadic: in lowest terms its denominator is no power of 2"
            };
            ParseError::domain(start.to(self.previous), message)
        })?;
        Ok(if negative { number.negative() } else { number })
    }

    fn decimal(&mut self) -> Result<Option<Ratio>, ParseError> {
        let digits = self.slice(self.token.span);
        Ok(self.eat(Kind::Digits)?.then(|| match digits.split_once('.') {
            None => (natural(digits), BigUint::one()),
            Some((whole, part)) => {
                (natural(&[whole, part].concat()), BigUint::from(10u8).pow(part.len()))
            }
        }))
    }

    /// `½` or `\frac{-1}{2}`, and whether it is negative.
    fn fraction(&mut self) -> Result<Option<(bool, Ratio)>, ParseError> {
        let fraction = match self.token.kind {
            Kind::Vulgar(above, below) => (false, (above.into(), below.into())),
            Kind::Frac(above, below) => {
                let (above, below) = (self.slice(above), self.slice(below));
                let size = |integer: &str| natural(integer.trim_start_matches('-'));
                (above.starts_with('-') != below.starts_with('-'), (size(above), size(below)))
            }
            _ => return Ok(None),
        };
        self.advance()?;
        Ok(Some(fraction))
    }

    /// The digits that directly follow a star or an arrow.
    fn count(&mut self) -> Result<Option<BigUint>, ParseError> {
        if !(self.token.glued && self.token.kind == Kind::Digits) {
            return Ok(None);
        }
        match self.decimal()? {
            Some((count, scale)) if scale.is_one() => Ok(Some(count)),
            _ => Err(ParseError::syntax(
                self.previous,
                "stars and arrows are counted in whole numbers",
            )),
        }
    }

    fn infinitesimal(&mut self) -> Result<Option<Infinitesimal>, ParseError> {
        let infinitesimal = match self.token.kind {
            Kind::Arrows(sign, count) => return self.arrows(sign, count).map(Some),
            Kind::Tiny(sign) | Kind::TinySubscript(sign) => return self.tiny(sign).map(Some),
            Kind::Over(sign) => Infinitesimal::Over(sign),
            Kind::Upon => Infinitesimal::UpSum(Sign::Plus, Index::On),
            _ => return Ok(None),
        };
        self.advance()?;
        Ok(Some(infinitesimal))
    }

    fn tiny(&mut self, sign: Sign) -> Result<Infinitesimal, ParseError> {
        let is_subscript = self.token.kind == Kind::TinySubscript(sign);
        if !is_subscript {
            self.advance()?;
            if self.token.kind != Kind::OpenParen {
                return Err(self.unexpected("`(`, as in `Tiny(2)`"));
            }
        }
        let open = self.token.span;
        self.advance()?;
        let argument = self.expression()?;
        let (close, expected) =
            if is_subscript { (Kind::CloseBrace, "`}`") } else { (Kind::CloseParen, "`)`") };
        self.close(open, close, expected)?;
        Ok(Infinitesimal::Tiny(sign, argument))
    }

    fn arrows(&mut self, sign: Sign, each: usize) -> Result<Infinitesimal, ParseError> {
        let spelling = self.slice(self.token.span);
        let written = index_after(spelling, sign, &self.text[self.token.span.end..]);
        if let Some(written) = written.filter(|_| each == 1) {
            let family = if written.is_sum { Infinitesimal::UpSum } else { Infinitesimal::UpPower };
            return Ok(family(sign, self.index(written)?));
        }
        // Only arrows that are spelt alike repeat: in `\Uparrow^2` the `^` is no arrow.
        let mut count = each;
        self.advance()?;
        while self.token.glued && self.slice(self.token.span) == spelling {
            count += each;
            self.advance()?;
        }
        let written = if count == 1 { self.count()? } else { None };
        let count = written.map_or(BigInt::from(count), BigInt::from);
        Ok(Infinitesimal::Ups(if sign == Sign::Plus { count } else { -count }))
    }

    /// Takes this arrow and its index.
    fn index(&mut self, written: WrittenIndex) -> Result<Index, ParseError> {
        let WrittenIndex { inside, bytes, .. } = written;
        self.token.span.end += bytes;
        self.lexer.seek(self.token.span.end);
        self.advance()?;
        match inside.parse::<BigUint>() {
            Ok(n) if n.is_zero() => {
                Err(ParseError::domain(self.previous, "the index starts from 1"))
            }
            Ok(n) => Ok(Index::Finite(n)),
            Err(_) if inside == "on" => Ok(Index::On),
            Err(_) => Err(ParseError::syntax(self.previous, "the index is digits or `on`")),
        }
    }
}

/// The value of ASCII digits. Halving them keeps a million digits quick.
fn natural(digits: &str) -> BigUint {
    if digits.len() > 4096 {
        let (high, low) = digits.split_at(digits.len() / 2);
        return natural(high) * BigUint::from(10u8).pow(low.len()) + natural(low);
    }
    digits.parse().expect("the lexer passes on only digits")
}

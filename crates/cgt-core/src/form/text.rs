//! Printing and reading forms.

use std::str::FromStr;

use crate::arrange::Arrange;
use cgt_notation::{Item, Layout, Number, Reader, Shorthand, Span};
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::store::Name;
use crate::{
    AugmentedForm, Error, ErrorKind, Form, Game, ParseError, Player, Print, ShortGame, Side, limits,
};

impl AugmentedForm {
    fn shorthand(self) -> Option<Shorthand<Item>> {
        let size = BigInt::from(self.birthday());
        match self.0.name {
            Name::Zero | Name::Integer(Player::Left) => Some(Number::new(size, 0).into()),
            Name::Integer(Player::Right) => Some(Number::new(-size, 0).into()),
            Name::Nimber => Some(Shorthand::new(Number::default(), None, self.birthday().into())),
            Name::Unnamed => None,
        }
    }

    /// Integers from least to greatest come first, then nimbers, then the rest as they are.
    fn printing_rank(self) -> (u8, usize) {
        match self.0.name {
            Name::Integer(Player::Right) => (0, usize::MAX - self.birthday()),
            Name::Zero | Name::Integer(Player::Left) => (1, self.birthday()),
            Name::Nimber => (2, self.birthday()),
            Name::Unnamed => (3, 0),
        }
    }
}

/// Positions that are identical to an integer or a nimber go by that name.
impl Print for AugmentedForm {
    fn lay_out(&self, layout: &mut Layout) -> Result<Item, Error> {
        let layout = std::cell::RefCell::new(layout);
        self.fold_with(
            |form| form.shorthand().map(|name| layout.borrow_mut().shorthand(&name)),
            |form, items| {
                let [left, right] = Player::BOTH.map(|player| {
                    let mut pairs: Vec<_> = form.moves(player).zip(items[player]).collect();
                    pairs.arrange_by_key(|(option, _)| option.printing_rank());
                    let options = pairs
                        .into_iter()
                        .map(|(_, item)| item.clone())
                        .collect::<Result<_, Error>>()?;
                    Ok::<_, Error>(Side { options, tombstone: form.has_tombstone(player) })
                });
                layout.borrow_mut().braces(None, [left?, right?])
            },
        )
    }
}

impl Print for Form {
    fn lay_out(&self, layout: &mut Layout) -> Result<Item, Error> {
        self.0.lay_out(layout)
    }
}

pub(crate) struct FormReader {
    pub allows_tombstones: bool,
}

impl Reader for FormReader {
    type Game = AugmentedForm;

    fn shorthand(
        &mut self,
        shorthand: Shorthand<AugmentedForm>,
        span: Span,
    ) -> Result<AugmentedForm, ParseError> {
        let form = if let Some(number) = shorthand.as_number() {
            Form::number(number.numerator(), number.exponent())
        } else if let Some(size) = shorthand.as_nimber() {
            Form::nimber(size.to_u64().unwrap_or(u64::MAX))
        } else {
            let message = "this shorthand needs simplifying: read it as a `cgt_values::Value`, and convert that";
            return Err(ParseError::new(ErrorKind::Domain, span, message));
        };
        form.map(Into::into).map_err(|limit| limit.at(span))
    }

    fn braces(
        &mut self,
        sides: [Side<AugmentedForm>; 2],
        span: Span,
    ) -> Result<AugmentedForm, ParseError> {
        if !self.allows_tombstones && sides.iter().any(|side| side.tombstone) {
            let message = "a `Form` has no tombstones: read this as an `AugmentedForm`";
            return Err(ParseError::new(ErrorKind::Domain, span, message));
        }
        Ok(AugmentedForm::from_sides(sides))
    }

    fn negative(&mut self, game: AugmentedForm, _: Span) -> Result<AugmentedForm, ParseError> {
        Ok(-game)
    }

    fn sum(
        &mut self,
        first: AugmentedForm,
        second: AugmentedForm,
        span: Span,
    ) -> Result<AugmentedForm, ParseError> {
        limits::bounded(|| first + second).map_err(|limit| limit.at(span))
    }
}

/// Reads braces, tombstones, numbers and nimbers, and their negatives, switches and sums.
impl FromStr for AugmentedForm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        cgt_notation::read(text, &mut FormReader { allows_tombstones: true })
    }
}

/// Reads braces, numbers and nimbers, and their negatives, switches and sums.
impl FromStr for Form {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        cgt_notation::read(text, &mut FormReader { allows_tombstones: false }).map(Form)
    }
}

cgt_notation::display_by_printing!(AugmentedForm, Form);

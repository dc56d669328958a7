//! A value is printed as a shorthand if it has one, else as a switch if it is its own negative,
//! else in braces.

use cgt_core::arrange::Arrange;
use cgt_core::{Player, limits};
use cgt_notation::{Error, Item, Layout, Print, Shorthand, Side};
use rustc_hash::FxHashMap;

use super::names::Names;
use crate::Value;

struct Printer<'l> {
    layout: &'l mut Layout,
    names: Names,
    items: FxHashMap<Value, Item>,
}

impl Printer<'_> {
    fn item(&mut self, value: Value) -> Result<Item, Error> {
        if let Some(&known) = self.items.get(&value) {
            return Ok(known);
        }
        let item = limits::descend(|| self.new_item(value))?;
        self.items.insert(value, item);
        Ok(item)
    }

    fn new_item(&mut self, value: Value) -> Result<Item, Error> {
        if let Some(shorthand) = self.names.shorthand(value) {
            let shorthand = shorthand.try_map(|&argument| self.item(argument))?;
            return self.layout.shorthand(&shorthand);
        }
        let left = self.side(value, Player::Left)?;
        if value.0.keys[0] == -value.0.keys[1] && self.layout.takes_switches() && value == -value {
            return self.layout.switch(&left.options);
        }
        let right = self.side(value, Player::Right)?;
        self.layout.braces(None, [left, right])
    }

    fn side(&mut self, value: Value, player: Player) -> Result<Side<Item>, Error> {
        let mut options = value.side(player).to_vec();
        options.arrange_by_key(|option| {
            (
                !option.is_nus(),
                option.nus().map(|nus| (&nus.number, nus.ups.magnitude(), &nus.nimber)),
            )
        });
        options.into_iter().map(|option| self.item(option)).collect()
    }
}

impl Print for Value {
    fn lay_out(&self, layout: &mut Layout) -> Result<Item, Error> {
        Printer { layout, names: Names::default(), items: FxHashMap::default() }.item(*self)
    }
}

cgt_notation::display_by_printing!(Value);

impl Value {
    /// The shorthand that the value is printed as, if it has one.
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!("^[2]*3".parse::<Value>()?.to_shorthand().unwrap().nimber, 3u8.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_shorthand(self) -> Option<Shorthand<Value>> {
        Names::default().shorthand(self)
    }
}

/// Numbers, ups and nimbers are saved as shorthands, so that their size does not matter.
#[cfg(feature = "serde")]
impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        cgt_core::SavedGraph::from_game(self, |value| value.is_nus().then(|| value.to_string()))
            .serialize(serializer)
    }
}

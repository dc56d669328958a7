//! The process-wide store in which each form exists once.
//!
//! Two forms are identical if they have the same tombstones and identical options. As the options
//! are stored first, that is a comparison of two lists of addresses.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use crate::arrange::Arrange;
use hashbrown::HashTable;
use parking_lot::Mutex;

use crate::{Player, limits};

/// A finite game form in which each side of each position may carry a tombstone.
///
/// A tombstone is a flag, not an option: in misère play it makes its side count as an end. `==` is
/// identity of forms, and takes constant time. The type is a `Copy` handle into a store that is
/// never freed.
///
/// ```
/// use cgt_core::{AugmentedForm, Game, Player};
///
/// let game: AugmentedForm = "{tomb,0|}".parse()?;
/// assert!(game.is_end_like(Player::Left) && !game.is_end(Player::Left));
/// assert_eq!((-game).to_string(), "{|tomb,0}");
/// # Ok::<(), cgt_core::ParseError>(())
/// ```
#[derive(Clone, Copy)]
pub struct AugmentedForm(pub(super) &'static StoredForm);

pub(super) struct StoredForm {
    /// Left's and then Right's, each in structural order.
    options: &'static [AugmentedForm],
    left_count: usize,
    /// A hash of the structure, so that nothing depends on where or when a form was stored.
    pub fingerprint: u64,
    pub birthday: usize,
    pub tombstones: [bool; 2],
    pub is_ordinary: bool,
    pub name: Name,
}

/// The forms that are printed by name. The birthday tells which integer or nimber it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Zero,
    Integer(Player),
    Nimber,
    Unnamed,
}

pub(super) static ZERO: StoredForm = StoredForm {
    options: &[],
    left_count: 0,
    fingerprint: 0,
    birthday: 0,
    tombstones: [false; 2],
    is_ordinary: true,
    name: Name::Zero,
};

const SHARDS: usize = 64;
static STORE: [Mutex<HashTable<AugmentedForm>>; SHARDS] =
    [const { Mutex::new(HashTable::new()) }; SHARDS];

impl StoredForm {
    pub(super) fn options(&self, player: Player) -> &'static [AugmentedForm] {
        <[_; 2]>::from(self.options.split_at(self.left_count))[player]
    }
}

pub(super) fn intern(mut sides: [Vec<AugmentedForm>; 2], tombstones: [bool; 2]) -> AugmentedForm {
    let count = sides[0].len() + sides[1].len();
    if count == 0 && tombstones == [false; 2] {
        return AugmentedForm(&ZERO);
    }
    limits::reserve(64 * count as u64);
    for side in &mut sides {
        side.arrange_by(|a, b| a.structural_cmp(*b));
        side.dedup();
    }
    let fingerprint = fingerprint(&sides, tombstones);
    let mut shard = STORE[(fingerprint >> 40) as usize % SHARDS].lock();
    let is_same = |known: &AugmentedForm| {
        known.0.tombstones == tombstones
            && Player::BOTH.iter().all(|&p| known.0.options(p) == sides[p])
    };
    if let Some(known) = shard.find(fingerprint, is_same) {
        return *known;
    }
    let options = &*sides.concat().leak();
    let form = AugmentedForm(Box::leak(Box::new(StoredForm {
        options,
        left_count: sides[0].len(),
        fingerprint,
        birthday: options.iter().map(|option| option.0.birthday + 1).max().unwrap_or(0),
        tombstones,
        is_ordinary: tombstones == [false; 2] && options.iter().all(|option| option.0.is_ordinary),
        name: if tombstones == [false; 2] { name(&sides) } else { Name::Unnamed },
    })));
    shard.insert_unique(fingerprint, form, |form| form.0.fingerprint);
    form
}

fn fingerprint(sides: &[Vec<AugmentedForm>; 2], tombstones: [bool; 2]) -> u64 {
    let mix = |state: u64, word: u64| {
        let stirred =
            (state ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (stirred ^ stirred >> 29).wrapping_mul(0x94d0_49bb_1331_11eb).rotate_left(31)
    };
    let shape = 4 * sides[0].len() as u64 + 2 * u64::from(tombstones[0]) + u64::from(tombstones[1]);
    sides.iter().flatten().map(|option| option.0.fingerprint).fold(mix(0, shape), mix)
}

fn name(sides: &[Vec<AugmentedForm>; 2]) -> Name {
    let is = |form: &AugmentedForm, name| form.0.name == Name::Zero || form.0.name == name;
    for player in Player::BOTH {
        let name = Name::Integer(player);
        if matches!((&sides[player][..], &sides[-player][..]), ([only], []) if is(only, name)) {
            return name;
        }
    }
    let counts_up = |(size, option)| is(option, Name::Nimber) && option.0.birthday == size;
    if sides[0] == sides[1] && sides[0].iter().enumerate().all(counts_up) {
        Name::Nimber
    } else {
        Name::Unnamed
    }
}

impl AugmentedForm {
    /// A total order for sorting, earlier birthdays first. It is the same in every run, and has
    /// nothing to do with the order of games.
    ///
    /// ```
    /// use cgt_core::AugmentedForm;
    ///
    /// let [zero, star]: [AugmentedForm; 2] = ["0".parse()?, "*".parse()?];
    /// assert!(zero.structural_cmp(star).is_lt());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn structural_cmp(self, other: Self) -> Ordering {
        let key = |Self(node)| {
            (node.birthday, node.options.len(), node.left_count, node.tombstones, node.fingerprint)
        };
        let mut pair = Some((self, other));
        while let Some((a, b)) = pair {
            if let order @ (Ordering::Less | Ordering::Greater) = key(a).cmp(&key(b)) {
                return order;
            }
            pair = std::iter::zip(a.0.options, b.0.options)
                .map(|(a, b)| (*a, *b))
                .find(|(a, b)| a != b);
        }
        Ordering::Equal
    }
}

impl PartialEq for AugmentedForm {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for AugmentedForm {}

impl Hash for AugmentedForm {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.fingerprint);
    }
}

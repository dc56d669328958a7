//! The process-wide store in which each value exists once.
//!
//! Each short game equals exactly one form with no dominated and no reversible option, its
//! canonical form. So two values are equal as games just if they are the same entry here.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use bumpalo::Bump;
use cgt_core::arrange::Arrange;
use cgt_core::{LimitReached, Player, limits};
use cgt_dyadic::Dyadic;
use hashbrown::HashTable;
use num_bigint::{BigInt, BigUint};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::cut::{Cut, Key};
use crate::memory;
use crate::nus::{Nus, count_or_stop};

/// The value of a short game in normal play, held in canonical form.
///
/// `==` is equality of games, and takes constant time. `<=` is their order, in which two games may
/// be confused. The type is a `Copy` handle into a store that is never freed.
///
/// ```
/// use cgt_values::Value;
///
/// let (up, star): (Value, Value) = ("^".parse()?, "*".parse()?);
/// assert_eq!((up + up + star).to_string(), "^^*");
/// assert!(up > Value::ZERO && up.partial_cmp(&star).is_none());
/// # Ok::<(), cgt_core::ParseError>(())
/// ```
///
/// # Panics
/// An operation that would have to go through 2^32 options or more of one nimber, or as many ups,
/// stops with [`LimitReached::TooLarge`]. Outside a [scope](limits) that is a panic.
#[derive(Clone, Copy)]
#[doc(alias = "CanonicalShortGame", alias = "CanonicalForm", alias = "Game")]
pub struct Value(pub(crate) &'static CanonicalForm);

pub(crate) struct CanonicalForm {
    /// The Left cut and the Right cut.
    pub keys: [Key; 2],
    /// A name for caches. It depends on the run, so no result may depend on it.
    pub id: u32,
    /// A hash of the structure, the same in every run.
    fingerprint: u32,
    left_count: u32,
    kind: Kind,
    /// How far the farthest [`Nus`] is, modulo 2^16. Along a line of play that is longer than that,
    /// fingerprints run into a cycle, and this keeps the positions apart in the store.
    height: u16,
    /// Left's and then Right's, each in structural order. Empty for a number or a large [`Nus`].
    options: &'static [Value],
    detail: Option<&'static Detail>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Number,
    LargeNus,
    SmallNus,
    General,
}

/// What most nodes can do without.
enum Detail {
    Nus(Nus),
    /// For a node with a key that is not exact.
    Cuts([Cut; 2]),
}

static ZERO: CanonicalForm = CanonicalForm {
    keys: [Key(-1), Key(1)],
    id: 0,
    fingerprint: 0,
    left_count: 0,
    kind: Kind::Number,
    height: 0,
    options: &[],
    detail: Some(&ZERO_DETAIL),
};

static ZERO_DETAIL: Detail =
    Detail::Nus(Nus { number: Dyadic::ZERO, ups: BigInt::ZERO, nimber: BigUint::ZERO });

/// Ids stay below this, which leaves a bit free in each half of a cache's key.
pub(crate) const ID_LIMIT: u32 = 1 << 31;
const SHARD_BITS: u32 = 8;

#[repr(align(64))]
struct Shard(Mutex<HashTable<Value>>);

static STORE: [Shard; 1 << SHARD_BITS] =
    [const { Shard(Mutex::new(HashTable::new())) }; 1 << SHARD_BITS];

thread_local! {
    /// A node lies next to its options, and to the nodes that this thread made just before.
    static ARENA: &'static Bump = Box::leak(Box::default());
}

fn table_hash(fingerprint: u32, height: u16) -> u64 {
    (u64::from(fingerprint) + u64::from(height)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn shard_index(fingerprint: u32) -> u32 {
    fingerprint >> (u32::BITS - SHARD_BITS)
}

fn find(
    shard: &HashTable<Value>,
    fingerprint: u32,
    height: u16,
    is_same: impl Fn(&Value) -> bool,
) -> Option<Value> {
    shard
        .find(table_hash(fingerprint, height), |known| {
            known.0.fingerprint == fingerprint && is_same(known)
        })
        .copied()
}

fn intern(
    fingerprint: u32,
    height: u16,
    is_same: impl Fn(&Value) -> bool,
    make: impl FnOnce(&'static Bump, u32) -> CanonicalForm,
) -> Value {
    let index = shard_index(fingerprint);
    let mut shard = STORE[index as usize].0.lock();
    if let Some(known) = find(&shard, fingerprint, height, is_same) {
        return known;
    }
    let id = u32::try_from((shard.len() + 1) << SHARD_BITS).ok().filter(|&id| id < ID_LIMIT);
    let id = id.unwrap_or_else(|| limits::stop(LimitReached::TooLarge)) | index;
    let arena = ARENA.with(|arena| *arena);
    let room_before = arena.chunk_capacity();
    let value = Value(arena.alloc(make(arena, id)));
    // An arena is filled downwards, so more room means a new chunk below this node.
    let room = arena.chunk_capacity();
    if room > room_before {
        memory::use_huge_pages(std::ptr::from_ref(value.0).addr().saturating_sub(room), room);
    }
    shard.insert_unique(table_hash(fingerprint, height), value, |value| {
        table_hash(value.0.fingerprint, value.0.height)
    });
    value
}

fn count(options: &[Value]) -> u32 {
    u32::try_from(options.len()).unwrap_or_else(|_| limits::stop(LimitReached::TooLarge))
}

fn mix(state: u64, word: u32) -> u64 {
    (state.rotate_left(29) ^ u64::from(word)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

fn finish(state: u64) -> u32 {
    ((state ^ state >> 31).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
}

/// The cut of the option that is best for `player`, if there is one.
pub(crate) fn best_cut(options: &[Value], player: Player) -> Option<Cut> {
    let cuts = options.iter().map(|option| option.cut(-player));
    if player == Player::Left { cuts.max() } else { cuts.min() }
}

#[inline]
pub(crate) fn best_keys([left, right]: [&[Value]; 2]) -> [Key; 2] {
    [
        left.iter().map(|option| option.0.keys[1]).fold(Key::WORST[0], Key::max),
        right.iter().map(|option| option.0.keys[0]).fold(Key::WORST[1], Key::min),
    ]
}

impl Value {
    /// The value 0.
    pub const ZERO: Value = Value(&ZERO);

    pub(crate) fn from_nus(nus: Nus) -> Value {
        if nus == Nus::default() {
            return Value::ZERO;
        }
        limits::checkpoint();
        let fingerprint = finish(nus.stable_hash());
        let is_same = |known: &Value| known.nus() == Some(&nus);
        let with_options = |kind, options: &[Value], left_count| {
            intern(fingerprint, 0, is_same, |arena, id| CanonicalForm {
                keys: nus.cuts().map(|cut| cut.key()),
                id,
                fingerprint,
                left_count,
                kind,
                height: 0,
                options: arena.alloc_slice_copy(options),
                detail: Some(arena.alloc(Detail::Nus(nus.clone()))),
            })
        };
        if nus.is_number() || nus.is_large() {
            return with_options(
                if nus.is_number() { Kind::Number } else { Kind::LargeNus },
                &[],
                0,
            );
        }
        // The options are interned too, so they are made with no lock held.
        let known =
            find(&STORE[shard_index(fingerprint) as usize].0.lock(), fingerprint, 0, is_same);
        known.unwrap_or_else(|| {
            let sides = Player::BOTH.map(|player| nus.options(player).collect::<Vec<_>>());
            with_options(Kind::SmallNus, &sides.concat(), count(&sides[0]))
        })
    }

    /// The value whose canonical form has just these options, and that is no [`Nus`].
    pub(crate) fn from_canonical([left, right]: [&mut [Value]; 2]) -> Value {
        left.arrange_by(|a, b| a.structural_cmp(*b));
        right.arrange_by(|a, b| a.structural_cmp(*b));
        let sides = [&*left, &*right];
        let left_count = count(left);
        let add = |(state, highest): (u64, u16), option: &Value| {
            (mix(state, option.0.fingerprint), highest.max(option.0.height))
        };
        let (state, highest) =
            right.iter().fold(left.iter().fold((mix(1, left_count), 0), add), add);
        let (fingerprint, height) = (finish(state), highest.wrapping_add(1));
        let is_same =
            |known: &Value| known.0.options.split_at(known.0.left_count as usize) == sides.into();
        intern(fingerprint, height, is_same, |arena, id| {
            let keys = best_keys(sides);
            let cuts = || {
                Player::BOTH
                    .map(|p| best_cut(sides[p], p).expect("only an integer has an empty side"))
            };
            let detail = (!keys.iter().all(|key| key.is_exact()))
                .then(|| &*arena.alloc(Detail::Cuts(cuts())));
            let option =
                |index: usize| *left.get(index).unwrap_or_else(|| &right[index - left.len()]);
            let options = arena.alloc_slice_fill_with(left.len() + right.len(), option);
            CanonicalForm {
                keys,
                id,
                fingerprint,
                left_count,
                kind: Kind::General,
                height,
                options,
                detail,
            }
        })
    }

    /// Whether the value is a number.
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert!(Value::of_sets([Value::star()], [Value::star()]).is_number());
    /// ```
    #[doc(alias = "IsNumber")]
    #[inline]
    pub fn is_number(self) -> bool {
        self.0.kind == Kind::Number
    }

    /// Whether it is a number plus ups plus a nimber.
    #[inline]
    #[doc(hidden)]
    pub fn is_nus(self) -> bool {
        self.0.kind != Kind::General
    }

    /// Whether it has too many options to store.
    #[inline]
    #[doc(hidden)]
    pub fn is_large(self) -> bool {
        self.0.kind == Kind::LargeNus
    }

    #[inline]
    pub(crate) fn nus(self) -> Option<&'static Nus> {
        match self.0.detail {
            Some(Detail::Nus(nus)) => Some(nus),
            _ => None,
        }
    }

    /// The parts of a value that is a large nimber or multiple of up, plus a number.
    #[inline]
    pub(crate) fn large(self) -> Option<&'static Nus> {
        if self.is_large() { self.nus() } else { None }
    }

    /// The parts of a value that is a number plus a nimber other than 0.
    #[inline]
    pub(crate) fn star_parts(self) -> Option<&'static Nus> {
        self.nus().filter(|nus| nus.is_star())
    }

    /// The cut of `player`, in fixed point.
    #[doc(hidden)]
    #[inline]
    pub fn key(self, player: Player) -> Key {
        self.0.keys[player]
    }

    /// A name for caches. It depends on the run, so no result may depend on it.
    #[doc(hidden)]
    #[inline]
    pub fn id(self) -> u32 {
        self.0.id
    }

    /// The [stop](Self::stop) if `player` starts, with who then moves last. Left wins the game less a
    /// number just if that number is below the cut.
    ///
    /// ```
    /// use cgt_values::{Player, Value};
    ///
    /// assert!(Value::star().cut(Player::Left) > Value::ZERO.cut(Player::Left));
    /// ```
    pub fn cut(self, player: Player) -> Cut {
        match self.0.detail {
            Some(Detail::Nus(nus)) => nus.cuts()[player].clone(),
            Some(Detail::Cuts(cuts)) => cuts[player].clone(),
            None => self.0.keys[player].cut(),
        }
    }

    /// The options of the canonical form, of any value but a number.
    #[inline]
    #[doc(hidden)]
    pub fn side(self, player: Player) -> &'static [Value] {
        if self.is_large() {
            return self.large_side(player);
        }
        let (left, right) = self.0.options.split_at(self.0.left_count as usize);
        if player == Player::Left { left } else { right }
    }

    /// The options of a large value are listed only when they must be, and then kept.
    #[cold]
    fn large_side(self, player: Player) -> &'static [Value] {
        type Sides = FxHashMap<(Value, Player), &'static [Value]>;
        static LISTED: LazyLock<Mutex<Sides>> = LazyLock::new(Mutex::default);
        let Some(nus) = self.nus() else { return &[] };
        let key = (self, if nus.is_star() { Player::Left } else { player });
        let known = LISTED.lock().get(&key).copied();
        known.unwrap_or_else(|| {
            if nus.is_star() {
                limits::check_positions(count_or_stop(&nus.nimber));
            }
            let options: Vec<_> = nus.options(player).collect();
            *LISTED.lock().entry(key).or_insert_with(|| options.leak())
        })
    }

    /// Starts to fetch the node.
    #[inline]
    #[doc(hidden)]
    pub fn prefetch(self) {
        memory::prefetch(self.0);
    }

    /// Never less for a greater game.
    #[inline]
    pub(crate) fn rank(self) -> i64 {
        i64::from(self.0.keys[0].0) + i64::from(self.0.keys[1].0)
    }

    /// A total order for sorting, roughly from lesser games to greater ones. It is the same in
    /// every run.
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// let mut values = [Value::up(), Value::from(-1), Value::down()];
    /// values.sort_by(|a, b| a.structural_cmp(*b));
    /// assert_eq!(values, [Value::from(-1), Value::down(), Value::up()]);
    /// ```
    #[inline]
    pub fn structural_cmp(self, other: Value) -> Ordering {
        let key = |value: Value| (value.rank(), value.0.fingerprint);
        key(self)
            .cmp(&key(other))
            .then_with(|| if self == other { Ordering::Equal } else { self.break_tie(other) })
    }

    #[cold]
    fn break_tie(self, other: Value) -> Ordering {
        let shape = |value: Value| (value.nus(), value.0.left_count, value.0.options.len());
        shape(self).cmp(&shape(other)).then_with(|| {
            let difference = std::iter::zip(self.0.options, other.0.options).find(|(a, b)| a != b);
            difference.map_or(Ordering::Equal, |(a, b)| limits::descend(|| a.structural_cmp(*b)))
        })
    }
}

impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Value) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Value {}

impl Hash for Value {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.0.fingerprint);
    }
}

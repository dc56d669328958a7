//! What has been found out about a part.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicU32, AtomicU64};

use cgt_core::Player;
use cgt_values::internal::OnceValue;

use super::{Entry, KEPT, Key};
use crate::Value;
use crate::lead::{Lead, UNKNOWN};

/// The low bits of a record's tally hold its cost, and the others its visits.
const ONE_VISIT: u32 = KEPT as u32 + 1;

/// Each field is true by itself, so threads write with no lock. A lost write only costs time.
#[derive(Default)]
pub(crate) struct Record {
    key: [AtomicU64; 2],
    pub(crate) value: OnceValue,
    /// Lower bounds on each player's lead, going first and going second, less [`UNKNOWN`].
    leads: [[AtomicI32; 2]; 2],
    /// Bit `n` says that the value is not `*n`.
    excluded_nimbers: AtomicU32,
    /// The visits, and the logarithm of the steps of the longest search of a sum with this part.
    tally: AtomicU32,
}

// A solver keeps millions of them.
const _: () = assert!(size_of::<Record>() <= 48);

impl Record {
    #[inline]
    pub(super) fn set_key(&self, key: Key) {
        self.key[0].store(key.0, Relaxed);
        self.key[1].store(key.1, Relaxed);
    }

    #[inline]
    fn key(&self) -> Key {
        Key(self.key[0].load(Relaxed), self.key[1].load(Relaxed))
    }

    #[inline]
    pub(crate) fn lead(&self, player: Player) -> Lead {
        let [first, second] = &self.leads[player];
        Lead::new(first.load(Relaxed) + UNKNOWN, second.load(Relaxed) + UNKNOWN)
    }

    #[inline]
    pub(crate) fn raise(&self, player: Player, lead: Lead) {
        for (known, new) in self.leads[player].iter().zip([lead.first, lead.second]) {
            if new - UNKNOWN > known.load(Relaxed) {
                known.store(new - UNKNOWN, Relaxed);
            }
        }
    }

    #[inline]
    pub(crate) fn excluded_nimbers(&self) -> u32 {
        self.excluded_nimbers.load(Relaxed)
    }

    #[inline]
    pub(crate) fn exclude_nimbers(&self, sizes: u32) {
        self.excluded_nimbers.store(self.excluded_nimbers() | sizes, Relaxed);
    }

    /// Counts one more visit, and tells how many there have been.
    #[inline]
    pub(crate) fn visit(&self) -> u32 {
        let tally = self.tally.load(Relaxed);
        let tally = tally.checked_add(ONE_VISIT).unwrap_or(tally);
        self.tally.store(tally, Relaxed);
        tally / ONE_VISIT
    }

    #[inline]
    pub(crate) fn charge(&self, steps: u64) {
        let (tally, cost) = (self.tally.load(Relaxed), u32::from(logarithm(steps)));
        if cost > tally % ONE_VISIT {
            self.tally.store(tally - tally % ONE_VISIT + cost, Relaxed);
        }
    }

    /// What it cost to find. A value is never forgotten.
    pub(crate) fn cost(&self) -> u8 {
        let cost = u8::try_from(self.tally.load(Relaxed) % ONE_VISIT).unwrap_or(0);
        self.value.get().map_or(cost, |_: Value| KEPT)
    }
}

/// The cost of work that took so many `steps`. It is less than [`KEPT`].
#[inline]
pub(crate) fn logarithm(steps: u64) -> u8 {
    u8::try_from((steps | 1).ilog2()).unwrap_or(KEPT).min(KEPT - 1)
}

impl Entry for Record {
    type Key = Key;

    #[inline]
    fn is_for(&self, key: &Key) -> bool {
        self.key() == *key
    }

    fn copy_from(&self, other: &Record) {
        self.set_key(other.key());
        other.value.get().inspect(|&value| self.value.set(value));
        Player::BOTH.into_iter().for_each(|player| self.raise(player, other.lead(player)));
        self.exclude_nimbers(other.excluded_nimbers());
        self.tally.store(other.tally.load(Relaxed), Relaxed);
    }
}

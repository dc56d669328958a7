//! The bound on memory for a program whose user has named none.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate};

/// The addresses of one worker: a thread of rayon's pool and one of a search, each with its own
/// stack and a segment to grow into.
const WORKER_BYTES: u64 = 12 << 20;

/// What `ulimit -v` and `ulimit -d` say. They are quick to read, and only read on Linux.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ulimits {
    addresses: Option<u64>,
    data: Option<u64>,
}

impl Ulimits {
    /// Those that are in force.
    #[cfg(target_os = "linux")]
    pub fn current() -> Ulimits {
        use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};
        #[allow(clippy::useless_conversion, reason = "`rlim_t` is narrower on some machines")]
        let limit = |resource| {
            let (soft, _) = getrlimit(resource).ok()?;
            (soft != RLIM_INFINITY).then(|| u64::from(soft))
        };
        Ulimits { addresses: limit(Resource::RLIMIT_AS), data: limit(Resource::RLIMIT_DATA) }
    }

    /// Those that are in force.
    #[cfg(not(target_os = "linux"))]
    pub fn current() -> Ulimits {
        Ulimits::default()
    }
}

/// The memory that the process may have: by the machine, by its cgroup and by its [`Ulimits`].
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    resident: u64,
    /// What the ulimits leave.
    addresses: Option<u64>,
}

impl Allowance {
    /// Reads the ulimits. Under `ulimit -v` it also makes threads share the allocator's arenas, so it
    /// is best called before any thread starts.
    pub fn find() -> Allowance {
        let (resident, mapped) = memory_stats::memory_stats()
            .map_or((0, 0), |stats| (stats.physical_mem as u64, stats.virtual_mem as u64));
        let Ulimits { addresses, data } = Ulimits::current();
        let unmapped =
            addresses.map(|bytes| bytes.saturating_sub(mapped + bound_arenas(bytes / 8)));
        let unwritten = data.map(|bytes| bytes.saturating_sub(data_bytes().unwrap_or(resident)));
        let addresses = unmapped.into_iter().chain(unwritten).min();
        Allowance { resident, addresses }
    }

    /// The default for [`Limits::with_memory`](crate::Limits::with_memory), when this many threads
    /// work: three quarters of what the process holds or finds free, or less under a ulimit.
    /// It takes about half a millisecond.
    pub fn default_memory(&self, threads: u64) -> Option<u64> {
        let by_ulimits = self.addresses.map(|bytes| {
            let left = bytes.saturating_sub(threads.saturating_mul(WORKER_BYTES));
            // A vector that has just doubled takes twice the addresses that it fills.
            left.saturating_add(self.resident) / 5 * 2
        });
        let by_machine = free_memory().map(|bytes| bytes.saturating_add(self.resident) / 4 * 3);
        by_machine.into_iter().chain(by_ulimits).min()
    }

    /// Under a ulimit, how many threads should work: one for each core, if their stacks take no
    /// more than a quarter of the addresses.
    pub fn default_threads(&self) -> Option<u64> {
        let affordable = (self.addresses? / 4 / WORKER_BYTES).max(1);
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        Some(cores.min(affordable))
    }

    /// Whether a ulimit is in force.
    pub fn is_under_ulimit(&self) -> bool {
        self.addresses.is_some()
    }

    /// Whether the ulimits leave room for the stacks of this many threads.
    pub fn has_room_for(&self, threads: u64) -> bool {
        self.addresses.is_none_or(|bytes| threads.saturating_mul(WORKER_BYTES) <= bytes)
    }
}

/// What the machine has free, or what the cgroup of a container or a scheduler leaves, if less.
fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let own_group = sysinfo::get_current_pid().ok().and_then(|pid| {
        let details = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, details);
        system.process(pid)?.cgroup_limits()
    });
    let group = own_group.or_else(|| system.cgroup_limits());
    let allowed = group.map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
    Some(system.available_memory().min(allowed)).filter(|&bytes| bytes > 0)
}

/// What already counts against `ulimit -d`. A host may have mapped far more than it has touched.
fn data_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmData:"))?;
    line.split_whitespace().next()?.parse::<u64>().ok()?.checked_mul(1024)
}

/// glibc sets addresses aside for each thread that allocates. This keeps them within `bytes`, by
/// making threads share, and gives how many they will be.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "no safe interface sets the number of arenas")]
fn bound_arenas(bytes: u64) -> u64 {
    const ARENA_BYTES: u64 = 64 << 20;
    let further = u8::try_from(bytes / ARENA_BYTES).unwrap_or(u8::MAX);
    // SAFETY: it sets one number in the allocator, and touches no memory of the program's.
    unsafe { nix::libc::mallopt(nix::libc::M_ARENA_MAX, 1 + i32::from(further)) };
    u64::from(further) * ARENA_BYTES
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn bound_arenas(_: u64) -> u64 {
    0
}

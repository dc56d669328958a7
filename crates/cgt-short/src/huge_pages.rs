//! Large tables are read at random, so with small pages much of a lookup is spent finding the page.

/// Below this, huge pages would waste more memory than they save time.
const LEAST_BYTES: usize = 4 << 20;

/// Asks the system to back memory that has not been touched yet with huge pages, if it can.
pub(crate) fn advise(address: usize, bytes: usize) {
    if bytes >= LEAST_BYTES {
        advise_system(address, bytes);
    }
}

/// An empty vector with room for `length` items, in huge pages if that is much.
pub(crate) fn with_capacity<T>(length: usize) -> Vec<T> {
    let items: Vec<T> = Vec::with_capacity(length);
    advise(items.as_ptr().addr(), length * size_of::<T>());
    items
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "measured at a tenth of the time of a large search")]
fn advise_system(address: usize, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = address.next_multiple_of(HUGE_PAGE);
    let length = (address + bytes - start) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: this advice changes neither the contents of any memory nor who may access it, whatever
    // the range. If it is refused, the pages just stay small.
    unsafe { libc::madvise(std::ptr::without_provenance_mut(start), length, libc::MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
fn advise_system(_address: usize, _bytes: usize) {}

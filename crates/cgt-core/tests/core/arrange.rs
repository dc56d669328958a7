use cgt_core::arrange::Arranged;

cgt_testkit::properties! {
    size = 80, cases = 500;

    /// The keys are few, so that the order of ties shows.
    fn short_and_long_lists_are_arranged_as_by_the_standard_sort(items: Vec<u8>) {
        let mut sorted = items.clone();
        sorted.sort_by_key(|item| item % 8);
        assert_eq!(items.into_iter().arranged_by_key(|item| item % 8).collect::<Vec<_>>(), sorted);
    }
}

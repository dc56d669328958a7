//! The census of dead-ending games.

use cgt::misere::game_form::{
    DeadEndingContext, DeadEndingFormContext, GameFormContext, StandardFormContext,
};

/// The peer's comparison is its slow step. So it is spared every pair that differs in its strong
/// outcome, or in its outcome beside an earlier form, which makes the census six times as fast.
pub fn count_dead_ending_classes(day: usize) -> usize {
    let context = DeadEndingFormContext::new(StandardFormContext);
    let mut earlier = Vec::new();
    let mut forms = vec![context.new_integer(0).expect("0 is dead-ending")];
    for _ in 0..day {
        earlier = forms;
        forms = context.next_day(&earlier).collect();
    }
    let mut classes = Vec::new();
    for form in &forms {
        let sums = earlier.iter().map(|x| context.sum(form, x).expect("sums stay dead-ending"));
        let outcomes: Vec<_> =
            sums.map(|sum| context.outcome(&sum)).chain([context.strong_outcome(form)]).collect();
        let is_equal = |(theirs, other): &(Vec<_>, _)| {
            *theirs == outcomes && context.eq_mod_dead_ending(form, *other)
        };
        if !classes.iter().any(is_equal) {
            classes.push((outcomes, form));
        }
    }
    classes.len()
}

//! The numbers that are born on each of the first days.

use cgt_dyadic::Dyadic;

fn main() {
    let mut born = vec![Dyadic::ZERO];
    for day in 1..=4 {
        let ends = [born[0].lower(), born[born.len() - 1].upper()];
        let gaps = born.windows(2).filter_map(|pair| Dyadic::simplest_between(&pair[0], &pair[1]));
        let mut new: Vec<_> = gaps.chain(ends).collect();
        new.sort();
        println!("day {day}: {new:?}");
        born.extend(new);
        born.sort();
    }
}

//! Random members of a universe, and random pairs that are often comparable.

use cgt_core::ShortGame;
use cgt_misere::{AugmentedForm, Form, Game, Modulo, Player, Side, Universe};
use quickcheck::{Arbitrary, Gen};

/// `g` without its tombstones, and with the option 0 wherever an end is not allowed.
pub(crate) fn mended(modulo: &mut Modulo<impl Universe>, g: AugmentedForm) -> AugmentedForm {
    g.fold(|_, options: [&[AugmentedForm]; 2]| {
        let form = AugmentedForm::of_sets(options[0].to_vec(), options[1].to_vec());
        let [left, right] = options
            .map(|side| if side.is_empty() { vec![AugmentedForm::ZERO] } else { side.to_vec() });
        if modulo.contains(form) { form } else { AugmentedForm::of_sets(left, right) }
    })
}

/// Members of the universe, with many ends among them.
pub(crate) fn members(modulo: &mut Modulo<impl Universe>, count: usize) -> Vec<AugmentedForm> {
    let mut random = cgt_testkit::generator(8);
    let mut members = vec![AugmentedForm::ZERO];
    let mut ends = members.clone();
    while members.len() < count {
        let g = mended(modulo, Form::arbitrary(&mut random).into());
        let mut pick = || *random.choose(&ends).unwrap();
        let near_ends = [pick(), pick(), AugmentedForm::of_sets([pick()], [g]), g];
        let end = AugmentedForm::of_sets(
            [],
            near_ends.into_iter().filter(|_| bool::arbitrary(&mut random)),
        );
        members.push(g);
        if end.birthday() <= 6 && modulo.contains(end) {
            ends.push(end);
            members.extend([end, -end]);
        }
    }
    members
}

/// Two forms that differ in one or two places. Two that are drawn apart are seldom comparable.
#[derive(Clone, Debug)]
pub(crate) struct Near(pub AugmentedForm, pub AugmentedForm);

fn altered(g: AugmentedForm, random: &mut Gen) -> AugmentedForm {
    let mut sides = Player::BOTH
        .map(|p| Side { options: g.options(p).to_vec(), tombstone: g.has_tombstone(p) });
    let side = &mut sides[Player::arbitrary(random)];
    let place = usize::arbitrary(random).checked_rem(side.options.len());
    let extra = [Form::star() + Form::star(), Form::one() - Form::one()];
    match (u8::arbitrary(random) % 11, place) {
        (1, _) => side.tombstone ^= true,
        (2, _) => return g + (*random.choose(&extra).unwrap()).into(),
        (3, Some(place)) => _ = side.options.remove(place),
        (4..10, Some(place)) => side.options[place] = altered(side.options[place], random),
        _ => side
            .options
            .push(Form::arbitrary(&mut Gen::from_size_and_seed(4, u64::arbitrary(random))).into()),
    }
    AugmentedForm::from_sides(sides)
}

impl Arbitrary for Near {
    fn arbitrary(random: &mut Gen) -> Self {
        let g = AugmentedForm::arbitrary(random);
        let g = match Option::arbitrary(random) {
            Some(universe) => mended(&mut <Modulo>::new(universe), g),
            None => g,
        };
        Near(if bool::arbitrary(random) { altered(g, random) } else { g }, altered(g, random))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new((self.0, self.1).shrink().map(|(g, h)| Near(g, h)))
    }
}

//! Random forms for quickcheck. The size of the generator bounds the number of positions.

use quickcheck::{Arbitrary, Gen};

use crate::{AugmentedForm, Form, Game, Player, Side};

const MOST_POSITIONS: usize = 12;
const MOST_OPTIONS: usize = 3;

/// Each new position draws its options from those made before it, so that some are shared.
fn random_form(g: &mut Gen, tombstones: bool) -> AugmentedForm {
    let mut made = vec![AugmentedForm::ZERO];
    for _ in 0..usize::arbitrary(g) % g.size().clamp(1, MOST_POSITIONS) {
        let sides = Player::BOTH.map(|_| Side {
            options: (0..[0, 1, 1, 1, 2, 2, MOST_OPTIONS][usize::arbitrary(g) % 7])
                .map(|_| {
                    made[(usize::arbitrary(g) % made.len()).max(usize::arbitrary(g) % made.len())]
                })
                .collect(),
            tombstone: tombstones && u8::arbitrary(g) % 5 == 1,
        });
        made.push(AugmentedForm::from_sides(sides));
    }
    made[made.len() - 1]
}

/// The options, and the form with one tombstone or option dropped, or with one option shrunk.
fn smaller_forms(form: AugmentedForm) -> Box<dyn Iterator<Item = AugmentedForm>> {
    let edited = move |player: Player, edit: &dyn Fn(&mut Side<AugmentedForm>)| {
        let mut sides = Player::BOTH
            .map(|p| Side { options: form.options(p).to_vec(), tombstone: form.has_tombstone(p) });
        edit(&mut sides[player]);
        AugmentedForm::from_sides(sides)
    };
    let options = move || {
        Player::BOTH.into_iter().flat_map(move |p| {
            form.options(p).iter().enumerate().map(move |(i, option)| (p, i, *option))
        })
    };
    let buried = Player::BOTH.into_iter().filter(move |&p| form.has_tombstone(p));
    Box::new(
        (options().map(|(_, _, option)| option))
            .chain(buried.map(move |p| edited(p, &|side| side.tombstone = false)))
            .chain(options().map(move |(p, i, _)| edited(p, &|side| _ = side.options.remove(i))))
            .chain(options().flat_map(move |(p, i, option)| {
                smaller_forms(option)
                    .map(move |smaller| edited(p, &|side| side.options[i] = smaller))
            })),
    )
}

impl Arbitrary for AugmentedForm {
    fn arbitrary(g: &mut Gen) -> Self {
        random_form(g, true)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        smaller_forms(*self)
    }
}

impl Arbitrary for Form {
    fn arbitrary(g: &mut Gen) -> Self {
        Form(random_form(g, false))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(smaller_forms(self.0).map(Form))
    }
}

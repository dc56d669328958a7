//! The process-wide store of simplified games, in which no two positions are bisimilar.
//!
//! Equal stoppers with no dominated or reversible option are bisimilar. So interning them also
//! fuses all positions of equal value.

use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, OnceLock};

use cgt_core::arrange::Arrange;
use cgt_core::{Player, limits};
use cgt_values::Value;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::sketch::{Options, Sides, Sketch, Vertex};
use super::{Kind, LoopySide};
use crate::graph::hash_of;

/// A position that is not short.
pub(super) struct Interned {
    /// The number of its component, which is above those of all that it leads to.
    serial: usize,
    /// Its place in its component.
    pub index: usize,
    fingerprint: u64,
    pub is_canonical: bool,
    pub is_on_cycle: bool,
    pub negative: OnceLock<LoopySide>,
    /// Set once the whole component has an address, and before it is handed out.
    links: OnceLock<Links>,
}

struct Links {
    options: [Box<[LoopySide]>; 2],
    component: &'static [Interned],
}

impl Interned {
    #[inline]
    fn links(&self) -> &Links {
        self.links.get().expect("a node is linked before it is handed out")
    }

    #[inline]
    pub(super) fn options(&self, player: Player) -> &[LoopySide] {
        &self.links().options[player]
    }

    pub(super) fn component(&self) -> &'static [Interned] {
        self.links().component
    }

    pub(super) fn is_with(&self, other: &Interned) -> bool {
        self.serial == other.serial
    }

    pub(super) fn sort_key(&self) -> impl Ord {
        (self.fingerprint, self.serial, self.index)
    }

    pub(super) fn side(&'static self) -> LoopySide {
        LoopySide(Kind::Loopy(self))
    }
}

impl PartialEq for Interned {
    #[inline]
    fn eq(&self, other: &Interned) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Interned {}

impl Hash for Interned {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint);
    }
}

/// Each component by its canonical sketch. Each position on a cycle is also there by the sketch of
/// just its options, since `{on|}` is `on`.
static STORE: LazyLock<Mutex<FxHashMap<Sketch, &'static [Interned]>>> =
    LazyLock::new(Mutex::default);

/// The positions of a strongly connected sketch. If it `is_canonical`, it is a hereditary stopper
/// with no dominated or reversible option.
pub(super) fn intern(mut sketch: Sketch, is_canonical: bool) -> Sides {
    if let [[left, right]] = &sketch.0[..] {
        let short = |option: &Vertex| option.done()?.to_short();
        if left.iter().chain(right).all(|option| short(option).is_some()) {
            let value =
                Value::of_sets(left.iter().filter_map(short), right.iter().filter_map(short));
            return smallvec![value.into()];
        }
    }
    sketch.tidy();
    if let Some(sides) = within_newest_exit(&sketch) {
        return sides;
    }
    // The numbering is canonical only for a minimal graph, so it takes a second round.
    let mut places: Vec<_> = (0..sketch.len()).collect();
    for _ in 0..2 {
        if sketch.len() > 1 {
            let classes = classes(&sketch);
            sketch = quotient(&sketch, &classes);
            places.iter_mut().for_each(|place| *place = classes[*place] as usize);
        }
    }
    limits::reserve((sketch.len() * 2 * size_of::<Interned>()) as u64);
    let nodes = insert(sketch, is_canonical);
    places.into_iter().map(|place| nodes[place].side()).collect()
}

/// `on` or `off`. This passes no checkpoint, so it can start a static.
pub(super) fn intern_best(player: Player) -> LoopySide {
    let mut sides = [Options::new(), Options::new()];
    sides[player].push(Vertex::Open(0));
    insert(Sketch(vec![sides]), true)[0].side()
}

fn classes(sketch: &Sketch) -> Vec<u32> {
    sketch.inside().classes(|position| {
        sketch.0[position]
            .each_ref()
            .map(|side| &side[..side.partition_point(|o| o.done().is_some())])
    })
}

fn quotient(sketch: &Sketch, classes: &[u32]) -> Sketch {
    let members = crate::graph::members(classes);
    let mut quotient = Sketch::from_fn(members.len(), |class, player| {
        let renumber = |&o: &Vertex| o.open().map_or(o, |at| Vertex::Open(classes[at] as usize));
        sketch.0[members[class]][player].iter().map(renumber)
    });
    quotient.tidy();
    quotient
}

/// A cycle may be bisimilar to part of a component that it leads to, as `{pass,on|}` is to `on`.
/// That component then leads to all the other exits, so it is the newest.
fn within_newest_exit(sketch: &Sketch) -> Option<Sides> {
    sketch.0[0].iter().flatten().find(|option| option.open().is_some())?;
    let exits = sketch.exits().filter_map(LoopySide::node);
    let newest = exits.max_by_key(|node| node.serial).filter(|node| node.is_on_cycle)?;
    let mut both = Sketch::of_component(newest);
    let count = both.len();
    let shift = |&option: &Vertex| match option {
        Vertex::Open(position) => Vertex::Open(count + position),
        Vertex::Done(LoopySide(Kind::Loopy(node))) if node.is_with(newest) => {
            Vertex::Open(node.index)
        }
        Vertex::Done(_) => option,
    };
    both.0.extend(Sketch::from_fn(sketch.len(), |at, p| sketch.0[at][p].iter().map(shift)).0);
    both.tidy();
    let classes = classes(&both);
    let known: FxHashMap<_, _> = classes.iter().zip(newest.component()).collect();
    classes[count..].iter().map(|class| Some(known.get(class)?.side())).collect()
}

/// No limit stops this half way.
fn insert(sketch: Sketch, is_canonical: bool) -> &'static [Interned] {
    let mut store = STORE.lock();
    if let Some(known) = store.get(&sketch) {
        return known;
    }
    let (serial, whole) = (store.len(), hash_of(&sketch));
    let is_on_cycle = sketch.0[0].iter().flatten().any(|option| option.open().is_some());
    let node = |index| {
        let (fingerprint, (negative, links)) = (hash_of((whole, index)), Default::default());
        Interned { serial, index, fingerprint, is_canonical, is_on_cycle, negative, links }
    };
    let component: &'static [Interned] = Box::leak((0..sketch.len()).map(node).collect());
    for (node, sides) in component.iter().zip(&sketch.0) {
        let options = sides.each_ref().map(|side| {
            let finish = |option: &Vertex| match *option {
                Vertex::Open(index) => component[index].side(),
                Vertex::Done(exit) => exit,
            };
            let mut options: Box<[_]> = side.iter().map(finish).collect();
            options.arrange_by_key(|option| option.0);
            options
        });
        if is_on_cycle {
            let sides = options.each_ref().map(|s| s.iter().copied().map(Vertex::Done).collect());
            store.insert(Sketch(vec![sides]), std::slice::from_ref(node));
        }
        node.links.get_or_init(|| Links { options, component });
    }
    store.insert(sketch, component);
    component
}

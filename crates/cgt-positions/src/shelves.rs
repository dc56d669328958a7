//! Where solvers and other tables are kept from one question to the next, each under its type.

use std::any::{Any, TypeId};
use std::sync::Arc;

use cgt_core::limits::Keeper;
use cgt_core::{Budget, Game};
use cgt_short::Solver;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// Clones are the same shelves.
#[derive(Clone)]
pub struct Shelves(Arc<Contents>);

type AnySolver = Arc<dyn Any + Send + Sync>;

struct Contents {
    budget: Budget,
    solvers: Mutex<FxHashMap<TypeId, AnySolver>>,
    /// Tables that one thread uses at a time. A type has as many as were ever in use at once.
    lendable: Mutex<FxHashMap<TypeId, Vec<Box<dyn Any + Send>>>>,
}

/// A table that is lent is not on its shelf, so all that are there are idle.
impl Keeper for Contents {
    fn empty(&self) {
        let lendable = std::mem::take(&mut *self.lendable.lock());
        drop(lendable);
    }

    fn empty_idle(&self) {
        self.empty();
    }
}

impl Shelves {
    /// Empty shelves, whose tables draw on the current budget.
    pub fn new() -> Shelves {
        let (solvers, lendable) = Default::default();
        let contents = Arc::new(Contents { budget: Budget::current(), solvers, lendable });
        contents.budget.watch(&contents);
        Shelves(contents)
    }

    pub fn budget(&self) -> &Budget {
        &self.0.budget
    }

    /// Lends `work` a table of type `T`, which is kept for the next call.
    pub fn lend<T: Default + Send + 'static, R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let kept = self.0.lendable.lock().get_mut(&TypeId::of::<T>()).and_then(Vec::pop);
        let mut table: Box<T> = kept
            .and_then(|table| table.downcast().ok())
            .unwrap_or_else(|| self.budget().apply(Box::default));
        let result = work(&mut table);
        self.0.lendable.lock().entry(TypeId::of::<T>()).or_default().push(table);
        result
    }

    pub(crate) fn solver<G: Game + Send + Sync + 'static>(&self) -> Arc<Solver<G>> {
        let solver = self.filed(TypeId::of::<G>(), |shelves| shelves.unfiled_solver::<G>());
        solver.downcast().expect("a solver is filed under the type of its game")
    }

    fn filed(&self, game: TypeId, new_solver: fn(&Shelves) -> AnySolver) -> AnySolver {
        self.0.solvers.lock().entry(game).or_insert_with(|| new_solver(self)).clone()
    }

    /// A new solver under the budget of these shelves, which they do not keep alive.
    pub(crate) fn unfiled_solver<G: Game + Send + Sync + 'static>(&self) -> Arc<Solver<G>> {
        let solver = Arc::new(self.budget().apply(Solver::new));
        self.budget().watch(&solver);
        solver
    }
}

impl Default for Shelves {
    fn default() -> Shelves {
        Shelves::new()
    }
}

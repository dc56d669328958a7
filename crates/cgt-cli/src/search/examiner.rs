//! What a search does with one member, on any thread.

use std::sync::{Arc, RwLock};

use cgt_calc::{Calculator, Error, Expression, Member};
use cgt_core::LimitReached;
use cgt_core::limits::{self, Scope};

use crate::session::Named;

/// Less room than this, with the tables emptied, is too little to go on with.
const LEAST_ROOM: u64 = 1 << 20;

pub(super) struct Examiner {
    pub calculator: Calculator,
    pub family: Arc<Named>,
    pub condition: Option<Arc<Named>>,
    pub shown: Option<Arc<Named>>,
    /// The expression `x`.
    pub itself: Expression,
    /// Each member has the limits of a statement, which always allow a little more memory. This
    /// scope lasts for the whole search, and so bounds what they take together.
    pub memory: Scope,
    /// Shared by the members, except one that is tried again for lack of memory.
    pub machine: RwLock<()>,
}

pub(super) struct Found {
    pub x: String,
    pub shown: Option<String>,
    pub note: Option<String>,
}

pub(super) struct Failure {
    pub error: Error,
    pub clause: Arc<Named>,
    /// Whether no later member could succeed.
    pub is_final: bool,
}

impl Examiner {
    pub(super) fn examine(
        &self,
        candidate: Result<Member, Error>,
    ) -> Result<Option<Found>, Failure> {
        let candidate = candidate.map_err(|error| self.final_failure(error))?;
        let lacks_memory =
            |failure: &Failure| matches!(failure.error.limit(), Some(LimitReached::Memory(_)));
        let first_try = {
            let _shared = self.machine.read();
            self.attempt(&candidate)
        };
        match first_try {
            // Other members may have filled the tables, which the failure has emptied.
            Err(failure) if lacks_memory(&failure) => {
                let _alone = self.machine.write();
                match self.memory.run(|| limits::reserve(LEAST_ROOM)) {
                    Ok(()) => self.attempt(&candidate),
                    Err(_) => Err(Failure { is_final: true, ..failure }),
                }
            }
            verdict => verdict,
        }
    }

    fn attempt(&self, candidate: &Member) -> Result<Option<Found>, Failure> {
        let verdict = self.memory.run(|| self.apply_clauses(candidate));
        verdict.unwrap_or_else(|limit| Err(self.final_failure(limit.into())))
    }

    fn apply_clauses(&self, candidate: &Member) -> Result<Option<Found>, Failure> {
        let Examiner { calculator, family, .. } = self;
        let Some(x) = calculator.admit(candidate).map_err(blame(family))? else { return Ok(None) };
        if let Some(condition) = &self.condition
            && !calculator.holds_for(&condition.expression, &x).map_err(blame(condition))?
        {
            return Ok(None);
        }
        let mut note = None;
        let mut text = |expression, clause| {
            let reply = calculator.text_for(expression, &x);
            note = reply.note.or(note.take());
            reply.result.map_err(blame(clause))
        };
        let x = text(&self.itself, family)?;
        let shown = self.shown.as_ref().map(|shown| text(&shown.expression, shown)).transpose()?;
        Ok(Some(Found { x, shown, note }))
    }

    fn final_failure(&self, error: Error) -> Failure {
        Failure { is_final: true, ..blame(&self.family)(error) }
    }
}

fn blame(clause: &Arc<Named>) -> impl FnOnce(Error) -> Failure {
    |error| Failure { error, clause: clause.clone(), is_final: false }
}

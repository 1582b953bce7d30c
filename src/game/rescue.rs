//! Saves the live run when the game panics.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use super::store::{Machine, Store};
use crate::{
    formats::{
        self,
        names::{self, KEPT, REPLAY},
    },
    platform::store,
    run::{Replay, Run},
};

thread_local! {
    /// The live run's log, where the panic hook can reach it.
    static LOG: RefCell<Weak<RefCell<Replay>>> = RefCell::default();
}

pub(super) fn watch_over(run: &Run) {
    LOG.set(Rc::downgrade(&run.log));
}

/// Saves the run up to the tick that panicked, and returns the file's name.
pub fn rescue(message: &str) -> Option<String> {
    let log = LOG.with_borrow(Weak::upgrade)?;
    let run = log.try_borrow().ok().filter(|run| run.ticks > 0)?.clone();
    let machine = Machine::default();
    let name = names::fresh(machine.millis(), machine.unique(), KEPT, "crash", REPLAY);
    let text = formats::replay::write(&Replay { panic: Some(message.into()), ..run });
    store::save_now(&name, &text).then_some(name)
}

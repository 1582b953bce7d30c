//! Each room's best, and the run that set it.
//!
//! A new best takes two files, the run and the progress that names it, and the game may stop between them. So it is
//! provisional, and the beaten best stays, run and all, until the new run is known to be in the store.

use std::{rc::Rc, sync::LazyLock};

use super::{collection::Collection, runs::RunText};
use crate::{
    formats::{
        self,
        names::{self, BEST},
        progress::Best,
    },
    run::Replay,
    sim::{maths::Hash, room::Room, tuning::Tuning},
};

/// What a best is a best at. Times from two editions of a room can't be compared.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    /// As in `Best`.
    pub room: String,
    pub edition: u64,
}

impl Contest {
    /// Each map in a room file has a best of its own, and none takes a shipped room's.
    pub fn of(room: &Room) -> Contest {
        let filed_under = match formats::is_shipped_name(&room.name) {
            true => room.name.clone(),
            false => format!("{} {:016x}", names::slug(room.name.trim_end_matches(names::ROOM)), room.layout),
        };
        Contest { room: filed_under, edition: edition(room) }
    }

    /// A room with one day's seed.
    pub fn daily(room: &Room, day: u64) -> Contest {
        Contest { room: format!("{} day {day}", room.name), edition: edition(room) }
    }
}

/// A hash of the room's text and of the shipped tuning, which is the only one that sets a best.
fn edition(room: &Room) -> u64 {
    static RULES: LazyLock<u64> = LazyLock::new(|| {
        let mut hash = Hash::default();
        // A value that a later release adds, and leaves at 0, changes no rule.
        for knob in Tuning::clone(&formats::tuning::shipped()).knobs().iter().filter(|knob| knob.get() != 0.0) {
            hash.text(&format!("{}.{}={}", knob.group, knob.name, knob.get().to_bits()));
        }
        hash.0
    });
    let mut hash = Hash(*RULES);
    hash.text(&room.text);
    hash.0
}

impl Collection {
    /// The time or score to beat.
    pub fn best(&self, contest: &Contest) -> Option<&Best> {
        self.progress.best(&contest.room, contest.edition)
    }

    /// The best from the latest other edition that has one. It counts as a win, and is not the time to beat.
    pub fn earlier_best(&self, contest: &Contest) -> Option<&Best> {
        let is_earlier = |best: &&Best| best.room == contest.room && best.edition != contest.edition;
        let latest = self.progress.bests.iter().rfind(is_earlier)?;
        self.progress.best(&latest.room, latest.edition)
    }

    pub fn best_run(&mut self, contest: &Contest) -> Option<Rc<Replay>> {
        let name = self.best(contest)?.replay.clone();
        // The player may have deleted it.
        self.folder.store.list(BEST).contains(&name).then_some(())?;
        self.parsed.get(&self.folder, &name).map_err(|cause| self.folder.skip(&name, &cause)).ok()
    }

    /// Keeps a run if `result` beats the best. Returns whether it did.
    pub(super) fn save_if_best(&mut self, mut result: Best, run: Rc<Replay>, text: RunText) -> bool {
        if self.progress.best(&result.room, result.edition).is_some_and(|old| !result.beats(old)) {
            return false;
        }
        result.replay = self.folder.fresh_name(BEST, &run.start.room.name, names::REPLAY);
        self.save_run_as(&result.replay, Vec::new(), run, text);
        self.progress.bests.push(Best { provisional: true, ..result });
        self.save_progress(Vec::new());
        true
    }

    /// Once the runs of the new bests are safe, those bests are final and the beaten ones go.
    pub(super) fn confirm_bests(&mut self) {
        let mut provisional = self.progress.bests.iter().filter(|best| best.provisional).peekable();
        if provisional.peek().is_none() || provisional.any(|best| self.folder.store.is_unwritten(&best.replay)) {
            return;
        }
        self.progress.bests.iter_mut().for_each(|best| best.provisional = false);
        let mut beaten = self.progress.remove_beaten_bests();
        // The names came from a file, so they are trusted only as far as our own folder.
        beaten.retain(|name| name.starts_with(BEST) && self.progress.bests.iter().all(|best| best.replay != *name));
        beaten.retain(|name| !self.spared_runs.contains(name));
        self.save_progress(beaten);
    }
}

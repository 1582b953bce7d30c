//! Choosing the live run's ghosts from a menu. A choice is saved at once, and reaches the world only when play goes
//! on, so trying ghosts costs nothing.

use std::sync::Arc;

use super::{collection::Collection, live::Live, squad::MOST_CARRIED_FRAMES};
use crate::sim::{
    Command,
    ghost::{Take, identity},
};

/// A line of the menu. A file's frames are not read until its line is shown.
#[derive(Clone)]
pub enum Candidate {
    Take(Arc<Take>),
    File(String),
}

pub struct RosterRow {
    pub take: Arc<Take>,
    /// Whether it plays once the game goes on.
    pub plays: bool,
    /// What it adds to the run's time if it is brought in now.
    pub fee: u32,
    pub label: String,
}

impl Live {
    /// The ghosts that play once the game goes on, oldest first.
    pub fn squad(&self) -> Vec<Arc<Take>> {
        self.chosen.clone().unwrap_or_else(|| self.takes_in_world())
    }

    /// Those that play, and then the bench, newest first.
    pub fn roster(&self, collection: &mut Collection) -> Vec<Candidate> {
        let world = &self.run.world;
        let squad = self.squad();
        let mut listed: Vec<String> = squad.iter().flat_map(|it| collection.files_of(&world.room.name, it)).collect();
        if world.recorder.is_on() {
            // The take in progress is on the bench already, but is not for use yet.
            listed.push(self.take_name.clone());
        }
        let mut roster: Vec<Candidate> = squad.into_iter().map(Candidate::Take).collect();
        for ghost in collection.ghosts.iter().rev() {
            if self.has_own_squad && ghost.fits(&world.room) && !listed.contains(&ghost.name) {
                roster.push(Candidate::File(ghost.name.clone()));
            }
        }
        roster
    }

    /// `None` if its file turns out to be damaged.
    pub fn roster_row(&self, collection: &mut Collection, candidate: &Candidate) -> Option<RosterRow> {
        let world = &self.run.world;
        let (take, file) = match candidate {
            Candidate::Take(take) => (take.clone(), None),
            Candidate::File(name) => (collection.take(name)?, collection.ghost(name)),
        };
        let plays = self.squad().contains(&take);
        let in_world = world.ghosts.iter().find(|ghost| ghost.take == take);
        let label = match (in_world, file) {
            _ if take.harmless => "Harmless".into(),
            (Some(ghost), _) if plays => format!("Ghost {}", ghost.number),
            _ if plays => "Joining".into(),
            (_, Some(file)) if file.is_outdated(&world.room) => "Room changed".into(),
            (_, Some(file)) if file.unfinished => "Cut short".into(),
            _ => "Benched".into(),
        };
        let fee = if in_world.is_some() { 0 } else { world.fee(&take, identity(&take)) };
        Some(RosterRow { take, plays, fee, label })
    }

    /// What going on with the chosen ghosts will add to the run's time.
    pub fn pending_fee(&self) -> u32 {
        let joining = missing_from(&self.takes_in_world(), &self.squad());
        joining.iter().map(|take| self.run.world.fee(take, identity(take))).sum()
    }

    /// One more than the room allows benches the oldest.
    pub fn bring(&mut self, collection: &mut Collection, take: &Arc<Take>) {
        let mut squad = self.squad();
        let in_world = self.takes_in_world();
        if squad.contains(take) {
            return;
        }
        if !self.has_own_squad && !in_world.contains(take) {
            return collection.folder.tell("No ghosts can be brought into this run.");
        }
        squad.push(take.clone());
        let joining: usize = squad.iter().filter(|it| !in_world.contains(it)).map(|it| it.frames.len()).sum();
        if self.run.log.borrow().ghost_frames() + joining > MOST_CARRIED_FRAMES {
            return collection.folder.tell("This run carries too many ghosts to take another. Restart first.");
        }
        if squad.iter().filter(|take| !take.harmless).count() > self.run.world.ghost_limit() {
            let oldest = squad.iter().position(|take| !take.harmless);
            squad.remove(oldest.unwrap_or(0));
        }
        self.warn_of(collection, take);
        self.choose(collection, squad);
    }

    pub fn bench(&mut self, collection: &mut Collection, take: &Arc<Take>) {
        let mut squad = self.squad();
        squad.retain(|other| other != take);
        self.choose(collection, squad);
    }

    /// Harmless ghosts stay.
    pub fn bench_all(&mut self, collection: &mut Collection) {
        let mut squad = self.squad();
        squad.retain(|take| take.harmless);
        self.choose(collection, squad);
    }

    /// What undo does while the run is waiting.
    pub(super) fn bench_newest(&mut self, collection: &mut Collection) {
        if let Some(newest) = self.squad().iter().rfind(|take| !take.harmless) {
            self.bench(collection, newest);
        }
    }

    fn choose(&mut self, collection: &mut Collection, squad: Vec<Arc<Take>>) {
        let before = self.squad();
        if self.has_own_squad {
            collection.seat(&self.run.world.room, &missing_from(&squad, &before), true);
            collection.seat(&self.run.world.room, &missing_from(&before, &squad), false);
        }
        if self.run.world.tick == 0 {
            self.begin_again(collection, squad);
        } else {
            self.chosen = Some(squad);
        }
    }

    /// Turns what the menu has left into commands for the next tick.
    pub(super) fn apply_choices(&mut self) {
        let Some(squad) = self.chosen.take() else { return };
        let in_world = self.takes_in_world();
        // The last first, so that the places of the others still hold.
        for place in (0..in_world.len()).rev().filter(|&place| !squad.contains(&in_world[place])) {
            self.commands.push(Command::Bench(place));
        }
        self.commands.extend(missing_from(&in_world, &squad).into_iter().map(Command::Add));
    }
}

/// Those of `takes` that `list` lacks.
fn missing_from(list: &[Arc<Take>], takes: &[Arc<Take>]) -> Vec<Arc<Take>> {
    takes.iter().filter(|take| !list.contains(take)).cloned().collect()
}

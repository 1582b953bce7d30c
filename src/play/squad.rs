//! Choosing the live run's ghosts from a menu. A choice is saved at once, and reaches the world only when play goes
//! on, so trying ghosts costs nothing.

use std::sync::Arc;

use super::live::Live;
use crate::{
    save::{Collection, MOST_CARRIED_FRAMES},
    sim::ghost::Take,
};

/// A ghost in the menu. A file's frames are not read until its row is shown.
#[derive(Clone)]
pub enum Candidate {
    Take(Arc<Take>),
    File(String),
}

pub struct SquadRow {
    pub take: Arc<Take>,
    /// Whether it plays once the game goes on.
    pub plays: bool,
    pub label: String,
}

pub struct Squad<'a> {
    pub live: &'a mut Live,
    pub(super) collection: &'a mut Collection,
}

impl Squad<'_> {
    /// Those that play, and then the bench, newest first.
    pub fn candidates(&mut self) -> Vec<Candidate> {
        let world = &self.live.run.world;
        let mut ghosts = self.collection.ghosts();
        let squad = self.live.squad();
        let mut listed: Vec<String> = squad.iter().flat_map(|take| ghosts.files_of(&world.room.name, take)).collect();
        if world.recorder.is_on() {
            // The take in progress is on the bench already, but is not for use yet.
            listed.push(self.live.take_name.clone());
        }
        let mut candidates: Vec<Candidate> = squad.into_iter().map(Candidate::Take).collect();
        for (name, ghost) in ghosts.all().iter().rev() {
            if self.live.has_own_squad && ghost.fits(&world.room) && !listed.contains(name) {
                candidates.push(Candidate::File(name.clone()));
            }
        }
        candidates
    }

    /// `None` if its file turns out to be damaged.
    pub fn row(&mut self, candidate: &Candidate) -> Option<SquadRow> {
        let world = &self.live.run.world;
        let (take, file) = match candidate {
            Candidate::Take(take) => (take.clone(), None),
            Candidate::File(name) => (self.collection.ghosts().take(name)?, self.collection.ghosts().get(name)),
        };
        let plays = self.live.squad().contains(&take);
        let in_world = world.ghosts.iter().find(|ghost| ghost.take == take);
        let label = match (in_world, file) {
            _ if take.harmless => "Harmless".into(),
            (Some(ghost), _) if plays => format!("Ghost {}", ghost.number),
            _ if plays => "Joining".into(),
            (_, Some(file)) if file.is_outdated(&world.room) => "Room changed".into(),
            (_, Some(file)) if file.unfinished => "Cut short".into(),
            _ => "Benched".into(),
        };
        Some(SquadRow { take, plays, label })
    }

    /// A ghost from another room comes as a harmless copy.
    pub fn bring_file(&mut self, name: &str) {
        let world = &self.live.run.world;
        let mut ghosts = self.collection.ghosts();
        let Some(mut take) = ghosts.take(name) else { return };
        if self.live.has_own_squad && !ghosts.all()[name].fits(&world.room) {
            take = ghosts.copy_into(&world.room, &take, world.player.at);
        }
        self.bring(&take);
    }

    /// One more than the room allows benches the oldest.
    pub fn bring(&mut self, take: &Arc<Take>) {
        let mut squad = self.live.squad();
        let in_world = self.live.takes_in_world();
        if squad.contains(take) {
            return;
        }
        if !self.live.has_own_squad && !in_world.contains(take) {
            return self.collection.tell("No ghosts can be brought into this run.");
        }
        squad.push(take.clone());
        let new_frames: usize = missing_from(&in_world, &squad).iter().map(|take| take.frames.len()).sum();
        if self.live.run.log.borrow().ghost_frames() + new_frames > MOST_CARRIED_FRAMES {
            return self.collection.tell("This run carries too many ghosts to take another. Restart first.");
        }
        if squad.iter().filter(|take| !take.harmless).count() > self.live.run.world.ghost_limit() {
            let oldest = squad.iter().position(|take| !take.harmless);
            squad.remove(oldest.unwrap_or(0));
        }
        self.live.warn_of(self.collection, take);
        self.choose(squad);
    }

    pub fn bench(&mut self, take: &Arc<Take>) {
        let mut squad = self.live.squad();
        squad.retain(|other| other != take);
        self.choose(squad);
    }

    /// Harmless ghosts stay.
    pub fn bench_all(&mut self) {
        let mut squad = self.live.squad();
        squad.retain(|take| take.harmless);
        self.choose(squad);
    }

    /// Leaves all ghosts out, or brings back those that were left out.
    pub(super) fn swap(&mut self) {
        let (mut squad, acting): (Vec<_>, Vec<_>) = self.live.squad().into_iter().partition(|take| take.harmless);
        let left_out = std::mem::replace(&mut self.live.left_out, acting);
        if self.live.left_out.is_empty() {
            squad.extend(left_out);
        }
        self.choose(squad);
    }

    fn choose(&mut self, squad: Vec<Arc<Take>>) {
        let before = self.live.squad();
        if self.live.has_own_squad {
            let room = &self.live.run.world.room;
            self.collection.ghosts().seat(room, &missing_from(&squad, &before), true);
            self.collection.ghosts().seat(room, &missing_from(&before, &squad), false);
        }
        if self.live.run.world.tick == 0 {
            self.live.begin_again(self.collection, squad);
        } else {
            self.live.chosen = Some(squad);
        }
    }
}

/// Those of `takes` that `list` does not have.
pub(super) fn missing_from(list: &[Arc<Take>], takes: &[Arc<Take>]) -> Vec<Arc<Take>> {
    takes.iter().filter(|take| !list.contains(take)).cloned().collect()
}

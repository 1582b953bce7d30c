//! What the list of recordings can do that touches the live run.

use std::sync::Arc;

use super::{own_rooms::is_own_room, session::Game};
use crate::sim::{ghost::Take, room::Room};

impl Game {
    /// Their names in the store, newest first. The take in progress is not among them.
    pub fn finished_ghosts(&self) -> Vec<String> {
        let recording = self.live.as_ref().filter(|live| !live.run.is_over() && live.run.world.recorder.is_on());
        let names = self.collection.ghosts.iter().rev().map(|ghost| ghost.name.clone());
        names.filter(|name| recording.is_none_or(|live| live.take_name != *name)).collect()
    }

    /// Where `add_ghost` puts one: in the live run, or else in the lab.
    pub fn room_for_ghosts(&self) -> Arc<Room> {
        let live = self.live.as_ref().filter(|live| !live.run.is_over());
        live.map_or(&self.campaign.lab, |live| &live.run.world.room).clone()
    }

    /// Brings in a ghost from the collection. One from another room comes as a harmless copy.
    pub fn add_ghost(&mut self, name: &str) {
        let room = self.room_for_ghosts();
        if self.live.as_ref().is_none_or(|live| live.run.is_over()) {
            self.enter(room.clone());
        }
        let collection = &mut self.collection;
        let Some(live) = &mut self.live else { return };
        let Some(mut take) = collection.take(name) else { return };
        if live.has_own_squad && collection.ghost(name).is_some_and(|ghost| !ghost.fits(&room)) {
            take = collection.adopt(&take, &room, live.run.world.player.at);
        }
        live.bring(collection, &take);
    }

    fn take_in_play(&self, name: &str) -> Option<Arc<Take>> {
        let live = self.live.as_ref().filter(|live| !live.run.is_over())?;
        self.collection.ghost(name)?.loaded.clone().filter(|take| live.squad().contains(take))
    }

    /// What else deleting a file will do, for the player to read first.
    pub fn deletion_warning(&self, name: &str) -> &'static str {
        let collection = &self.collection;
        match collection.ghost(name) {
            Some(_) if self.take_in_play(name).is_some() => "This ghost is in your run. It will leave it, for good.",
            Some(ghost) if !collection.is_benched(ghost) && !ghost.room.is_empty() => {
                "This ghost plays in its room. It will be gone from there, for good."
            }
            _ if is_own_room(name) => "Its ghosts and its best will stay, and come back if you import it again.",
            _ if collection.progress.bests.iter().any(|best| best.replay == name) => {
                "This is a best. Its time and medal will stay, but it can't be watched or be your pace ghost."
            }
            _ => "It will be gone for good.",
        }
    }

    /// A ghost leaves the live run too.
    pub fn delete(&mut self, name: &str) {
        let take = self.take_in_play(name);
        self.collection.delete(name);
        if let Some(take) = take
            && let Some(live) = &mut self.live
            && self.collection.ghost(name).is_none()
        {
            live.bench(&mut self.collection, &take);
        }
    }
}

//! The ghosts in the collection: which play in a room, and which are on the bench.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::Library;
use crate::{
    files::{
        ghost::{self, GhostFile},
        names,
        progress::{Progress, Seat},
    },
    platform::store,
    sim::{
        ghost::{Frame, Take},
        room::Room,
    },
};

#[derive(Clone)]
pub struct Shelved {
    /// In the store.
    pub name: String,
    pub file: GhostFile,
}

impl Shelved {
    pub fn fits(&self, room: &Room) -> bool {
        self.file.room == room.name
            && (self.file.take.harmless || self.file.take.frames.len() <= room.ghost_ticks as usize)
    }

    pub fn is_outdated(&self, room: &Room) -> bool {
        self.file.room == room.name && self.file.layout != 0 && self.file.layout != room.layout
    }
}

impl Library {
    /// The ghosts that a run in this room starts with, oldest first.
    pub fn squad(&mut self, room: &Room) -> Vec<Arc<Take>> {
        let mut squad: Vec<(u64, &Shelved)> = Vec::new();
        for ghost in self.ghosts.iter().filter(|ghost| ghost.fits(room)) {
            let seat = self.progress.seat(&ghost.name);
            if !seat.map_or(ghost.file.unfinished, |seat| seat.benched) {
                // One without a seat has just been put in the folder.
                let since = seat.map_or(u64::MAX, |seat| seat.since);
                squad.insert(squad.partition_point(|other| other.0 <= since), (since, ghost));
            }
        }
        while squad.iter().filter(|(_, ghost)| !ghost.file.take.harmless).count() > room.ghosts {
            squad.remove(squad.iter().position(|(_, ghost)| !ghost.file.take.harmless).unwrap_or(0));
        }
        if squad.iter().any(|(_, ghost)| ghost.is_outdated(room)) {
            self.notices.push("This room has changed since one of its ghosts was recorded.".into());
        }
        squad.iter().map(|(_, ghost)| ghost.file.take.clone()).collect()
    }

    /// Saves a take under its name, again and again while it is `unfinished`. So whatever stops the game, the last
    /// save is an ordinary benched ghost, and there is nothing to recover.
    pub fn save_take(&mut self, name: &str, room: &Room, take: Arc<Take>, unfinished: bool) {
        let file = GhostFile { take, room: room.name.clone(), layout: room.layout, unfinished };
        self.ghosts.retain(|ghost| ghost.name != name);
        self.ghosts.push(Shelved { name: name.into(), file: file.clone() });
        store::save(name, Vec::new(), move || ghost::write(&file));
    }

    pub fn seat(&mut self, take: &Arc<Take>, benched: bool) {
        if let Some(ghost) = self.ghosts.iter().find(|ghost| Arc::ptr_eq(&ghost.file.take, take)) {
            let seat = Seat { ghost: ghost.name.clone(), benched, since: names::millis() };
            self.progress.seats.retain(|old| old.ghost != seat.ghost);
            self.progress.merge(Progress { seats: vec![seat], ..Progress::default() });
            self.save_progress(None);
        }
    }

    /// A harmless copy of a ghost from anywhere, moved to start at `from`.
    pub fn adopt(&mut self, take: &Take, room: &Room, from: Vec2) -> Arc<Take> {
        let shift = from - take.frame(0).at;
        // No room reaches past these bounds, and within them a frame keeps to its 32 bytes.
        let moved = |frame: &Frame| Frame {
            at: (frame.at + shift).round().clamp(Vec2::splat(-999.0), Vec2::splat(17000.0)),
            ..*frame
        };
        let take = Arc::new(Take { frames: take.frames.iter().map(moved).collect(), anchor: 0, harmless: true });
        self.save_take(&names::fresh("", &room.name, names::GHOST), room, take.clone(), false);
        take
    }
}

//! The ghosts in the collection: which play in a room, and which are on the bench.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::Library;
use crate::{
    files::{
        ghost::{self, GhostFile},
        names,
        progress::Seat,
    },
    platform::store,
    sim::{
        ghost::{Frame, MAX_GHOSTS, Take},
        room::Room,
    },
};

/// The most frames of ghosts in one run, which keeps its replay well within the size of a file.
pub const MOST_CARRIED_FRAMES: usize = 500_000;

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
    /// The ghosts that a run in this room starts with, oldest first. Any more than it can take are benched.
    pub fn squad(&mut self, room: &Room) -> Vec<Arc<Take>> {
        let mut seated: Vec<(u64, Shelved)> = Vec::new();
        for ghost in self.ghosts.iter().filter(|ghost| ghost.fits(room)) {
            let seat = self.progress.seat(&ghost.name);
            if !seat.map_or(ghost.file.unfinished, |seat| seat.benched) {
                // One without a seat has just been put in the folder.
                let since = seat.map_or(u64::MAX, |seat| seat.since);
                seated.insert(seated.partition_point(|other| other.0 <= since), (since, ghost.clone()));
            }
        }
        let (mut squad, mut acting, mut frames) = (Vec::new(), 0, 0);
        for (_, ghost) in seated.into_iter().rev() {
            let take = &ghost.file.take;
            let is_too_long = frames + take.frames.len() > MOST_CARRIED_FRAMES || squad.len() + 1 >= MAX_GHOSTS;
            if is_too_long || (!take.harmless && acting == room.ghosts) {
                self.seat(take, true);
                self.notices.extend(
                    is_too_long.then(|| "A replay can't carry so many ghosts, so the oldest are benched.".into()),
                );
                continue;
            }
            self.notices.extend(
                ghost.is_outdated(room).then(|| "This room has changed since one of its ghosts was recorded.".into()),
            );
            (acting, frames) = (acting + usize::from(!take.harmless), frames + take.frames.len());
            squad.insert(0, take.clone());
        }
        squad
    }

    /// Saves a take under its name, again and again while it is `unfinished`. So whatever stops the game, the last
    /// save is an ordinary benched ghost, and there is nothing to recover.
    pub fn save_take(&mut self, name: &str, room: &Room, take: Arc<Take>, unfinished: bool) {
        let file = GhostFile { take, room: room.name.clone(), layout: room.layout, unfinished };
        self.ghosts.retain(|ghost| ghost.name != name);
        self.ghosts.push(Shelved { name: name.into(), file: file.clone() });
        store::save(name, Vec::new(), move || ghost::write(&file));
    }

    /// Returns false for a take that is not in the collection.
    pub fn seat(&mut self, take: &Arc<Take>, benched: bool) -> bool {
        let Some(ghost) = self.ghosts.iter().find(|ghost| Arc::ptr_eq(&ghost.file.take, take)) else { return false };
        self.progress.seats.retain(|old| old.ghost != ghost.name);
        self.progress.seats.push(Seat { ghost: ghost.name.clone(), benched, since: names::millis() });
        self.save_progress();
        true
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

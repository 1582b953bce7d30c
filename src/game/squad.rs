//! Which of the collection's ghosts play in a room, and which are on the bench.
//!
//! A take is known by its content and a room by its name, so a ghost is the same ghost in a file, in a replay and in
//! a world, and stays with its room through edits.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::{collection::Collection, shelved::Shelved};
use crate::{
    formats::{self, GhostFile, ghost, names},
    sim::{
        ghost::{Frame, MAX_GHOSTS, Take},
        room::Room,
    },
};

/// The most frames of ghosts in one run, which keeps its replay well within the size of a file.
pub const MOST_CARRIED_FRAMES: usize = 500_000;

impl Collection {
    pub fn is_benched(&self, ghost: &Shelved) -> bool {
        self.progress.seat(&ghost.name).map_or(ghost.unfinished, |seat| seat.benched)
    }

    /// The places in `ghosts` of those that are not on this room's bench, the longest seated first.
    fn seated(&self, room: &Room) -> Vec<usize> {
        // One without a seat has just been put in the folder.
        let since = |index: usize| self.progress.seat(&self.ghosts[index].name).map_or(u64::MAX, |seat| seat.since);
        let mut seated = Vec::new();
        for (index, ghost) in self.ghosts.iter().enumerate() {
            if ghost.fits(room) && !self.is_benched(ghost) {
                let own = since(index);
                seated.insert(seated.partition_point(|&other| since(other) <= own), index);
            }
        }
        seated
    }

    /// The ghosts that a run in this room starts with, oldest first. Any more than it can take are benched.
    pub fn squad(&mut self, room: &Room) -> Vec<Arc<Take>> {
        let mut squad = Vec::new();
        let mut surplus = Vec::new();
        let mut acting = 0;
        let mut frames = 0;
        for index in self.seated(room).into_iter().rev() {
            let ghost = &mut self.ghosts[index];
            let is_too_long = frames + ghost.length > MOST_CARRIED_FRAMES || squad.len() + 1 >= MAX_GHOSTS;
            if is_too_long {
                self.folder.tell("A replay can't carry so many ghosts, so the oldest are benched.");
            }
            if is_too_long || (!ghost.harmless && acting == room.ghosts) {
                surplus.push(ghost.name.clone());
                continue;
            }
            let Some(take) = ghost.take(&mut self.folder).filter(|_| ghost.fits(room)) else { continue };
            if ghost.is_outdated(room) {
                self.folder.tell("This room has changed since one of its ghosts was recorded.");
            }
            // A copy of a file plays no second time. It still counts, or a folder of copies would be read to its end.
            acting += usize::from(!take.harmless);
            frames += take.frames.len();
            if !squad.contains(&take) {
                squad.insert(0, take);
            }
        }
        surplus.reverse();
        self.seat_files(surplus, true);
        squad
    }

    /// Saves a take under its name, again and again while it is `unfinished`. So whatever stops the game, the last
    /// save is an ordinary benched ghost, and there is nothing to recover.
    pub fn save_take(&mut self, name: &str, room: &Room, take: Arc<Take>, unfinished: bool) {
        let file = GhostFile { take, room: room.name.clone(), layout: room.layout, unfinished };
        self.ghosts.retain(|ghost| ghost.name != name);
        self.ghosts.push(Shelved::new(name, file.clone()));
        self.folder.store.save(name, Vec::new(), Box::new(move || ghost::write(&file)));
    }

    pub fn take(&mut self, name: &str) -> Option<Arc<Take>> {
        self.ghosts.iter_mut().find(|ghost| ghost.name == name)?.take(&mut self.folder)
    }

    /// The names of the files that hold a take: all that are loaded, or else the first that is found.
    pub fn files_of(&mut self, room: &str, take: &Arc<Take>) -> Vec<String> {
        let holds_it = |ghost: &&Shelved| ghost.room == room && ghost.loaded.as_ref() == Some(take);
        let loaded: Vec<String> = self.ghosts.iter().filter(holds_it).map(|ghost| ghost.name.clone()).collect();
        if !loaded.is_empty() {
            return loaded;
        }
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.loaded.is_none() && ghost.resembles(room, take)) {
            if self.folder.read(&ghost.name, formats::read_ghost).is_ok_and(|file| file.take == *take) {
                ghost.loaded = Some(take.clone());
                return vec![ghost.name.clone()];
            }
        }
        Vec::new()
    }

    /// Takes that are not in the collection are passed over.
    pub fn seat(&mut self, room: &Room, takes: &[Arc<Take>], benched: bool) {
        let mut files = Vec::new();
        for take in takes {
            let copies = self.files_of(&room.name, take);
            files.extend(copies.into_iter().take(if benched { usize::MAX } else { 1 }));
        }
        self.seat_files(files, benched);
    }

    /// One save, however many there are.
    pub(super) fn seat_files(&mut self, names: Vec<String>, benched: bool) {
        if !names.is_empty() {
            self.progress.set_seats(names, benched, self.folder.millis());
            self.save_progress(Vec::new());
        }
    }

    /// A harmless copy of a ghost from anywhere, moved to start at `from`.
    pub fn adopt(&mut self, take: &Take, room: &Room, from: Vec2) -> Arc<Take> {
        let shift = from - take.frames[0].at;
        // No room reaches past these bounds, and within them a frame keeps to its 32 bytes.
        let moved = |frame: &Frame| Frame {
            at: (frame.at + shift).round().clamp(Vec2::splat(-999.0), Vec2::splat(17000.0)),
            ..*frame
        };
        let take = Arc::new(Take { frames: take.frames.iter().map(moved).collect(), anchor: 0, harmless: true });
        if self.files_of(&room.name, &take).is_empty() {
            let name = self.folder.fresh_name("", &room.name, names::GHOST);
            self.save_take(&name, room, take.clone(), false);
        }
        take
    }
}

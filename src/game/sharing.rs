//! The editor's draft as a room and as a link, and keeping what a link has brought.

use super::{bests::Contest, collection::Collection};
use crate::{
    files::{self, link, names},
    replay::Replay,
    sim::room::Room,
};

/// It is named after its title, so it keeps its ghosts for as long as it keeps that.
pub fn draft_room(text: &str) -> Result<Room, String> {
    let read = |name: &str| files::read_room(name, text.as_bytes()).map_err(|fault| format!("In the room, {fault}"));
    read(&names::slug(&read("draft")?.title))
}

impl Collection {
    /// With the author's best run in this very text, if they have one. Also returns whether they had.
    pub fn code_of_room(&mut self, room: &Room) -> Result<(String, bool), String> {
        match self.best_run(&Contest::of(room)) {
            Some(run) => Ok((link::of_run(&run)?, true)),
            None => Ok((link::of_room(room)?, false)),
        }
    }

    /// Its room is kept too, unless that has a shipped room's name.
    pub fn keep_linked_run(&mut self, run: &Replay) {
        self.keep_run(&link::recorded(run));
        if !files::is_shipped_name(&run.start.room.name) {
            self.keep_room(&run.start.room);
        }
    }
}

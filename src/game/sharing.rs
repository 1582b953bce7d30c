//! The editor's draft as a room and as a link, and keeping what a link has brought.

use std::{rc::Rc, sync::Arc};

use super::{bests::Contest, collection::Collection, session::Game};
use crate::{
    formats::{self, link::Writer, names},
    run::{Replay, Seeker},
    sim::room::Room,
};

/// It is named after its title, so it keeps its ghosts for as long as it keeps that.
pub fn draft_room(text: &str) -> Result<Room, String> {
    let read = |name: &str| formats::read_room(name, text.as_bytes()).map_err(|fault| format!("In the room, {fault}"));
    read(&names::slug(&read("draft")?.title))
}

impl Game {
    /// Asking again does not begin again.
    pub fn share_run(&mut self, run: Rc<Replay>) {
        self.link_due.get_or_insert_with(|| Writer::of_run(run));
    }

    /// On leaving the screen where it was asked for, or its share sheet could open over the next run.
    pub fn give_up_link(&mut self) {
        if self.link_due.take().is_some() {
            self.tell("No link: you left before it was made.");
        }
    }

    /// With the author's best run in this very text, if they have one. Returns whether they had.
    pub fn share_room(&mut self, room: Arc<Room>) -> bool {
        let run = self.collection.best_run(&Contest::of(&room));
        let has_run = run.is_some();
        self.link_due = Some(run.map_or_else(|| Writer::of_room(room), Writer::of_run));
        has_run
    }
}

impl Collection {
    /// Its room is kept too, unless that has a shipped room's name.
    pub fn keep_linked_run(&mut self, loaded: &Seeker) {
        let run = loaded.recorded();
        self.keep_run(&run);
        if !formats::is_shipped_name(&run.start.room.name) {
            self.keep_room(&run.start.room);
        }
    }
}

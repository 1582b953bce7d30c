//! The rooms that the player has imported. Their ghosts and bests are filed under their names, like any room's.

use super::{collection::Collection, twins::Twins};
use crate::{
    formats::{
        self, Fault,
        names::{self, ROOM, ROOMS},
        text::{decode, printable},
    },
    sim::room::Room,
};

/// A name in the store has only letters and digits, so the room's own name is kept in a comment on its first line.
const NAMED: &str = "// Imported as: ";

pub fn is_own_room(name: &str) -> bool {
    name.starts_with(ROOMS) && name.ends_with(ROOM)
}

/// The room's name and its text as it came. A file that was put in the folder goes by its own name.
fn split<'a>(file: &'a str, stored: &'a str) -> (&'a str, &'a str) {
    stored.strip_prefix(NAMED).and_then(|rest| rest.split_once('\n')).unwrap_or((names::room(file), stored))
}

/// `file` is its name, in the store or outside it.
pub fn read(file: &str, bytes: &[u8]) -> Result<Room, Fault> {
    let text = decode(bytes)?;
    formats::read_room(&printable(split(file, &text).0), text.as_bytes())
}

/// A room file's text as the store holds it.
pub(super) fn stored_text(file: &str, text: &str) -> String {
    let (name, text) = split(file, text);
    format!("{NAMED}{}\n{text}", printable(name))
}

impl Collection {
    /// Their names in the store, newest first.
    pub fn own_rooms(&self) -> Vec<String> {
        self.folder.store.list(ROOMS).into_iter().rev().filter(|name| is_own_room(name)).collect()
    }

    pub fn own_room(&self, name: &str) -> Result<Room, String> {
        read(name, &self.folder.store.read(name)?).map_err(|fault| fault.to_string())
    }

    /// Returns its name in the store. A room that is there already is not added again.
    pub fn keep_room(&mut self, room: &Room) -> String {
        self.keep_room_file("", &format!("{NAMED}{}\n{}", printable(&room.name), room.text)).0
    }

    /// Returns its name in the store, and whether it is new there.
    pub(super) fn keep_room_file(&mut self, file: &str, text: &str) -> (String, bool) {
        let stored = stored_text(file, text);
        if let Some(twin) = Twins::among(&self.folder, &is_own_room).find(&stored) {
            return (twin, false);
        }
        let name = self.folder.fresh_name(ROOMS, split(file, text).0, ROOM);
        self.folder.save_text(&name, stored);
        (name, true)
    }
}

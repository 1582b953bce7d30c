//! The player's own rooms. Their ghosts and bests are filed under their names, like any room's.

use super::folder::Folder;
use crate::{
    formats::{
        self, Fault,
        names::{self, ROOMS},
        text::{decode, printable},
    },
    sim::room::Room,
};

/// A name in the store has only letters and digits, so the room's own name is kept in a comment on its first line.
const NAMED: &str = "// Imported as: ";

pub struct Rooms<'a> {
    pub(super) folder: &'a mut Folder,
}

impl Rooms<'_> {
    /// Their names in the store, newest first.
    pub fn names(&self) -> Vec<String> {
        self.folder.list(ROOMS).names.into_iter().rev().filter(|name| names::is_room(name)).collect()
    }

    /// The newest room that has this name of its own.
    pub fn find(&self, room_name: &str) -> Option<Room> {
        self.names().iter().filter_map(|name| self.load(name).ok()).find(|room| room.name == room_name)
    }

    pub fn load(&self, name: &str) -> Result<Room, String> {
        read(name, &self.folder.read(name, decode)?).map_err(|fault| fault.to_string())
    }
}

/// `file` is its name, in the store or outside it.
pub(super) fn read(file: &str, text: &str) -> Result<Room, Fault> {
    formats::read_room(&printable(split(file, text).0), text.as_bytes())
}

/// A room file's text as the store holds it.
pub(super) fn stored_text(file: &str, text: &str) -> String {
    let (name, text) = split(file, text);
    with_name(name, text)
}

pub(super) fn with_name(name: &str, text: &str) -> String {
    format!("{NAMED}{}\n{text}", printable(name))
}

/// The room's name, and its text as it came. A file that was put in the folder goes by its own name.
fn split<'a>(file: &'a str, text: &'a str) -> (&'a str, &'a str) {
    text.strip_prefix(NAMED).and_then(|rest| rest.split_once('\n')).unwrap_or((names::room(file), text))
}

//! The player's own rooms. Their ghosts and bests are filed under their names, like any room's.
//!
//! So a name is a room's identity, and never changes with its title or its map. The editor gives each new room a name
//! that no other has. A room from outside is given another name if its own already means something else here.

use std::{collections::BTreeMap, sync::Arc};

use super::{StoredGhost, bests, folder::Folder};
use crate::{
    formats::{
        self, Fault,
        names::{self, ROOM, ROOMS},
        progress::Progress,
        text::{decode, printable},
    },
    platform::{self, Batch},
    sim::room::Room,
};

/// A name in the store has only letters and digits, so the room's own name is kept in a comment on its first line.
const NAMED: &str = "// Imported as: ";
/// How the names that the editor gives start.
const MADE_IN_EDITOR: &str = "Room #";

pub struct Rooms<'a> {
    pub(super) folder: &'a mut Folder,
    pub(super) progress: &'a Progress,
    pub(super) ghosts: &'a BTreeMap<String, StoredGhost>,
}

impl Rooms<'_> {
    /// Their names in the store, newest first. Those with no date in their names come last.
    pub fn names(&self) -> Vec<String> {
        files(self.folder)
    }

    /// The newest room that has this name of its own.
    pub fn find(&self, room_name: &str) -> Option<Room> {
        self.names().iter().filter_map(|name| self.load(name).ok()).find(|room| room.name == room_name)
    }

    pub fn load(&self, name: &str) -> Result<Room, String> {
        self.source(name)?.read().map_err(|fault| fault.to_string())
    }

    pub fn source(&self, name: &str) -> Result<RoomSource, String> {
        Ok(RoomSource::of_file(name, &self.folder.read(name, decode)?))
    }

    /// Saves a room in place of its `earlier` file, and returns the new file's name. No file is written twice, so
    /// if two tabs edit one room, each keeps a version of its own.
    pub fn save(&mut self, source: &RoomSource, earlier: Option<String>) -> String {
        let name = self.folder.fresh_name(ROOMS, &source.title(), ROOM);
        let mut batch = Batch::of(&name, &source.file_text());
        batch.removes.extend(earlier);
        self.folder.save(batch);
        name
    }

    /// Call for a room that comes from outside. If its name belongs to another map here, it gets a name of its own,
    /// which is the same every time.
    pub fn rename_if_taken(&self, room: &mut Arc<Room>) {
        if formats::is_shipped_name(&room.name) {
            return;
        }
        let key = key(&room.name);
        let mut layouts = stored_layouts(self.folder, &key);
        // Many people call a room "maze", so such a name is also taken by a room that has only been played here.
        if layouts.is_empty() && !room.name.starts_with(MADE_IN_EDITOR) {
            let ghosts = self.ghosts.values().filter(|ghost| ghost.room == room.name && ghost.layout != 0);
            layouts.extend(ghosts.map(|ghost| ghost.layout));
            let bests = self.progress.bests.iter().filter_map(|best| bests::key_and_layout(&best.room));
            layouts.extend(bests.filter(|(other, _)| *other == key).map(|(_, layout)| layout));
        }
        if !layouts.is_empty() && !layouts.contains(&room.layout) {
            // A key holds only 32 letters.
            let start: String = room.name.chars().take(23).collect();
            Arc::make_mut(room).name = format!("{start} {:08x}", room.layout >> 32);
        }
    }
}

/// A room as its author typed it: with its comments, and perhaps with mistakes.
#[derive(Clone)]
pub struct RoomSource {
    pub name: String,
    pub text: String,
}

impl RoomSource {
    /// A room with a name that no other has.
    pub fn new(text: &str) -> RoomSource {
        RoomSource { name: format!("{MADE_IN_EDITOR}{:08x}", platform::unique() as u32), text: text.into() }
    }

    pub fn of_room(room: &Room) -> RoomSource {
        RoomSource { name: room.name.clone(), text: room.text.clone() }
    }

    /// `file` is its name, in the store or outside it. A file that does not name its room goes by its own name.
    pub(super) fn of_file(file: &str, text: &str) -> RoomSource {
        let named = text.strip_prefix(NAMED).and_then(|rest| rest.split_once('\n'));
        let (name, text) = named.unwrap_or((names::room(file), text));
        RoomSource { name: printable(name), text: text.into() }
    }

    pub fn file_text(&self) -> String {
        format!("{NAMED}{}\n{}", printable(&self.name), self.text)
    }

    pub fn read(&self) -> Result<Room, Fault> {
        formats::read_room(&self.name, self.text.as_bytes())
    }

    /// It works on a text with mistakes too.
    pub fn title(&self) -> String {
        let mut keys = self.text.lines().filter_map(|line| line.split_once(':'));
        let title = keys.find(|(key, _)| key.trim().eq_ignore_ascii_case("title"));
        printable(title.map_or(self.name.as_str(), |(_, title)| title.trim()))
    }
}

/// A room's name as its bests spell it.
pub(super) fn key(room_name: &str) -> String {
    names::slug(room_name.trim_end_matches(ROOM))
}

/// The maps of the stored rooms that have this key, newest first. Release 0.2 let rooms share a name.
pub(super) fn stored_layouts(folder: &Folder, room_key: &str) -> Vec<u64> {
    let mut layouts = Vec::new();
    for file in files(folder) {
        let Ok(text) = folder.read(&file, decode) else { continue };
        let source = RoomSource::of_file(&file, &text);
        if key(&source.name) == room_key {
            // A room with a mistake has no map, but it still has its name.
            layouts.push(source.read().map_or(0, |room| room.layout));
        }
    }
    layouts
}

/// Whether a ghost or a best that was made on the map `made_on` belongs to the room whose map is now `layout`.
/// If several `stored` rooms share its name, a map that none has any more belongs to the one that was edited last.
pub(super) fn belongs(made_on: u64, layout: u64, stored: &[u64]) -> bool {
    // The oldest ghosts don't note their map.
    if made_on == layout || made_on == 0 {
        return true;
    }
    let is_an_older_room = stored.contains(&layout) && stored[0] != layout;
    !stored.contains(&made_on) && !is_an_older_room
}

fn files(folder: &Folder) -> Vec<String> {
    let files = folder.list(ROOMS).names.into_iter().rev().filter(|name| names::is_room(name));
    let (dated, others): (Vec<String>, _) = files.partition(|file| names::parts(file).is_some());
    [dated, others].concat()
}

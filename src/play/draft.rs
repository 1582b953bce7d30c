//! The room that is open in the editor. It is one of the player's rooms, and every change is saved.
//!
//! Its text is the only source: painting a tile changes a letter, and the room is then read again.

use std::sync::Arc;

use macroquad::math::IVec2;

use crate::{
    formats::{names, text::decode},
    save::{Collection, Import, RoomSource},
    sim::room::Room,
};

const MOST_UNDOS: usize = 500;
pub const NEW_SIGN: &str = "Your words";
pub const NEW_ROOM: &str = "title: My room
ghosts: 3
################
#.......#......#
#.@.....A......#
#.......#...s..#
#.......#......#
#..1....#....>.#
#.......#......#
################
";

pub struct Draft {
    source: RoomSource,
    /// In the store. A new room has none until it is changed, played or shared.
    pub file: Option<String>,
    /// `None` while the text can't be read.
    pub room: Option<Arc<Room>>,
    /// What Undo goes back to, newest last.
    earlier_texts: Vec<String>,
    /// The letter that painting puts on the map, or `None` to place signs.
    pub tile: Option<char>,
}

impl Draft {
    /// Another room, whatever its title.
    pub fn new(text: &str) -> Draft {
        Draft::of(RoomSource::new(text), None)
    }

    pub fn open(collection: &mut Collection, file: &str) -> Result<Draft, String> {
        Ok(Draft::of(collection.rooms().source(file)?, Some(file.into())))
    }

    fn of(source: RoomSource, file: Option<String>) -> Draft {
        Draft { room: source.read().ok().map(Arc::new), source, file, earlier_texts: Vec::new(), tile: Some('#') }
    }

    pub fn source(&self) -> &RoomSource {
        &self.source
    }

    /// Call before each change that is a step of its own for Undo.
    pub fn begin_step(&mut self) {
        if self.earlier_texts.last() != Some(&self.source.text) {
            self.earlier_texts.push(self.source.text.clone());
        }
        if self.earlier_texts.len() > MOST_UNDOS {
            self.earlier_texts.remove(0);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.earlier_texts.iter().any(|text| *text != self.source.text)
    }

    pub fn undo(&mut self, collection: &mut Collection) {
        while let Some(text) = self.earlier_texts.pop() {
            if text != self.source.text {
                return self.set_text(collection, text);
            }
        }
    }

    pub fn set_text(&mut self, collection: &mut Collection, text: String) {
        // Pasted text may start with a byte order mark, which painting would take for a tile.
        let text = decode(text.as_bytes()).unwrap_or(text);
        if text != self.source.text {
            self.source.text = text;
            self.room = self.source.read().ok().map(Arc::new);
            self.file = Some(collection.rooms().save(&self.source, self.file.take()));
        }
    }

    /// The room, to play or to share. It is saved first, even if another tab has deleted its file.
    pub fn saved_room(&mut self, collection: &mut Collection) -> Option<Arc<Room>> {
        if self.file.as_ref().is_none_or(|file| collection.rooms().source(file).is_err()) {
            self.file = Some(collection.rooms().save(&self.source, None));
        }
        self.room.clone()
    }

    /// Painting past the right or the bottom edge makes the map larger. The start and the exit move, as a room has
    /// only one of each, and nothing can be painted over the start.
    pub fn paint(&mut self, collection: &mut Collection, cells: &[IVec2], tile: char) {
        let Some(room) = &self.room else { return };
        let (mut lines, mut rows) = self.lines_and_map_rows(room);
        for cell in cells.iter().filter(|cell| cell.min_element() >= 0) {
            let (x, y) = (cell.x as usize, cell.y as usize);
            while rows.len() <= y {
                rows.push(lines.len());
                lines.push("#".repeat(room.size.x as usize));
            }
            if lines[rows[y]].as_bytes().get(x) == Some(&b'@') {
                continue;
            }
            for &row in &rows {
                if tile == '@' || tile == '>' {
                    lines[row] = lines[row].replace(tile, ".");
                }
                // A map that can be read has one byte for each tile.
                if x >= room.size.x as usize || row == rows[y] {
                    lines[row] = format!("{:#<1$}", lines[row].trim_end(), x + 1);
                }
            }
            lines[rows[y]].replace_range(x..=x, &tile.to_string());
        }
        self.set_text(collection, lines.join("\n") + "\n");
    }

    pub fn add_sign(&mut self, collection: &mut Collection, cell: IVec2) {
        let Some(room) = &self.room else { return };
        let (mut lines, rows) = self.lines_and_map_rows(room);
        let cell = cell.clamp(IVec2::ZERO, room.size - 1);
        lines.insert(rows[0], format!("sign: {} {} {NEW_SIGN}", cell.x, cell.y));
        self.set_text(collection, lines.join("\n") + "\n");
    }

    /// The text's lines, and for each row of the map, which line it is.
    fn lines_and_map_rows(&self, room: &Room) -> (Vec<String>, Vec<usize>) {
        let lines: Vec<String> = self.source.text.trim_end().lines().map(String::from).collect();
        let is_read = |line: &str| !line.is_empty() && !line.starts_with("//");
        let mut read: Vec<usize> = (0..lines.len()).filter(|&index| is_read(lines[index].trim())).collect();
        let rows = read.split_off(read.len() - room.size.y as usize);
        (lines, rows)
    }
}

/// Brings in a draft of release 0.2, which named a room after its title. Its ghosts and its best are under that name.
pub fn keep_old_draft(collection: &mut Collection, text: &str) {
    let mut source = RoomSource { name: "draft".into(), text: text.into() };
    source.name = names::slug(&source.title());
    Import::begin(collection).room(&source);
}

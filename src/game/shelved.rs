//! A ghost's file as the collection knows it. Its frames are read only when they are needed, so that ten thousand
//! ghosts cost little more than their names.

use std::sync::Arc;

use super::folder::Folder;
use crate::{
    formats::{self, Fault, GhostFile, Recording, names},
    sim::{ghost::Take, room::Room},
};

#[derive(Clone, Default)]
pub struct Shelved {
    /// In the store.
    pub name: String,
    /// As in `GhostFile`.
    pub room: String,
    pub layout: u64,
    pub unfinished: bool,
    /// As in `Take`.
    pub harmless: bool,
    pub anchor: u32,
    /// How many frames it has. 0 once they have turned out to be damaged.
    pub length: usize,
    pub loaded: Option<Arc<Take>>,
}

impl Shelved {
    pub fn new(name: &str, file: GhostFile) -> Shelved {
        let GhostFile { take, room, layout, unfinished } = file;
        Shelved {
            name: name.into(),
            room,
            layout,
            unfinished,
            harmless: take.harmless,
            anchor: take.anchor,
            length: take.frames.len(),
            loaded: Some(take),
        }
    }

    /// Looks at a file in the store without keeping its frames.
    pub fn skim(folder: &mut Folder, name: &str) -> Option<Shelved> {
        let (recording, skipped) = folder.load(name, read_first_frame)?;
        let Recording::Ghost(file) = recording else {
            folder.complain(&format!("{name} is a replay: end its name with {} to list it", names::REPLAY));
            return None;
        };
        let ghost = Shelved::new(name, file);
        Some(Shelved { length: ghost.length + skipped, loaded: None, ..ghost })
    }

    pub fn take(&mut self, folder: &mut Folder) -> Option<Arc<Take>> {
        if self.loaded.is_none() && self.length > 0 {
            match folder.load(&self.name, formats::read_ghost) {
                Some(file) => *self = Shelved::new(&self.name, file),
                None => self.length = 0,
            }
        }
        self.loaded.clone()
    }

    /// Whether it may hold this take, as far as can be told without its frames.
    pub fn resembles(&self, room: &str, take: &Take) -> bool {
        self.room == room && self.anchor == take.anchor && self.length == take.frames.len()
    }

    pub fn fits(&self, room: &Room) -> bool {
        self.room == room.name && self.length > 0 && (self.harmless || self.length <= room.ghost_ticks as usize)
    }

    pub fn is_outdated(&self, room: &Room) -> bool {
        self.room == room.name && self.layout != 0 && self.layout != room.layout
    }
}

/// A ghost that the game wrote has a line of header, a line for each frame, and a line that closes it. Such a file is
/// read as far as its first frame, and the others are counted. Any other file is read whole.
fn read_first_frame(bytes: &[u8]) -> Result<(Recording, usize), Fault> {
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let header = lines.next().unwrap_or_default();
    let first_frame = lines.next().and_then(|line| line.strip_suffix(b",\n"));
    if let Some(frame) = first_frame.filter(|_| header.ends_with(b"\"frames\":[\n") && bytes.ends_with(b"]\n]}\n"))
        && let Ok(file) = formats::read_ghost(&[header, frame, b"]}"].concat())
    {
        let line_count = bytes.iter().filter(|&&byte| byte == b'\n').count();
        return Ok((Recording::Ghost(file), line_count - 3));
    }
    Ok((formats::read_recording(bytes)?, 0))
}

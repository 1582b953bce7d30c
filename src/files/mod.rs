//! What is on disk: the formats and their limits.
#![allow(clippy::question_mark, reason = "nanoserde's derive trips it on every optional field")]

pub mod check;
mod compat;
pub mod date;
pub mod export;
mod gamemaker;
pub mod ghost;
mod json;
pub mod link;
pub mod names;
pub mod progress;
pub mod reach;
pub mod replay;
pub mod room;
pub mod settings;
pub mod shipped;
pub mod stock;
pub mod text;
pub mod tuning;

use std::fmt;

pub use ghost::GhostFile;
use json::Document;

use crate::{
    replay::Replay,
    sim::{room::Room, tuning::Tuning},
};

pub const MAX_BYTES: usize = 64_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Recording {
    Ghost(GhostFile),
    Replay(Replay),
}

/// Goes by the content, because files get renamed.
pub fn read_recording(bytes: &[u8]) -> Result<Recording, Fault> {
    let document = Document::open(bytes)?;
    if document.is(&json::REPLAY) {
        replay::read(&document).map(Recording::Replay)
    } else {
        any_ghost(&document, "a ghost or a replay").map(Recording::Ghost)
    }
}

pub fn read_ghost(bytes: &[u8]) -> Result<GhostFile, Fault> {
    any_ghost(&Document::open(bytes)?, "a ghost")
}

fn any_ghost(document: &Document, wanted: &str) -> Result<GhostFile, Fault> {
    if document.is(&json::GHOST) {
        ghost::read(document)
    } else if document.is_gamemaker_ghost() {
        gamemaker::read(document)
    } else {
        Err(document.is_not(wanted))
    }
}

pub fn read_replay(bytes: &[u8]) -> Result<Replay, Fault> {
    replay::read(&Document::open(bytes)?)
}

/// Whether a file names the replay format, however damaged the rest of it is.
pub fn claims_to_be_replay(bytes: &[u8]) -> bool {
    let text = text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
    text.contains(json::REPLAY.name)
}

/// A room from a file, which is never a shipped room, whatever it is called.
pub fn read_room(name: &str, bytes: &[u8]) -> Result<Room, Fault> {
    let room = room::read(name, &text::decode(bytes)?)?;
    Ok(Room { name: file_room_name(name), ..room })
}

/// A room is known by its name, in ghosts, replays and bests alike. These names always mean the shipped rooms.
pub fn is_shipped_name(name: &str) -> bool {
    shipped::CAMPAIGN.contains(&name) || name == "swarm" || name == "lab"
}

/// A room file that is called after a shipped room keeps its ending, as in `hold.room`, so the two share nothing.
pub fn file_room_name(name: &str) -> String {
    if is_shipped_name(name) { format!("{name}{}", names::ROOM) } else { name.into() }
}

/// The shipped tuning, with the numbers that the file changes.
pub fn read_tuning(bytes: &[u8]) -> Result<Tuning, Fault> {
    tuning::read(&text::decode(bytes)?, &tuning::shipped())
}

/// What is wrong with a file, and where. Whoever knows the file's name puts it in front.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// From 1. 0 if the fault is with the file as a whole.
    pub line: usize,
    /// From 1. 0 if it is not known.
    pub column: usize,
    pub cause: String,
}

impl Fault {
    pub fn on_line(line: usize, cause: impl Into<String>) -> Fault {
        Fault { line, column: 0, cause: cause.into() }
    }

    /// At a byte of `text`.
    fn at(text: &str, offset: usize, cause: impl Into<String>) -> Fault {
        let mut fault = Fault { line: 1, column: 1, cause: cause.into() };
        for (_, letter) in text.char_indices().take_while(|letter| letter.0 < offset) {
            (fault.line, fault.column) =
                if letter == '\n' { (fault.line + 1, 1) } else { (fault.line, fault.column + 1) };
        }
        fault
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (0, _) => write!(f, "{}", self.cause),
            (line, 0) => write!(f, "line {line}: {}", self.cause),
            (line, column) => write!(f, "line {line}, column {column}: {}", self.cause),
        }
    }
}

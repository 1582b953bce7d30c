//! What a file holds.

use std::sync::Arc;

use super::{RoomSource, StoredGhost};
use crate::{
    formats::{
        self, Fault, Recording,
        names::{self, GHOST, PROGRESS, REPLAY, ROOM, SETTINGS},
        progress::{self, Progress},
        settings::{self, Settings},
        text::decode,
    },
    run::Replay,
    sim::{room::Room, tuning::Tuning},
};

pub enum Contents {
    Ghost(StoredGhost),
    Replay(Box<Replay>),
    Room(Arc<Room>),
    /// A stored room whose author has left a mistake in it.
    UnfinishedRoom,
    Tuning(Box<Tuning>),
    Progress(Progress),
    Settings(Settings),
}

impl Contents {
    /// It goes by the text, since the name of a `file` may be anything.
    pub(super) fn of(file: &str, text: &str) -> Result<Contents, Fault> {
        let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//")).unwrap_or("{");
        if first.starts_with('(') {
            return Ok(Contents::Tuning(Box::new(formats::read_tuning(text.as_bytes())?)));
        }
        if !first.starts_with(['{', '[']) {
            return Ok(Contents::Room(Arc::new(RoomSource::of_file(file, text).read()?)));
        }
        Ok(match formats::read_recording(text.as_bytes())? {
            Recording::Ghost(file) => Contents::Ghost(StoredGhost { loaded: None, ..StoredGhost::new(file) }),
            Recording::Replay(run) => Contents::Replay(Box::new(run)),
        })
    }

    /// For a file in a store or in an export, which may also be progress or settings. Returns its text too.
    pub(super) fn of_stored(name: &str, bytes: &[u8]) -> Result<(String, Contents), Fault> {
        let text = decode(bytes)?;
        let contents = if name.ends_with(PROGRESS) {
            Contents::Progress(progress::read(bytes)?)
        } else if name.ends_with(SETTINGS) {
            Contents::Settings(settings::read(bytes)?)
        } else if names::is_room(name) {
            Contents::of(name, &text).unwrap_or(Contents::UnfinishedRoom)
        } else {
            Contents::of(name, &text)?
        };
        Ok((text, contents))
    }
}

/// Whether a file that was refused is a damaged one of ours. Then the line and the cause are of use.
pub(super) fn seems_ours(file: &str, bytes: &[u8]) -> bool {
    let start: String = bytes.iter().take(20_000).filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
    let is_a_wall = |line: &str| line.len() >= 4 && line.bytes().all(|byte| byte == b'#');
    let endings = [GHOST, REPLAY, PROGRESS, SETTINGS, names::EXPORT, ROOM, names::TUNING];
    let has_our_ending = endings.iter().any(|ending| file.ends_with(ending));
    let is_our_json = start.contains("\"ghostloop-") || start.contains("\"root\"");
    has_our_ending || is_our_json || (start.contains('@') && start.lines().any(is_a_wall))
}

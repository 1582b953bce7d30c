//! A file from outside, whatever it is. It is known by its content, since its name may be anything.

use super::{carry::Merged, collection::Collection, own_rooms, shelved::Shelved, twins::Twins};
use crate::{
    formats::{
        self, Fault, Recording, export,
        link::{self, Link},
        names::{self, GHOST, KEPT, REPLAY, ROOM},
        text::decode,
    },
    run::Replay,
    sim::{room::Room, tuning::Tuning},
};

const NOT_OURS: &str = "this is not a Ghostloop file. You can import a ghost, a replay, a room, a tuning or an export.";

/// What a file has turned out to be. A `String` is its name in the store.
pub enum Arrival {
    Ghost(String),
    Replay(Box<Replay>),
    Room(String, Box<Room>),
    /// These two are not kept.
    Tuning(Box<Tuning>),
    Link(Box<Link>),
    Everything(Merged),
}

pub struct Imported {
    pub arrival: Arrival,
    /// False if the collection had it already.
    pub is_new: bool,
}

impl Imported {
    /// What follows the file's name in a notice.
    pub fn in_words(&self) -> String {
        let noun = match &self.arrival {
            Arrival::Ghost(_) => "ghost",
            Arrival::Replay(_) => "replay",
            Arrival::Room(..) => "room",
            Arrival::Tuning(_) => return "this tuning is in use, and runs with it earn no medal".into(),
            Arrival::Link(_) => return "opened the link in it".into(),
            Arrival::Everything(merged) => return merged.in_words(),
        };
        if self.is_new { format!("added this {noun}") } else { format!("you have this {noun} already") }
    }
}

impl Collection {
    /// `file` is its name outside. The error is a cause, and nothing has changed.
    pub fn import(&mut self, file: &str, bytes: &[u8]) -> Result<Imported, String> {
        if let Some(link) = link::read_if_code(bytes) {
            let link = link.map_err(|fault| fault.to_string())?;
            return Ok(Imported { arrival: Arrival::Link(Box::new(link)), is_new: true });
        }
        let explain = |fault: Fault| if seems_ours(file, bytes) { fault.to_string() } else { NOT_OURS.into() };
        self.take_in(file, bytes).map_err(explain)
    }

    fn take_in(&mut self, file: &str, bytes: &[u8]) -> Result<Imported, Fault> {
        if export::is_claimed_by(bytes) {
            let merged = self.merge(bytes)?;
            return Ok(Imported { arrival: Arrival::Everything(merged), is_new: merged != Merged::default() });
        }
        let text = decode(bytes)?;
        let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//")).unwrap_or("{");
        if first.starts_with('(') {
            return Ok(Imported { arrival: Arrival::Tuning(Box::new(formats::read_tuning(bytes)?)), is_new: true });
        }
        if !first.starts_with(['{', '[']) {
            let room = own_rooms::read(file, bytes)?;
            let (name, is_new) = self.keep_room_file(file, &text);
            return Ok(Imported { arrival: Arrival::Room(name, Box::new(room)), is_new });
        }
        // Stored as it came, so that what we don't read of it is not lost.
        let label = names::parts(file).map_or(names::stem(file), |(_, label)| label);
        match formats::read_recording(bytes)? {
            Recording::Ghost(ghost) => {
                let twin = Twins::among(&self.folder, &names::may_be_ghost).find(&text);
                // Another copy of the game may have saved it since this one started.
                let name = twin.clone().unwrap_or_else(|| self.folder.fresh_name("", label, GHOST));
                if self.ghost(&name).is_none() {
                    self.ghosts.push(Shelved::new(&name, ghost));
                }
                if twin.is_none() {
                    self.folder.save_text(&name, text);
                }
                Ok(Imported { arrival: Arrival::Ghost(name), is_new: twin.is_none() })
            }
            Recording::Replay(run) => {
                let (_, is_new) = self.keep_run_text(label, text);
                Ok(Imported { arrival: Arrival::Replay(Box::new(run)), is_new })
            }
        }
    }

    /// Keeps a run from outside for good, unless it is kept already. Returns its name in the store.
    pub fn keep_run(&mut self, run: &Replay) -> String {
        self.keep_run_text(&run.start.room.name, formats::replay::write(run)).0
    }

    /// Returns its name in the store, and whether it is new there.
    fn keep_run_text(&mut self, label: &str, text: String) -> (String, bool) {
        for folder in [KEPT, ""] {
            let is_wanted = |name: &str| name.starts_with(folder) && name.ends_with(REPLAY);
            match Twins::among(&self.folder, &is_wanted).find(&text) {
                Some(twin) if names::is_recent(&twin) => return (self.keep(&twin).unwrap_or(twin), false),
                Some(twin) if !twin.starts_with(names::BEST) => return (twin, false),
                // A best's run goes when it is beaten.
                _ => {}
            }
        }
        let name = self.folder.fresh_name(KEPT, label, REPLAY);
        self.folder.save_text(&name, text);
        (name, true)
    }
}

/// Whether a file that was refused is a damaged one of ours, for which the line and the cause are of use.
fn seems_ours(file: &str, bytes: &[u8]) -> bool {
    let start: String = bytes.iter().take(20_000).filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
    let is_a_wall = |line: &str| line.len() >= 4 && line.bytes().all(|byte| byte == b'#');
    let has_our_ending = [GHOST, REPLAY, names::EXPORT, ROOM, ".ron"].iter().any(|ending| file.ends_with(ending));
    let is_our_json = start.contains("\"ghostloop-") || start.contains("\"root\"");
    has_our_ending || is_our_json || (start.contains('@') && start.lines().any(is_a_wall))
}

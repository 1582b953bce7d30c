//! The player's collection: what is loaded at launch, and what is saved when.
//!
//! A file is written only by the copy of the game that named it. Progress and settings change, so each save of those
//! is a new file that replaces the ones that this copy has read. Two copies on one folder need no lock.

mod ghosts;
mod runs;

pub use ghosts::{MOST_CARRIED_FRAMES, Shelved};
pub use runs::{shipped_clips, shipped_run};

use super::{
    Fault, MAX_BYTES, Recording,
    names::{self, PROGRESS, SETTINGS},
    progress::{self, Progress},
    settings::{self, Settings},
    text::printable,
};
use crate::platform::{self, store};

pub struct Library {
    pub ghosts: Vec<Shelved>,
    pub progress: Progress,
    pub settings: Settings,
    /// Things to tell the player, until a screen takes them.
    pub notices: Vec<String>,
    /// The files whose contents are in `progress` and `settings`.
    merged: Vec<String>,
}

impl Library {
    /// A file that can't be read is left as it is, with a notice.
    pub fn open() -> Library {
        let settings = Settings::new(platform::prefers_reduced_motion());
        let mut library =
            Library { ghosts: vec![], progress: Progress::default(), settings, notices: vec![], merged: vec![] };
        for name in store::list().into_iter().filter(|name| !name.contains('/')) {
            if name.ends_with(PROGRESS) {
                let Some(progress) = library.load(&name, progress::read) else { continue };
                library.progress.merge(progress);
                library.merged.push(name);
            } else if name.ends_with(SETTINGS) {
                let Some(settings) = library.load(&name, settings::read) else { continue };
                library.settings = settings;
                library.merged.push(name);
            } else if name.to_ascii_lowercase().ends_with(".json") && !name.ends_with(names::REPLAY) {
                match library.load(&name, super::read_recording) {
                    Some(Recording::Ghost(file)) => library.ghosts.push(Shelved { name, file }),
                    Some(Recording::Replay(_)) => {
                        library.complain(&format!("{name} is a replay: end its name with {} to list it", names::REPLAY))
                    }
                    None => {}
                }
            }
        }
        library
    }

    pub fn load<T>(&mut self, name: &str, read: fn(&[u8]) -> Result<T, Fault>) -> Option<T> {
        let result = store::read(name, MAX_BYTES).and_then(|bytes| read(&bytes).map_err(|fault| fault.to_string()));
        result.map_err(|cause| self.complain(&format!("Skipped {name}: {cause}"))).ok()
    }

    /// A notice that is also worth having in the terminal.
    pub fn complain(&mut self, line: &str) {
        let line = printable(line);
        if !platform::WEB {
            platform::print_error(&line);
        }
        self.notices.push(line);
    }

    /// Call once a frame: saves finish in the background, and so do their failures.
    pub fn check_saves(&mut self) {
        for (_, cause) in store::failures() {
            self.notices
                .push(printable(&format!("Could not save in {}: {cause}. It is kept in memory.", store::place())));
        }
    }

    pub fn save_settings(&mut self) {
        let (settings, (name, old)) = (self.settings.clone(), self.succeed(SETTINGS));
        store::save(&name, old, move || settings::write(&settings));
    }

    fn save_progress(&mut self) {
        let (progress, (name, old)) = (self.progress.clone(), self.succeed(PROGRESS));
        store::save(&name, old, move || progress::write(&progress));
    }

    /// A new name with this ending, and the files that it takes over from.
    fn succeed(&mut self, ending: &str) -> (String, Vec<String>) {
        let old = self.merged.extract_if(.., |name| name.ends_with(ending)).collect();
        let name = names::fresh("", "", ending);
        self.merged.push(name.clone());
        (name, old)
    }

    /// Only ever at the player's word.
    pub fn delete(&mut self, name: &str) {
        self.ghosts.retain(|ghost| ghost.name != name);
        self.progress.seats.retain(|seat| seat.ghost != name);
        if let Err(cause) = store::remove(name) {
            self.complain(&format!("Could not delete {name}: {cause}"));
        }
    }
}

//! The player's collection: everything that they have made, and how it is kept safe.
//!
//! ```text
//! play, cli -> Collection -> Folder (the queue of saves) -> Store (a folder on disk, or a browser's database)
//! ```
//!
//! Two rules do the work. **A file is written only by the copy of the game that named it**, so two copies share a
//! store with no lock. What changes is saved under a new name each time, and all such files are merged at launch.
//! **The order of writes keeps the store whole**, wherever the game is stopped: a run is written before the progress
//! that names it, and an old file is removed last.

mod bests;
mod contents;
mod export;
mod folder;
mod ghosts;
mod import;
pub mod rescue;
mod rooms;
mod runs;

use std::{collections::BTreeMap, rc::Rc};

pub use bests::{Bests, Contest};
pub use contents::Contents;
pub use export::Export;
pub use ghosts::{Ghosts, MOST_CARRIED_FRAMES, StoredGhost};
pub use import::{Added, Import, Imported};
pub use rooms::{RoomSource, Rooms};
pub use runs::Runs;

use crate::{
    formats::{
        Fault,
        names::{self, PROGRESS, SETTINGS},
        progress::{self, Progress},
        settings::{self, Settings},
    },
    platform::{Batch, Store},
};
use folder::Folder;

pub struct Collection {
    folder: Folder,
    /// By name, so the oldest is first.
    ghosts: BTreeMap<String, StoredGhost>,
    progress: Progress,
    settings: Settings,
    saved_settings: Settings,
    /// The settings of someone who has changed none.
    default_settings: Settings,
}

impl Collection {
    /// `now_millis` gives the milliseconds since 1970.
    pub fn open(store: Rc<dyn Store>, now_millis: fn() -> u64, default_settings: Settings) -> Collection {
        let mut folder = Folder::new(store, now_millis);
        let mut ghosts = BTreeMap::new();
        let mut progress = Progress::default();
        let mut settings = default_settings.clone();
        let stored = folder.list("");
        for (name, cause) in &stored.errors {
            folder.skip(name, cause);
        }
        for name in stored.names.iter().filter(|name| !name.contains('/')) {
            if name.ends_with(PROGRESS) {
                let other = folder.load_to_merge(name, progress::read).unwrap_or_default();
                progress.merge(other, |run| stored.names.contains(run));
            } else if name.ends_with(SETTINGS) {
                if let Some(other) = folder.load_to_merge(name, settings::read) {
                    settings.merge(&other);
                }
            } else if names::may_be_ghost(name)
                && let Some(ghost) = StoredGhost::skim(&mut folder, name)
            {
                ghosts.insert(name.clone(), ghost);
            }
        }
        Collection { folder, ghosts, progress, saved_settings: settings.clone(), settings, default_settings }
    }

    pub fn ghosts(&mut self) -> Ghosts<'_> {
        Ghosts { folder: &mut self.folder, progress: &mut self.progress, stored: &mut self.ghosts }
    }

    pub fn runs(&mut self) -> Runs<'_> {
        Runs { folder: &mut self.folder }
    }

    pub fn bests(&mut self) -> Bests<'_> {
        Bests { folder: &mut self.folder, progress: &mut self.progress }
    }

    pub fn rooms(&mut self) -> Rooms<'_> {
        Rooms { folder: &mut self.folder, progress: &self.progress, ghosts: &self.ghosts }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Call `save_settings` afterward.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// Does nothing unless they have changed. A slider changes them on every frame, so wait until it is let go.
    pub fn save_settings(&mut self) {
        let changed = self.settings.differences(&self.saved_settings);
        if changed.is_empty() {
            return;
        }
        for name in changed {
            let now = self.folder.millis().max(self.settings.changed_at(&name).saturating_add(1));
            self.settings.set_changed_at(&name, now);
        }
        self.saved_settings = self.settings.clone();
        let mut batch = Batch::default();
        self.folder.replace_merged(&mut batch, SETTINGS, &settings::write(&self.settings));
        self.folder.save(batch);
    }

    /// Reads any stored file with its format's function. The error is a cause.
    pub fn read<T>(&self, name: &str, parse: fn(&[u8]) -> Result<T, Fault>) -> Result<T, String> {
        self.folder.read(name, parse)
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder.list("").names.iter().any(|other| other == name)
    }

    /// Saves a file for the player to take away, such as an export. It says where, once that is true.
    pub fn save_new_file(&mut self, name: &str, text: &str) {
        self.folder.save(Batch::of(name, text));
        self.tell_when_saved(&format!("Saved {name} in {}", self.place()));
    }

    /// A name that no file has had.
    pub fn fresh_name(&mut self, folder: &str, label: &str, ending: &str) -> String {
        self.folder.fresh_name(folder, label, ending)
    }

    /// Only when the player asks. A best keeps its time and its medal when its run is deleted.
    pub fn delete(&mut self, name: &str) {
        self.folder.delete(name);
        self.ghosts.remove(name);
        self.progress.seats.remove(name);
    }

    /// Where the files are, in words.
    pub fn place(&self) -> String {
        self.folder.store.place()
    }

    /// Milliseconds since 1970.
    pub fn millis(&mut self) -> u64 {
        self.folder.millis()
    }

    pub fn tell(&mut self, notice: &str) {
        self.folder.tell(notice);
    }

    /// A notice that is also worth having in the terminal.
    pub fn complain(&mut self, notice: &str) {
        self.folder.complain(notice);
    }

    /// For a notice such as "Kept". It is shown only when the last save has really been written.
    pub fn tell_when_saved(&mut self, notice: &str) {
        self.folder.tell_when_saved(notice);
    }

    /// Call once a frame. It sees how saves have ended, and returns what there is to tell the player.
    pub fn poll(&mut self) -> Vec<String> {
        self.folder.poll(false);
        std::mem::take(&mut self.folder.notices)
    }

    pub fn is_all_saved(&self) -> bool {
        self.folder.is_all_saved()
    }

    /// Tries again the saves that have failed.
    pub fn retry(&mut self) {
        self.folder.retry();
    }

    /// Before quitting: waits for every save. Returns each file that could not be saved, with the cause.
    pub fn finish(&mut self) -> Vec<(String, String)> {
        self.folder.finish()
    }
}

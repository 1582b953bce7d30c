//! All that the player has made, as it is loaded at launch. `squad`, `runs` and `bests` say what is done with it.

use super::{folder::Folder, parsed::Parsed, shelved::Shelved, store::Store};
use crate::formats::{
    names::{self, PROGRESS, SETTINGS},
    progress::{self, Progress},
    settings::{self, Settings},
};

pub struct Collection {
    pub folder: Folder,
    /// Oldest first.
    pub ghosts: Vec<Shelved>,
    pub progress: Progress,
    /// Change them here, and then call `save_settings`.
    pub settings: Settings,
    saved_settings: Settings,
    /// The settings of someone who has changed none.
    pub usual_settings: Settings,
    /// The runs of bests that an import has beaten, which stay when those bests are cleared away.
    pub(super) spared_runs: Vec<String>,
    pub(super) parsed: Parsed,
}

impl Collection {
    pub fn open(store: Box<dyn Store>, usual_settings: Settings) -> Collection {
        let mut folder = Folder::new(store);
        let mut ghosts = Vec::new();
        let mut progress = Progress::default();
        let mut settings = usual_settings.clone();
        let stored = folder.store.list("");
        for name in stored.iter().filter(|name| !name.contains('/')) {
            if name.ends_with(PROGRESS) {
                progress.merge(folder.load_to_merge(name, progress::read).unwrap_or_default());
            } else if name.ends_with(SETTINGS) {
                if let Some(other) = folder.load_to_merge(name, settings::read) {
                    settings.merge(&other);
                }
            } else if names::may_be_ghost(name) {
                ghosts.extend(Shelved::skim(&mut folder, name));
            }
        }
        progress.settle_provisional_bests(&stored);
        Collection {
            folder,
            ghosts,
            progress,
            saved_settings: settings.clone(),
            settings,
            usual_settings,
            spared_runs: Vec::new(),
            parsed: Parsed::default(),
        }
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
        let settings = self.settings.clone();
        self.folder.save_merged(SETTINGS, Vec::new(), Box::new(move || settings::write(&settings)));
    }

    /// The files in `unneeded` go once the progress that no longer names them is saved.
    pub(super) fn save_progress(&mut self, unneeded: Vec<String>) {
        let progress = self.progress.clone();
        self.folder.save_merged(PROGRESS, unneeded, Box::new(move || progress::write(&progress)));
    }

    pub fn ghost(&self, name: &str) -> Option<&Shelved> {
        self.ghosts.iter().find(|ghost| ghost.name == name)
    }

    /// Only ever at the player's word. A best keeps its time when its run is deleted.
    pub fn delete(&mut self, name: &str) {
        if let Err(cause) = self.folder.store.remove(name) {
            return self.folder.complain(&format!("Could not delete {name}: {cause}"));
        }
        self.ghosts.retain(|ghost| ghost.name != name);
        self.progress.seats.retain(|seat| seat.ghost != name);
        if let Some(best) = self.progress.bests.iter_mut().find(|best| best.replay == name) {
            best.provisional = false;
            self.save_progress(Vec::new());
        }
    }
}

//! Files that arrive while the game runs: dropped or picked, or saved again by an editor.

use std::sync::Arc;

use super::{App, Screen};
use crate::{
    cli::{self, Launch},
    files::{self, Fault, MAX_BYTES, Recording, library::Shelved, names, text},
    platform::{self, store},
    sim::{room::Room, tuning::Tuning},
};

const LOOK_EVERY_SECONDS: f64 = 0.25;

/// When the files of `--room` and `--tuning` were last saved.
pub struct Watcher {
    saved: [Option<u128>; 2],
    last_look: f64,
}

impl Watcher {
    pub fn new(launch: &Launch) -> Watcher {
        let saved = [&launch.room_file, &launch.tuning_file].map(|path| platform::modified(path.as_ref()?));
        Watcher { saved, last_look: platform::now() }
    }
}

impl App {
    pub fn reload_files(&mut self) {
        if platform::WEB || platform::now() - self.watcher.last_look < LOOK_EVERY_SECONDS {
            return;
        }
        let before = std::mem::replace(&mut self.watcher, Watcher::new(&self.launch)).saved;
        // An editor may remove a file for a moment as it saves.
        let changed = |index: usize| self.watcher.saved[index].is_some() && self.watcher.saved[index] != before[index];
        let (room, tuning) = (
            self.launch.room_file.clone().filter(|_| changed(0)),
            self.launch.tuning_file.clone().filter(|_| changed(1)),
        );
        if let Some(path) = tuning {
            let result = cli::load_tuning(&path).map(|tuning| self.retune(Tuning::clone(&tuning)));
            self.report_reload(&path, result);
        }
        if let Some(path) = room {
            let result = cli::load_room(&path).map(|room| self.replace_room(Arc::new(room)));
            self.report_reload(&path, result);
        }
    }

    /// Only if it is the live room; and a game that was waiting goes on waiting.
    fn replace_room(&mut self, room: Arc<Room>) {
        if self.session.as_ref().is_some_and(|session| session.run.world.room.name == room.name) {
            let was_playing = self.is_showing(Screen::Play);
            self.enter_room(room);
            if !was_playing {
                self.push(Screen::Pause);
            }
        }
    }

    fn report_reload(&mut self, path: &str, result: Result<(), String>) {
        self.ui.clear_notices();
        match result {
            Ok(()) => self.library.notices.push(text::printable(&format!("Reloaded {path}"))),
            Err(line) => self.library.complain(&line),
        }
    }

    /// For the live run and later ones.
    fn retune(&mut self, tuning: Tuning) {
        if let Some(session) = &mut self.session {
            session.retune(&tuning);
        }
        self.launch.tuning = Arc::new(tuning);
    }

    pub fn take_imports(&mut self) {
        for (name, bytes) in platform::imported(MAX_BYTES) {
            if let Err(cause) = bytes.and_then(|bytes| self.import(&name, &bytes).map_err(|fault| fault.to_string())) {
                self.library.complain(&format!("{name}: {cause}"));
            }
        }
    }

    /// A file is known by its first character, since its name may be anything.
    fn import(&mut self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        let text = text::decode(bytes)?;
        let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//")).unwrap_or("{");
        let label = names::parts(name).map_or(names::stem(name), |parts| parts.1);
        if first.starts_with('(') {
            self.retune(Tuning::clone(&files::read_tuning(bytes)?));
            self.library.notices.push("The tuning is in use. Runs with it earn no medal.".into());
            return Ok(());
        }
        if !first.starts_with(['{', '[']) {
            self.enter_room(Arc::new(files::read_room(names::room(name), bytes)?));
            return Ok(());
        }
        // Stored as it came, so that what we don't read of it is not lost.
        match files::read_recording(bytes)? {
            Recording::Ghost(file) => {
                let name = names::fresh("", label, names::GHOST);
                store::save(&name, Vec::new(), move || text);
                self.library.ghosts.push(Shelved { name: name.clone(), file });
                self.open_recording(name);
            }
            replay => {
                store::save(&names::fresh(names::KEPT, label, names::REPLAY), Vec::new(), move || text);
                self.watch(replay);
            }
        }
        self.list_recordings();
        Ok(())
    }
}

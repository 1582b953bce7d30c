//! Files that arrive while the game runs: dropped or picked, or saved again by an editor.

use std::sync::Arc;

use super::{
    go::{Go, Next},
    sharing,
    ui::Ui,
};
use crate::{
    cli::{self, Launch},
    controls::Bindings,
    formats::{Recording, export::MAX_BYTES},
    game::{Game, import::Arrival},
    platform,
};

const LOOK_EVERY_SECONDS: f64 = 0.25;

/// A file named on the command line, and when it was last saved.
struct Watched {
    path: String,
    saved: Option<u128>,
}

impl Watched {
    fn new(path: &str) -> Watched {
        Watched { path: path.into(), saved: platform::modified(path) }
    }

    /// Its path, if it has been saved again. An editor may remove a file for a moment as it saves.
    fn changed(&mut self) -> Option<&str> {
        let before = std::mem::replace(&mut self.saved, platform::modified(&self.path));
        (self.saved.is_some() && self.saved != before).then_some(&self.path)
    }
}

/// Reloads the files of `--room` and `--tuning`.
pub struct Watcher {
    room: Option<Watched>,
    tuning: Option<Watched>,
    last_look: f64,
}

impl Watcher {
    pub fn new(launch: &Launch) -> Watcher {
        Watcher {
            room: launch.room_file.as_deref().map(Watched::new),
            tuning: launch.tuning_file.as_deref().map(Watched::new),
            last_look: platform::now(),
        }
    }

    /// Returns whether the live room has begun again. Only the live room is reloaded.
    pub fn reload(&mut self, ui: &mut Ui, game: &mut Game) -> bool {
        if platform::WEB || platform::now() - self.last_look < LOOK_EVERY_SECONDS {
            return false;
        }
        self.last_look = platform::now();
        if let Some(path) = self.tuning.as_mut().and_then(Watched::changed) {
            let result = cli::load_tuning(path).map(|tuning| game.retune(tuning));
            report(ui, game, path, result);
        }
        let runs_begun = game.runs_begun;
        if let Some(path) = self.room.as_mut().and_then(Watched::changed) {
            let result = cli::load_room(path).map(|room| {
                if game.live.as_ref().is_some_and(|live| live.run.world.room.name == room.name) {
                    game.enter(Arc::new(room));
                }
            });
            report(ui, game, path, result);
        }
        game.runs_begun != runs_begun
    }
}

fn report(ui: &mut Ui, game: &mut Game, path: &str, result: Result<(), String>) {
    ui.clear_notices();
    match result {
        Ok(()) => game.tell(&format!("Reloaded {path}")),
        Err(line) => game.collection.folder.complain(&line),
    }
}

/// Each file gets a notice of its own, and the last one that can be shown is.
pub fn take_imports(ui: &mut Ui, game: &mut Game) -> Next {
    let mut shown = None;
    for (file, bytes) in platform::imported(MAX_BYTES) {
        let imported = match bytes.and_then(|bytes| game.collection.import(&file, &bytes)) {
            Ok(imported) => imported,
            Err(cause) => {
                game.collection.folder.complain(&format!("{file}: {cause}"));
                continue;
            }
        };
        game.tell(&format!("{file}: {}", imported.in_words()));
        match imported.arrival {
            Arrival::Tuning(tuning) => game.retune(*tuning),
            Arrival::Everything(_) => ui.controls.keys.bindings = Bindings(game.collection.settings.keys.clone()),
            arrival => shown = Some(arrival),
        }
    }
    match shown? {
        Arrival::Replay(run) => Some(Go::Watch(Recording::Replay(*run))),
        Arrival::Link(link) => Some(sharing::open(*link)),
        Arrival::Room(_, room) if !game.is_mid_run() => {
            game.enter(Arc::new(*room));
            Some(Go::Play)
        }
        // A live run waits under the file's own screen, where a room asks before it ends that run.
        Arrival::Room(name, _) | Arrival::Ghost(name) => Some(Go::Recording(name)),
        Arrival::Tuning(_) | Arrival::Everything(_) => None,
    }
}

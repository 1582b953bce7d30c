//! Files that arrive while the game runs: dropped or picked, or saved again by an editor.

use std::sync::Arc;

use super::{
    go::{Go, Next},
    ui::Ui,
};
use crate::{
    cli::{self, Launch},
    files::{self, Fault, MAX_BYTES, Recording, names, text},
    game::{Game, shelved::Shelved},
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

pub fn take_imports(game: &mut Game) -> Next {
    let mut next = None;
    for (name, bytes) in platform::imported(MAX_BYTES) {
        match bytes.and_then(|bytes| import(game, &name, &bytes).map_err(|fault| fault.to_string())) {
            Ok(go) => next = go.or(next),
            Err(cause) => game.collection.folder.complain(&format!("{name}: {cause}")),
        }
    }
    next
}

/// A file is known by its first character, since its name may be anything.
fn import(game: &mut Game, name: &str, bytes: &[u8]) -> Result<Next, Fault> {
    let text = text::decode(bytes)?;
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//")).unwrap_or("{");
    let label = names::parts(name).map_or(names::stem(name), |parts| parts.1);
    if first.starts_with('(') {
        game.retune(files::read_tuning(bytes)?);
        game.tell("The tuning is in use. Runs with it earn no medal.");
        return Ok(None);
    }
    if !first.starts_with(['{', '[']) {
        game.enter(Arc::new(files::read_room(names::room(name), bytes)?));
        return Ok(Some(Go::Play));
    }
    // Stored as it came, so that what we don't read of it is not lost.
    let folder = &mut game.collection.folder;
    match files::read_recording(bytes)? {
        Recording::Ghost(file) => {
            let name = folder.fresh_name("", label, names::GHOST);
            folder.save_text(&name, text);
            game.collection.ghosts.push(Shelved::new(&name, file));
            Ok(Some(Go::Recording(name)))
        }
        replay => {
            let name = folder.fresh_name(names::KEPT, label, names::REPLAY);
            folder.save_text(&name, text);
            Ok(Some(Go::Watch(replay)))
        }
    }
}

//! Files that arrive while the game runs: dropped or picked, or saved again by an editor.

use std::{sync::Arc, time::SystemTime};

use super::{Next, Screen, file_menu, go_to, invitation, ui::Ui, viewer};
use crate::{
    cli::{self, Launch},
    controls::Bindings,
    formats::{Recording, export::MAX_BYTES},
    platform,
    play::Game,
    save::{Added, Contents, Import, Imported},
};

const LOOK_EVERY_SECONDS: f64 = 0.25;

/// A file named on the command line, and when it was last saved.
struct Watched {
    path: String,
    saved: Option<SystemTime>,
}

impl Watched {
    fn new(path: &str) -> Watched {
        Watched { path: path.into(), saved: platform::modified(path) }
    }

    /// Its path, if it has been saved again. An editor may remove a file for a moment as it saves.
    fn changed(&mut self) -> Option<&str> {
        let before = std::mem::replace(&mut self.saved, platform::modified(&self.path));
        if self.saved.is_some() && self.saved != before { Some(&self.path) } else { None }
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
        Err(line) => game.collection.complain(&line),
    }
}

/// Each file gets a notice of its own. The last one that has something to show is opened.
pub fn take_imports(ui: &mut Ui, game: &mut Game) -> Next {
    let files = platform::imported(MAX_BYTES);
    if files.is_empty() {
        return None;
    }
    let mut import = Import::begin(&mut game.collection);
    let mut tuning = None;
    let mut to_show = None;
    for (file, bytes) in files {
        let imported = match bytes.and_then(|bytes| import.file(&file, &bytes)) {
            Ok(imported) => imported,
            Err(cause) => {
                ui.show_failure(&format!("{file}: not imported: {cause}"));
                continue;
            }
        };
        let notice = format!("{file}: {}", imported.in_words());
        match imported {
            Imported::Stored { is_new: true, .. } => import.collection().tell_when_saved(&notice),
            Imported::Export(added) if added != Added::default() => import.collection().tell_when_saved(&notice),
            _ => import.collection().tell(&notice),
        }
        match imported {
            Imported::Tuning(new) => tuning = Some(*new),
            Imported::Export(_) => ui.controls.keys.bindings = Bindings(import.collection().settings().keys.clone()),
            other => to_show = Some(other),
        }
    }
    if let Some(tuning) = tuning {
        game.retune(tuning);
    }
    match to_show? {
        Imported::Link(link) => invitation::open(ui, game, *link),
        Imported::Stored { contents: Contents::Replay(run), .. } => {
            go_to(viewer::screen(ui, game, Recording::Replay(*run)))
        }
        Imported::Stored { contents: Contents::Room(room), .. } if !game.is_mid_run() => {
            game.enter(room);
            go_to(Screen::Play)
        }
        // A live run waits under the file's own menu, where a room asks before it ends that run.
        Imported::Stored { name, .. } => go_to(file_menu::screen(game, &name)),
        Imported::Tuning(_) | Imported::Export(_) => None,
    }
}

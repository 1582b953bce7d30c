//! What can be done with one replay, ghost or imported room.

use std::rc::Rc;

use macroquad::math::Rect;

use super::{
    go::{Go, Next},
    sharing, summary,
    ui::Ui,
};
use crate::{
    formats::{self, Fault, names},
    game::{Game, own_rooms::is_own_room, roster::Candidate, summary::Summary},
    platform,
    view::{
        ink,
        text::{Pen, SMALL, format_seconds},
    },
};

pub struct Chosen {
    /// In the store.
    name: String,
    summary: Summary,
    /// Whether Delete has been chosen once.
    is_sure: bool,
}

impl Chosen {
    pub fn new(name: String) -> Chosen {
        Chosen { name, summary: Summary::default(), is_sure: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if self.summary.name != self.name {
            self.summary = Summary::of(&mut game.collection, &self.name);
        }
        summary::work_on(std::slice::from_mut(&mut self.summary));
        let is_room = is_own_room(&self.name);
        let is_ghost = game.collection.ghost(&self.name).is_some();
        let (title, actions) = match (is_room, is_ghost) {
            (true, _) => ("Room", 2 + usize::from(platform::WEB)),
            (_, true) => ("Ghost", 2),
            _ => ("Replay", 4),
        };
        let figure = ui.panel(title, 460.0, actions + 2 + usize::from(platform::WEB), 140.0);
        let card = Rect { h: figure.h - 48.0, ..figure };
        summary::card(&mut ui.canvas, &self.summary, card);
        let warning = if self.is_sure { game.deletion_warning(&self.name) } else { "" };
        ui.paragraph(warning, Rect { y: card.bottom(), h: 46.0, ..figure }, Pen::centre(ink::YELLOW).sized(SMALL));

        let mut next = match (is_room, is_ghost) {
            (true, _) => self.room_items(ui, game),
            (_, true) => self.ghost_items(ui, game),
            _ => self.replay_items(ui, game),
        };
        if platform::WEB && ui.button("Download") {
            match game.collection.folder.store.read(&self.name) {
                Ok(bytes) => platform::download(names::base(&self.name), &bytes),
                Err(cause) => game.tell(&format!("{}: {cause}", self.name)),
            }
        }
        if ui.button(if self.is_sure { "Really delete?" } else { "Delete" }) {
            if self.is_sure {
                game.delete(&self.name);
                next = Some(Go::Back);
            }
            self.is_sure = true;
            // On to Back, so that a key's double press deletes nothing.
            ui.selected += 1;
            ui.controls.keys.spend();
        }
        next = next.or(ui.back().then_some(Go::Back));
        if !warning.is_empty() {
            ui.status.extend([". ", warning]);
        }
        next
    }

    fn watch_item(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if ui.button("Watch") { self.load(game, formats::read_recording).map(Go::Watch) } else { None }
    }

    fn load<T>(&mut self, game: &mut Game, read: fn(&[u8]) -> Result<T, Fault>) -> Option<T> {
        self.name = game.collection.latest_save(&self.name);
        game.collection.folder.load(&self.name, read)
    }

    fn replay_items(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let mut next = self.watch_item(ui, game);
        if ui.button(if game.is_mid_run() { "Race it, and end your run" } else { "Race it" })
            && let Some(run) = self.load(game, formats::read_replay)
        {
            game.race(Rc::new(run));
            next = Some(Go::Play);
        }
        if ui.button("Share")
            && let Some(run) = self.load(game, formats::read_replay)
        {
            game.share_run(Rc::new(run));
        }
        if self.name.starts_with(names::KEPT) {
            ui.button("Kept for good");
        } else if ui.button("Keep for good")
            && let Some(kept) = game.collection.keep(&self.name)
        {
            self.name = kept;
        }
        next
    }

    fn ghost_items(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let next = self.watch_item(ui, game);
        let room = game.room_for_ghosts();
        let fits = game.collection.ghost(&self.name).is_some_and(|ghost| ghost.fits(&room));
        let live = game.live.as_ref().filter(|live| fits && !live.run.is_over());
        let row = live.and_then(|live| live.roster_row(&mut game.collection, &Candidate::File(self.name.clone())));
        let (verb, terms) = match row {
            Some(row) if row.plays => ("Go to", ", where it plays".into()),
            Some(row) if row.fee > 0 && room.medals.is_some() => ("Add to", format!(", +{}", format_seconds(row.fee))),
            _ => ("Add to", if fits { "" } else { ", harmless" }.into()),
        };
        if ui.button(&format!("{verb} {}{terms}", room.title)) {
            game.add_ghost(&self.name);
            return Some(Go::Play);
        }
        next
    }

    /// A room that can't be read has none.
    fn room_items(&self, ui: &mut Ui, game: &mut Game) -> Next {
        let room = self.summary.room.as_ref()?;
        let mut next = None;
        if ui.button(if game.is_mid_run() { "Play, and end your run" } else { "Play" }) {
            game.enter(room.clone());
            next = Some(Go::Play);
        }
        if ui.button("Share") {
            game.share_room(room.clone());
        }
        if platform::WEB && ui.button("Edit") {
            sharing::edit(room);
        }
        next
    }
}

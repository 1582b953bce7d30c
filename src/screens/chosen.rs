//! What can be done with one replay, ghost or imported room.

use std::sync::Arc;

use macroquad::math::{Rect, vec2};

use super::{
    go::{Go, Next},
    summary,
    ui::Ui,
};
use crate::{
    files::{self, names},
    game::{Game, own_rooms::is_own_room, summary::Summary},
    platform,
    view::{ink, overlay::SMALL, text::Pen},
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
            (true, _) => ("Room", 1),
            (_, true) => ("Ghost", 2),
            _ => ("Replay", 2),
        };
        let middle = ui.panel(title, 460.0, actions + 2 + usize::from(platform::WEB), 140.0);
        summary::card(&mut ui.canvas, &self.summary, Rect::new(ui.row.x, middle.y - 68.0, ui.row.w, 96.0));
        let warning = if self.is_sure { game.deletion_warning(&self.name) } else { "" };
        for (row, line) in ui.canvas.wrap(warning, SMALL, ui.row.w).into_iter().enumerate() {
            ui.canvas.text(line, middle + vec2(0.0, 42.0 + 14.0 * row as f32), Pen::centre(ink::YELLOW).sized(SMALL));
        }

        let mut next = None;
        if is_room {
            next = self.play_item(ui, game);
        } else if ui.button("Watch") {
            self.name = game.collection.latest_save(&self.name);
            next = game.collection.folder.load(&self.name, files::read_recording).map(Go::Watch);
        }
        if is_ghost {
            next = self.add_item(ui, game).or(next);
        } else if self.name.starts_with(names::KEPT) {
            ui.button("Kept for good");
        } else if !is_room && ui.button("Keep for good") {
            self.name = game.collection.keep(&self.name).unwrap_or(self.name.clone());
        }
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
        }
        next = next.or(ui.back().then_some(Go::Back));
        if !warning.is_empty() {
            ui.status.extend([". ", warning]);
        }
        next
    }

    fn play_item(&self, ui: &mut Ui, game: &mut Game) -> Next {
        ui.button(if game.is_mid_run() { "Play, and end your run" } else { "Play" }).then_some(())?;
        match game.collection.own_room(&self.name) {
            Ok(room) => {
                game.enter(Arc::new(room));
                Some(Go::Play)
            }
            Err(cause) => {
                game.tell(&format!("{}: {cause}", self.name));
                None
            }
        }
    }

    fn add_item(&self, ui: &mut Ui, game: &mut Game) -> Next {
        let room = game.room_for_ghosts();
        let fits = game.collection.ghost(&self.name)?.fits(&room);
        ui.button(&format!("Add to {}{}", room.title, if fits { "" } else { ", harmless" })).then_some(())?;
        game.add_ghost(&self.name);
        Some(Go::Play)
    }
}

//! The list of every recording, and what can be done with one.

use macroquad::math::vec2;

use super::{
    go::{Go, Next},
    ui::{Pages, Ui},
};
use crate::{
    files::{self, names, text::printable},
    game::Game,
    platform,
    view::{ink, overlay::SMALL, text::Pen},
};

#[derive(Default)]
pub struct Recordings {
    names: Vec<String>,
    shows_ghosts: bool,
    pages: Pages,
}

impl Recordings {
    pub fn refresh(&mut self, game: &Game) {
        self.names = match self.shows_ghosts {
            true => game.collection.ghosts.iter().rev().map(|ghost| ghost.name.clone()).collect(),
            false => game.collection.replays(),
        };
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let mut next = None;
        let middle = ui.panel("Recordings", 520.0, Pages::ROWS + 3 + usize::from(platform::WEB), 30.0);
        let place = printable(&format!("Kept in {} (times are UTC)", game.collection.folder.store.place()));
        for (line, row) in ui.canvas.wrap(&place, SMALL, ui.row.w).into_iter().take(2).zip(0..) {
            ui.canvas.text(line, middle + vec2(0.0, 13.0 * row as f32 - 6.0), Pen::centre(ink::TEAL).sized(SMALL));
        }
        let tabs = ui.entry("Showing", if self.shows_ghosts { "< Ghosts >" } else { "< Replays >" });
        if tabs.is_chosen || tabs.step != 0 {
            *self = Recordings { shows_ghosts: !self.shows_ghosts, ..Recordings::default() };
            self.refresh(game);
        }
        for name in self.pages.of(&self.names) {
            let (time, label) = names::parts(name).map_or((" ".into(), names::stem(name)), |it| (it.0.short(), it.1));
            if ui.entry(&printable(label), &time).is_chosen {
                next = Some(Go::Recording(name.clone()));
            }
        }
        self.pages.turner(ui, self.names.len());
        if platform::WEB && ui.button("Import a file") {
            platform::pick_file();
        }
        next.or(ui.back().then_some(Go::Back))
    }
}

pub struct Chosen {
    name: String,
    /// Whether Delete has been chosen once.
    is_sure: bool,
}

impl Chosen {
    pub fn new(name: String) -> Chosen {
        Chosen { name, is_sure: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let mut next = None;
        let name = self.name.clone();
        let ghost = game.collection.ghost(&name).cloned();
        let middle =
            ui.panel(if ghost.is_some() { "Ghost" } else { "Replay" }, 440.0, 4 + usize::from(platform::WEB), 24.0);
        let shown = printable(names::base(&name));
        ui.canvas.text(ui.canvas.wrap(&shown, SMALL, ui.row.w)[0], middle, Pen::centre(ink::TEAL).sized(SMALL));

        if ui.button("Watch") {
            next = game.collection.folder.load(&name, files::read_recording).map(Go::Watch);
        }
        if let Some(ghost) = ghost {
            let room = game.room_for_ghosts();
            if ui.button(&format!("Add to {}{}", room.title, if ghost.fits(&room) { "" } else { ", harmless" })) {
                game.add_ghost(&name);
                next = Some(Go::Play);
            }
        } else if name.starts_with(names::KEPT) {
            ui.button("Kept for good");
        } else if ui.button("Keep for good") {
            self.name = game.collection.keep(&name).unwrap_or(name.clone());
        }
        if platform::WEB && ui.button("Download") {
            match game.collection.folder.store.read(&name) {
                Ok(bytes) => platform::download(names::base(&name), &bytes),
                Err(cause) => game.tell(&format!("{name}: {cause}")),
            }
        }
        if ui.button(if self.is_sure { "Really delete?" } else { "Delete" }) {
            if self.is_sure {
                game.collection.delete(&name);
                next = Some(Go::Back);
            }
            self.is_sure = true;
        }
        next.or(ui.back().then_some(Go::Back))
    }
}

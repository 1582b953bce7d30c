//! The list of every replay, ghost and imported room, and the ways in and out of the collection.

use macroquad::math::Rect;

use super::{
    go::{Go, Next},
    summary,
    ui::{Pages, Ui},
};
use crate::{
    formats::{names, text::printable},
    game::{Game, summary::Summary},
    platform,
    view::{
        ink,
        text::{Pen, SMALL},
    },
};

/// Another copy of the game may save or remove a run while the list is open.
const REFRESH_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shelf {
    #[default]
    Replays,
    Ghosts,
    Rooms,
}

const SHELVES: [(Shelf, &str); 3] =
    [(Shelf::Replays, "< Replays >"), (Shelf::Ghosts, "< Ghosts >"), (Shelf::Rooms, "< Your rooms >")];

#[derive(Default)]
pub struct Recordings {
    pub shelf: Shelf,
    names: Vec<String>,
    pages: Pages,
    /// Of the rows on this page. One is added on each frame, so that none is long.
    summaries: Vec<Summary>,
    listed_at: f64,
}

impl Recordings {
    /// Call when it is shown, or shown again.
    pub fn refresh(&mut self, game: &Game) {
        self.summaries.clear();
        self.list(game);
    }

    fn list(&mut self, game: &Game) {
        self.listed_at = platform::now();
        self.names = match self.shelf {
            Shelf::Replays => game.collection.replays(),
            Shelf::Ghosts => game.finished_ghosts(),
            Shelf::Rooms => game.collection.own_rooms(),
        };
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if platform::now() - self.listed_at > REFRESH_SECONDS {
            self.list(game);
        }
        let figure = ui.panel("Recordings", 560.0, Pages::depth(self.names.len()) + 4, 84.0);
        let tabs = ui.entry("Showing", SHELVES[self.shelf as usize].1);
        if tabs.is_chosen || tabs.step != 0 {
            let turns = if tabs.step < 0 { SHELVES.len() - 1 } else { 1 };
            let (shelf, _) = SHELVES[(self.shelf as usize + turns) % SHELVES.len()];
            *self = Recordings { shelf, ..Recordings::default() };
            self.list(game);
        }

        let page = self.pages.of(&self.names);
        self.summaries.retain(|summary| page.contains(&summary.name));
        match page.iter().find(|name| self.summaries.iter().all(|summary| summary.name != **name)) {
            Some(name) => self.summaries.push(Summary::of(&mut game.collection, name)),
            None => summary::work_on(&mut self.summaries),
        }
        let mut next = None;
        let mut selected = None;
        for name in page {
            let summary = self.summaries.iter().find(|summary| summary.name == *name);
            let entry = summary::row(ui, name, summary);
            selected = selected.or(summary.filter(|_| entry.index == ui.selected));
            if entry.is_chosen {
                next = Some(Go::Recording(name.clone()));
            }
        }
        match selected {
            Some(summary) => summary::card(&mut ui.canvas, summary, figure),
            None => where_they_are(ui, game, figure),
        }
        self.pages.turner(ui, self.names.len());

        if ui.button("Import a file") {
            if platform::WEB {
                platform::pick_file();
            } else {
                game.tell("Drop a file on this window, or quit and run: ghostloop import FILE");
            }
        }
        if ui.button("Export everything") {
            export(game);
        }
        next.or(ui.back().then_some(Go::Back))
    }
}

fn where_they_are(ui: &mut Ui, game: &Game, within: Rect) {
    let place = printable(&format!("Kept in {}", game.collection.folder.store.place()));
    ui.paragraph(&place, within, Pen::centre(ink::TEAL).sized(SMALL));
}

fn export(game: &mut Game) {
    game.save();
    let folder = if platform::WEB { "" } else { names::EXPORTS };
    let name = game.collection.folder.fresh_name(folder, "ghostloop", names::EXPORT);
    match game.collection.export() {
        Err(cause) => game.tell(&cause),
        Ok(text) if platform::WEB => platform::download(&name, text.as_bytes()),
        Ok(text) => {
            let folder = &mut game.collection.folder;
            folder.save_text(&name, text);
            folder.tell(&format!("Exported as {name} in {}", folder.store.place()));
        }
    }
}

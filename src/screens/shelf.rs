//! The lists: a room's ghosts and its bench, and every recording.

use std::sync::Arc;

use macroquad::math::vec2;

use super::{App, Screen, ui::Ui};
use crate::{
    files::{self, MAX_BYTES, Recording, names, text::printable},
    platform::{self, store},
    sim::ghost::Take,
    view::{canvas::centred, ink, minimap, overlay::SMALL, text::Pen, text::clock},
};

const PAGE: usize = 6;

#[derive(Default)]
pub struct Shelf {
    /// The order is fixed when a list opens, so that its rows stay under the pointer.
    takes: Vec<Arc<Take>>,
    names: Vec<String>,
    shows_ghosts: bool,
    page: usize,
    /// The recording that is open, and whether Delete has been chosen once.
    chosen: String,
    is_sure: bool,
}

impl App {
    pub fn open_ghosts(&mut self) {
        let Some(world) = self.session.as_ref().map(|session| &session.run.world) else { return };
        let mut takes: Vec<Arc<Take>> = world.ghosts.iter().map(|ghost| ghost.take.clone()).collect();
        // A take in progress is on the shelf already, as the newest, but is not for use yet.
        let shelved = self.library.ghosts.iter().rev().filter(|ghost| ghost.fits(&world.room));
        for ghost in
            shelved.filter(|ghost| !self.session.as_ref().is_some_and(|session| session.is_recording(&ghost.name)))
        {
            if !takes.iter().any(|take| Arc::ptr_eq(take, &ghost.file.take)) {
                takes.push(ghost.file.take.clone());
            }
        }
        self.shelf = Shelf { takes, ..Shelf::default() };
        self.push(Screen::Ghosts);
    }

    pub fn open_recordings(&mut self) {
        self.shelf = Shelf::default();
        self.list_recordings();
        self.push(Screen::Recordings);
    }

    pub fn open_recording(&mut self, name: String) {
        (self.shelf.chosen, self.shelf.is_sure) = (name, false);
        if !self.is_showing(Screen::Recording) {
            self.push(Screen::Recording);
        }
    }

    pub fn list_recordings(&mut self) {
        self.shelf.names = match self.shelf.shows_ghosts {
            true => self.library.ghosts.iter().rev().map(|ghost| ghost.name.clone()).collect(),
            false => self.library.replays(),
        };
    }
}

/// Fills the rest of a page that has `shown` rows, and offers the other pages.
fn pager(ui: &mut Ui, page: &mut usize, shown: usize, count: usize) {
    if count == 0 {
        ui.canvas.text("None yet", ui.row.center() + vec2(0.0, ui.row.h * 2.5), Pen::centre(ink::SLATE));
    }
    ui.row.y += ui.row.h * (PAGE - shown) as f32;
    let pages = count.div_ceil(PAGE).max(1);
    if pages > 1 {
        let entry = ui.entry(&format!("< Page {} of {pages} >", *page + 1), "");
        let is_back =
            entry.step < 0 || (ui.clicked(entry.rect) && ui.controls.pointer.x < entry.rect.center().x - 40.0);
        if entry.is_chosen || entry.step != 0 {
            *page += if is_back { pages - 1 } else { 1 };
            // The next page may have another number of rows above this one.
            ui.selected = entry.index - shown + (count - *page % pages * PAGE).min(PAGE);
        }
    } else {
        ui.row.y += ui.row.h;
    }
    *page %= pages;
}

pub fn ghosts(app: &mut App) {
    app.backdrop(0.5);
    let (Some(session), ui, shelf) = (&mut app.session, &mut app.ui, &mut app.shelf) else { return app.pop() };
    let middle = ui.panel("Ghosts", 440.0, PAGE + 3, 150.0);
    let note =
        format!("{} can play here. One from the bench adds its length to your time.", session.run.world.ghost_limit());
    ui.canvas.text(&note, middle + vec2(0.0, 64.0), Pen::centre(ink::TEAL).sized(SMALL));

    let takes = &shelf.takes[shelf.page * PAGE..shelf.takes.len().min((shelf.page + 1) * PAGE)];
    let path = takes.get(ui.selected).map_or(&[][..], |take| &take.frames);
    minimap::draw(
        &mut ui.canvas,
        &session.run.world.room,
        path,
        centred(middle - vec2(0.0, 10.0), vec2(400.0, 126.0)),
        1.0,
    );
    for take in takes {
        let world = &session.run.world;
        let place = world.ghosts.iter().position(|ghost| Arc::ptr_eq(&ghost.take, take));
        let file = app.library.ghosts.iter().find(|ghost| Arc::ptr_eq(&ghost.file.take, take));
        let name = match (place, file) {
            _ if take.harmless => "Harmless".into(),
            (Some(place), _) => format!("Ghost {}", world.ghosts[place].number),
            (_, Some(ghost)) if ghost.is_outdated(&world.room) => "Room changed".into(),
            (_, Some(ghost)) if ghost.file.unfinished => "Cut short".into(),
            _ => "Benched".into(),
        };
        let label = format!("{}  {name}", clock(take.frames.len() as u32));
        if ui.entry(&label, if place.is_some() { "Bench" } else { "Bring back" }).is_chosen {
            session.seat(ui, &mut app.library, take, place.is_some());
        }
    }
    let shown = takes.len();
    pager(ui, &mut shelf.page, shown, shelf.takes.len());
    if ui.button("Bench all") {
        shelf
            .takes
            .iter()
            .filter(|take| !take.harmless)
            .for_each(|take| session.seat(ui, &mut app.library, take, true));
    }
    if app.ui.back() {
        app.pop();
    }
}

/// A row's two texts for a file.
fn describe(name: &str) -> (String, String) {
    let kind = [(names::BEST, " (best)"), (names::KEPT, " (kept)")].into_iter().find(|kind| name.starts_with(kind.0));
    let (time, label) = names::parts(name).unwrap_or((" ".into(), names::stem(name)));
    (printable(label) + kind.map_or("", |kind| kind.1), time)
}

pub fn recordings(app: &mut App) {
    app.backdrop(0.6);
    let ui = &mut app.ui;
    let middle = ui.panel("Recordings", 520.0, PAGE + 3 + usize::from(platform::WEB), 30.0);
    let place = printable(&format!("Kept in {} (times are UTC)", store::place()));
    for (line, row) in ui.canvas.wrap(&place, SMALL, ui.row.w).into_iter().take(2).zip(0..) {
        ui.canvas.text(line, middle + vec2(0.0, 13.0 * row as f32 - 6.0), Pen::centre(ink::TEAL).sized(SMALL));
    }
    let tabs = ui.entry("Showing", if app.shelf.shows_ghosts { "< Ghosts >" } else { "< Replays >" });
    if tabs.is_chosen || tabs.step != 0 {
        app.shelf = Shelf { shows_ghosts: !app.shelf.shows_ghosts, ..Shelf::default() };
        app.list_recordings();
    }
    let page: Vec<String> = app.shelf.names.iter().skip(app.shelf.page * PAGE).take(PAGE).cloned().collect();
    for name in &page {
        let (label, time) = describe(name);
        if app.ui.entry(&label, &time).is_chosen {
            app.open_recording(name.clone());
        }
    }
    pager(&mut app.ui, &mut app.shelf.page, page.len(), app.shelf.names.len());
    if platform::WEB && app.ui.button("Import a file") {
        platform::pick_file();
    }
    if app.ui.back() {
        app.pop();
    }
}

/// What can be done with one file.
pub fn recording(app: &mut App) {
    app.backdrop(0.6);
    let name = app.shelf.chosen.clone();
    let ghost = app.library.ghosts.iter().find(|ghost| ghost.name == name).cloned();
    let middle =
        app.ui.panel(if ghost.is_some() { "Ghost" } else { "Replay" }, 440.0, 4 + usize::from(platform::WEB), 24.0);
    let shown = printable(names::base(&name));
    app.ui.canvas.text(app.ui.canvas.wrap(&shown, SMALL, app.ui.row.w)[0], middle, Pen::centre(ink::TEAL).sized(SMALL));

    if app.ui.button("Watch") {
        app.library
            .load(&name, files::read_recording)
            .into_iter()
            .for_each(|recording: Recording| app.watch(recording));
    }
    if let Some(ghost) = ghost {
        let live =
            app.session.as_ref().filter(|session| !session.run.is_over()).map(|session| session.run.world.room.clone());
        let room = live.clone().unwrap_or_else(|| app.rooms[app.rooms.len() - 1].clone());
        if app.ui.button(&format!("Add to {}{}", room.title, if ghost.fits(&room) { "" } else { ", harmless" })) {
            if live.is_none() {
                app.enter_room(room.clone());
            }
            if let Some(session) = &mut app.session {
                let world = &session.run.world;
                let take = if ghost.fits(&room) {
                    ghost.file.take
                } else {
                    app.library.adopt(&ghost.file.take, &room, world.player.at)
                };
                session.seat(&app.ui, &mut app.library, &take, false);
            }
            app.go(Screen::Play);
        }
    } else if name.starts_with(names::KEPT) {
        app.ui.button("Kept for good");
    } else if app.ui.button("Keep for good") {
        app.shelf.chosen = app.library.keep(&name).unwrap_or(name.clone());
        app.list_recordings();
    }
    if platform::WEB && app.ui.button("Download") {
        match store::read(&name, MAX_BYTES) {
            Ok(bytes) => platform::download(names::base(&name), &bytes),
            Err(cause) => app.library.complain(&format!("{name}: {cause}")),
        }
    }
    if app.ui.button(if app.shelf.is_sure { "Really delete?" } else { "Delete" })
        && std::mem::replace(&mut app.shelf.is_sure, true)
    {
        app.library.delete(&name);
        app.shelf.names.retain(|other| *other != name);
        app.pop();
    }
    if app.ui.back() {
        app.pop();
    }
}

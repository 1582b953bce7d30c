//! What can be done with one replay, ghost or room.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2, vec2};

use super::{Go, Next, Screen, go_to, ui::Ui, viewer};
use crate::{
    formats::{self, Fault, names},
    judge::check::check,
    platform,
    play::{Game, draft::Draft, file_info::FileInfo, squad::Candidate},
    sim::{ghost::Frame, medal::Medal},
    view::{
        canvas::{Canvas, centred},
        clock::for_a_moment,
        ink, minimap,
        text::{Pen, SMALL, format_time},
    },
};

pub struct FileMenu {
    /// In the store.
    name: String,
    info: FileInfo,
    /// Whether Delete has been chosen once.
    is_sure: bool,
    /// Whether it is a room that `check` finds no error in.
    is_sound_room: bool,
}

pub fn screen(game: &mut Game, name: &str) -> Screen {
    let info = FileInfo::of(&mut game.collection, name);
    let room = info.room.as_ref().filter(|_| names::is_room(name));
    let is_sound_room = room.is_some_and(|room| check(&room.text).iter().all(|finding| !finding.is_error));
    Screen::File(Box::new(FileMenu { name: name.into(), info, is_sure: false, is_sound_room }))
}

impl FileMenu {
    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if self.info.name != self.name {
            self.info = FileInfo::of(&mut game.collection, &self.name);
        }
        for_a_moment(|| self.info.work());
        let is_room = names::is_room(&self.name);
        let is_ghost = names::may_be_ghost(&self.name);
        let title = match (is_room, is_ghost) {
            (true, _) => "Room",
            (_, true) => "Ghost",
            _ => "Replay",
        };
        let figure = ui.panel(title, 460.0, 140.0);
        ui.status = "Recording".into();
        let card = Rect { h: figure.h - 48.0, ..figure };
        draw_card(&mut ui.canvas, &self.info, card);
        let warning = if self.is_sure { game.deletion_warning(&self.name) } else { "" };
        ui.paragraph(warning, Rect { y: card.bottom(), h: 46.0, ..figure }, Pen::centre(ink::YELLOW).sized(SMALL));

        let mut next = match (is_room, is_ghost) {
            (true, _) => self.room_items(ui, game),
            (_, true) => self.ghost_items(ui, game),
            _ => self.replay_items(ui, game),
        };
        if platform::WEB
            && ui.button("Download")
            && let Some(bytes) = self.load(ui, game, |bytes| Ok(bytes.to_vec()))
        {
            platform::download(names::base(&self.name), &bytes);
        }
        if ui.button(if self.is_sure { "Really delete?" } else { "Delete" }) {
            if self.is_sure {
                // If it has gone, this still takes it off this tab's lists.
                self.is_still_there(ui, game);
                game.delete(&self.name);
                next = Some(Go::Back);
            }
            self.is_sure = true;
            // On to Back, so that a key's double press deletes nothing.
            ui.selected += 1;
            ui.controls.keys.spend();
        }
        next = ui.back_or(next);
        if !warning.is_empty() {
            ui.status.extend([". ", warning]);
        }
        next
    }

    fn watch_item(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if !ui.button("Watch") {
            return None;
        }
        let recording = self.load(ui, game, formats::read_recording)?;
        go_to(viewer::screen(ui, game, recording))
    }

    fn load<T>(&mut self, ui: &mut Ui, game: &mut Game, read: fn(&[u8]) -> Result<T, Fault>) -> Option<T> {
        if !self.is_still_there(ui, game) {
            return None;
        }
        let result = game.collection.read(&self.name, read);
        result.map_err(|cause| ui.show_failure(&format!("{}: {cause}", self.name))).ok()
    }

    /// Says so if it is not. Another copy of the game may have removed it since it was listed.
    fn is_still_there(&mut self, ui: &mut Ui, game: &mut Game) -> bool {
        self.name = game.collection.runs().latest_save(&self.name);
        let is_there = game.collection.has(&self.name);
        if !is_there {
            ui.show_failure("This file has gone: it was deleted or changed in another tab or window.");
        }
        is_there
    }

    fn replay_items(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let mut next = self.watch_item(ui, game);
        if ui.button(if game.is_mid_run() { "Race it, and end your run" } else { "Race it" })
            && let Some(run) = self.load(ui, game, formats::read_replay)
        {
            game.race(Rc::new(run));
            next = go_to(Screen::Play);
        }
        if ui.button("Share")
            && let Some(run) = self.load(ui, game, formats::read_replay)
        {
            game.share_run(Rc::new(run));
        }
        if self.name.starts_with(names::KEPT) {
            ui.button("Kept for good");
        } else if ui.button("Keep for good")
            && self.is_still_there(ui, game)
            && let Some(kept) = game.collection.runs().keep(&self.name)
        {
            self.name = kept;
        }
        next
    }

    fn ghost_items(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let next = self.watch_item(ui, game);
        let room = game.room_for_ghosts();
        let fits = game.collection.ghosts().get(&self.name).is_some_and(|ghost| ghost.fits(&room));
        let squad = game.squad().filter(|squad| fits && !squad.live.run.is_over());
        let row = squad.and_then(|mut squad| squad.row(&Candidate::File(self.name.clone())));
        let (verb, terms) = match row {
            Some(row) if row.plays => ("Go to", ", where it plays"),
            Some(row) if !row.take.harmless && room.medals.is_some() => ("Add to", ", for bronze at most"),
            _ => ("Add to", if fits { "" } else { ", harmless" }),
        };
        if ui.button(&format!("{verb} {}{terms}", room.title)) {
            game.add_ghost(&self.name);
            return go_to(Screen::Play);
        }
        next
    }

    fn room_items(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let mut next = None;
        if let Some(room) = &self.info.room {
            if ui.button(if game.is_mid_run() { "Play, and end your run" } else { "Play" }) {
                game.enter(room.clone());
                next = go_to(Screen::Play);
            }
            if self.is_sound_room && ui.button("Share") {
                game.share_room(room.clone());
            }
        }
        if platform::WEB && ui.button("Edit") && self.is_still_there(ui, game) {
            let draft = Draft::open(&mut game.collection, &self.name).map_err(|cause| ui.show_failure(&cause)).ok()?;
            game.draft = Some(draft);
            // Editing gives the file another name, so this menu must not come back.
            next = Some(Go::Instead(Screen::Editor(Box::default())));
        }
        next
    }
}

/// Such as `won 0:25.0`.
pub fn state_and_time(info: &FileInfo) -> String {
    info.ticks.map_or(info.state.clone(), |ticks| format!("{} {}", info.state, format_time(ticks)))
}

/// The map with the path, and the facts: to its right, or in a tall place below it.
pub fn draw_card(canvas: &mut Canvas, info: &FileInfo, within: Rect) {
    let is_tall = within.h > 200.0;
    let map = if is_tall { Rect { h: within.h - 84.0, ..within } } else { Rect { w: within.w * 0.45, ..within } };
    match &info.room {
        Some(room) => minimap::draw(canvas, room, &info.path, map, 1.0),
        None => path_alone(canvas, &info.path, map),
    }
    let medal = if info.medal == Medal::None { "" } else { info.medal.name() };
    let date = info.date.map_or(String::new(), |date| format!("{}, {}", date.short(), date.year));
    let lines = [info.title.clone(), format!("{}  {medal}", state_and_time(info)), info.note.clone(), date];
    let mut at = if is_tall { vec2(map.x + 8.0, map.bottom() + 16.0) } else { vec2(map.right() + 16.0, map.y + 14.0) };
    for line in lines.iter().filter(|line| !line.is_empty()) {
        canvas.text(canvas.wrap(line, SMALL, within.right() - at.x)[0], at, Pen::left(ink::MINT).sized(SMALL));
        at.y += 17.0;
    }
}

/// For a ghost whose room is not at hand.
fn path_alone(canvas: &mut Canvas, path: &[Frame], within: Rect) {
    let places = || path.iter().step_by(path.len() / 200 + 1).map(|frame| frame.at);
    let low = places().fold(Vec2::MAX, Vec2::min);
    let high = places().fold(Vec2::MIN, Vec2::max);
    let scale = ((within.size() - 12.0) / (high - low).max(Vec2::splat(200.0))).min_element();
    canvas.fill(within, ink::STONE);
    for at in places() {
        canvas.fill(centred(within.center() + (at - low.midpoint(high)) * scale, Vec2::splat(3.0)), ink::MINT);
    }
}

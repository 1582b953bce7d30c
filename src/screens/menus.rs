//! The title and the pause menu.

use macroquad::math::{Rect, vec2};

use super::{
    go::{Go, Next},
    sharing,
    ui::Ui,
};
use crate::{
    controls::Action,
    files::Recording,
    game::{Game, campaign::Card, runs::shipped_run},
    platform::{self, Deed},
    view::{
        Sprite,
        canvas::{Look, grown},
        ink,
        overlay::{Overlay, SMALL},
        text::Pen,
    },
};

pub fn title(ui: &mut Ui, game: &mut Game) -> Next {
    let canvas = &mut ui.canvas;
    let size = canvas.size;
    let top = size / 2.0 - vec2(0.0, 166.0);
    canvas.glow(top, 260.0, ink::TEAL.with_alpha(0.18));
    canvas.stamp(Sprite::Logo, 0, canvas.snap(top), Look::PLAIN.scaled(if size.x > 620.0 { 2.0 } else { 1.5 }));
    canvas.text("Too much for one of you. Record more.", top + vec2(0.0, 74.0), Pen::centre(ink::MINT));

    let rows = 9.0;
    // Where there is room, the menu stands aside from the run that plays behind it.
    let corner = if size.x > 620.0 { vec2(24.0, size.y - 24.0 - 33.0 * rows) } else { top + vec2(-95.0, 108.0) };
    ui.row = Rect::new(corner.x, corner.y, 190.0, 33.0);
    let column = Rect { h: ui.row.h * rows, ..ui.row };
    ui.canvas.fill(grown(column, 6.0), ink::BLACK.with_alpha(0.85));
    ui.navigate(1);

    ui.canvas.text(env!("CARGO_PKG_VERSION"), size - 12.0, Pen::right(ink::SLATE).sized(SMALL));

    let mut next = None;
    let room = game.campaign.next_to_win(&game.collection, 0);
    let has_begun = room.as_ref().is_some_and(|room| game.campaign.place_of(room) != Some(0));
    if ui.button(if has_begun { "Continue" } else { "Play" }) {
        next = Some(Go::Rooms);
        if let Some(room) = room {
            game.enter(room);
            next = Some(Go::Play);
        }
    }
    if ui.button("Rooms") {
        next = Some(Go::Rooms);
    }
    for room in [game.campaign.swarm.clone(), game.campaign.lab.clone()] {
        let card = Card::of(&game.collection, &room);
        let label = match card.best {
            Some(best) if card.is_earlier => format!("{}  {} earlier", room.title, best.score),
            Some(best) => format!("{}  {}", room.title, best.score),
            None => room.title.clone(),
        };
        if ui.button(&label) {
            game.enter(room);
            next = Some(Go::Play);
        }
    }
    next = ui.button("Today's swarm").then_some(Go::Daily).or(next);
    if ui.button("Paste a link") {
        platform::have_done(Deed::Paste, "");
    }
    if platform::WEB && ui.button("Room editor") {
        sharing::open_editor();
    }
    next = shared_items(ui).or(next);
    if !platform::WEB && ui.button("Quit") {
        next = Some(Go::Quit);
    }
    next
}

fn shared_items(ui: &mut Ui) -> Next {
    let recordings = ui.button("Recordings").then_some(Go::Recordings);
    let settings = ui.button("Settings").then_some(Go::Settings);
    recordings.or(settings)
}

pub fn pause(ui: &mut Ui, game: &mut Game, overlay: &mut Overlay) -> Next {
    let Some(room) = game.live.as_ref().map(|live| live.run.world.room.clone()) else { return Some(Go::Title) };
    let has_solution = game.campaign.place_of(&room).is_some();
    let mut next = None;
    ui.panel("Paused", 330.0, 8 + usize::from(has_solution), 0.0);
    if ui.button("Resume") || ui.wants_back() {
        next = Some(Go::Back);
    }
    if ui.button("Restart") || ui.controls.keys.did(Action::Restart) {
        game.restart();
        next = Some(Go::Play);
    }
    if ui.button("Ghosts") {
        next = Some(Go::Ghosts);
    }
    next = watch_item(ui, game).or(next);
    if has_solution && ui.button("Show me how") {
        next = shipped_run(&room.name).map(|run| Go::Watch(Recording::Replay(run)));
    }
    next = shared_items(ui).or(next);
    if ui.button(if overlay.is_on { "Hide the workings" } else { "Show the workings" }) {
        overlay.is_on ^= true;
        next = Some(Go::Back);
    }
    if ui.button("Leave room") {
        next = Some(Go::LeaveRoom);
    }
    next
}

pub fn watch_item(ui: &mut Ui, game: &Game) -> Next {
    let is_chosen = ui.button("Watch replay") || ui.controls.keys.did(Action::Replay);
    game.live.as_ref().filter(|_| is_chosen).map(|live| Go::Watch(Recording::Replay(live.run.replay())))
}

//! The title and the pause menu.

use macroquad::math::{Rect, vec2};

use super::{
    go::{Go, Next},
    sharing,
    ui::Ui,
};
use crate::{
    controls::Action,
    formats::Recording,
    game::{Game, campaign::Card, runs::shipped_run},
    platform::{self, HostCommand},
    sim::room::Room,
    view::{
        Sprite,
        canvas::{ART, Look, grown},
        ink,
        overlay::Overlay,
        text::{Pen, SMALL},
    },
};

const TITLE_ITEMS: usize = 9;
/// The height of the logo with its line, where nothing presses on it.
const LOGO_ROOM: f32 = 150.0;

pub fn title(ui: &mut Ui, game: &mut Game) -> Next {
    lay_out_title(ui);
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
        platform::have_done(HostCommand::Paste, "");
    }
    if platform::WEB && ui.button("Room editor") {
        sharing::toggle_editor();
    }
    next = shared_items(ui).or(next);
    if !platform::WEB && ui.button("Quit") {
        next = Some(Go::Quit);
    }
    next
}

/// The logo, and the place of the items.
fn lay_out_title(ui: &mut Ui) {
    let size = ui.canvas.size;
    let row_height = ui.reachable(33.0);
    let is_wide = size.x > 620.0;
    let in_halves = is_wide && size.y < LOGO_ROOM + row_height * TITLE_ITEMS as f32 + 16.0;
    let depth = if in_halves { TITLE_ITEMS.div_ceil(2) } else { TITLE_ITEMS };
    let mut menu = vec2(if is_wide { 200.0 } else { 260.0 }, row_height * depth as f32);
    let logo_room = (size.y - menu.y - 24.0).clamp(104.0, LOGO_ROOM);
    let top = ui.scroll(logo_room + menu.y + 6.0);

    let canvas = &mut ui.canvas;
    let logo = canvas.atlas.rect(canvas.animation(Sprite::Logo).image(0)).size() * ART;
    let scale = ((size.x - 24.0) / logo.x).min((logo_room - 40.0) / logo.y).min(2.0);
    let middle = vec2(size.x / 2.0, top + (logo_room - 36.0) / 2.0);
    canvas.glow(middle, 260.0, ink::TEAL.with_alpha(0.18));
    canvas.stamp(Sprite::Logo, 0, canvas.snap(middle), Look::PLAIN.scaled(scale));
    let pen = Pen::centre(ink::WHITE);
    canvas.text("Too much for one of you. Record more.", vec2(middle.x, top + logo_room - 26.0), pen);
    canvas.text(env!("CARGO_PKG_VERSION"), vec2(size.x - 10.0, top.min(10.0)), Pen::right(ink::WHITE).sized(SMALL));

    let mut first = Rect::new(24.0, top + logo_room, menu.x, row_height);
    if in_halves {
        menu.x = 2.0 * first.w + 12.0;
    }
    // Where there is room, the menu stands aside from the run that plays behind it.
    if in_halves || !is_wide {
        first.x = ((size.x - menu.x) / 2.0).round();
    }
    canvas.fill(grown(Rect::new(first.x, first.y, menu.x, menu.y), 6.0), ink::BLACK.with_alpha(0.85));
    ui.column(first, TITLE_ITEMS, in_halves);
}

fn shared_items(ui: &mut Ui) -> Next {
    let recordings = ui.button("Recordings").then_some(Go::Recordings);
    let settings = ui.button("Settings").then_some(Go::Settings);
    recordings.or(settings)
}

pub fn pause(ui: &mut Ui, game: &mut Game, overlay: &mut Overlay) -> Next {
    let Some(room) = game.live.as_ref().map(|live| live.run.world.room.clone()) else { return Some(Go::Title) };
    let has_solution = game.campaign.place_of(&room).is_some();
    let is_lab = game.live.as_ref()?.is_lab();
    let mut next = None;
    ui.panel("Paused", 330.0, 8 + usize::from(has_solution) + usize::from(is_lab), 0.0);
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
    if has_solution {
        next = solution_item(ui, &room).or(next);
    }
    if is_lab && ui.button("Lab panel") {
        next = Some(Go::Lab);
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

pub fn solution_item(ui: &mut Ui, room: &Room) -> Next {
    let run = ui.button("Show me how").then(|| shipped_run(&room.name))??;
    Some(Go::Watch(Recording::Replay(run)))
}

pub fn watch_item(ui: &mut Ui, game: &Game) -> Next {
    let is_chosen = ui.button("Watch replay") || ui.controls.keys.did(Action::Replay);
    game.live.as_ref().filter(|_| is_chosen).map(|live| Go::Watch(Recording::Replay(live.run.replay())))
}

//! The small menus: the title, the pause menu and today's swarm.

use macroquad::math::{Rect, vec2};

use super::{Go, Next, Screen, editor, ghosts::GhostsMenu, go_to, recordings::Recordings, ui::Ui, viewer};
use crate::{
    controls::Action,
    formats::Recording,
    platform::{self, HostCommand},
    play::{Game, campaign::Card, shipped_run, tutorial_run},
    save::Contest,
    sim::room::Room,
    view::{
        Sprite,
        canvas::{ART, Look, grown},
        ink,
        overlay::Overlay,
        text::{Pen, SMALL},
    },
};

/// The height of the logo with its line of text, where there is room.
const LOGO_ROOM: f32 = 150.0;

pub fn title(ui: &mut Ui, game: &mut Game) -> Next {
    ui.status = "Title".into();
    lay_out_title(ui);
    let mut next = None;
    let room = game.campaign.next_to_win(&mut game.collection, 0);
    let has_begun = room.as_ref().is_some_and(|room| game.campaign.place_of(room) != Some(0))
        || game.campaign.ending_due(&mut game.collection).is_some();
    if ui.button(if has_begun { "Continue" } else { "Play" }) {
        if let Some(ending) = game.take_ending() {
            return go_to(Screen::Ending(ending));
        }
        next = go_to(Screen::Rooms);
        if let Some(room) = room {
            game.enter(room);
            next = go_to(Screen::Play);
        }
    }
    if ui.button("Rooms") {
        next = go_to(Screen::Rooms);
    }
    for room in [game.campaign.swarm.clone(), game.campaign.lab.clone()] {
        let card = Card::of(&mut game.collection, &room);
        let label = match card.best {
            Some(best) if card.is_earlier => format!("{}  {} earlier", room.title, best.score),
            Some(best) if card.brought_ghosts => format!("{}  {} with ghosts", room.title, best.score),
            Some(best) => format!("{}  {}", room.title, best.score),
            None => room.title.clone(),
        };
        if ui.button(&label) {
            game.enter(room);
            next = go_to(Screen::Play);
        }
    }
    if ui.button("Today's swarm") {
        next = go_to(Screen::Daily);
    }
    if ui.button("Paste a link") {
        platform::send_to_host(HostCommand::Paste, "");
    }
    if platform::WEB && ui.button("Room editor") {
        next = editor::open_newest(game);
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
    let rows = ui.rows();
    // Rows shrink a little. If they still don't fit, they stand in two halves.
    let fitting_height = ((size.y - LOGO_ROOM - 16.0) / rows.max(1) as f32).floor();
    let row_height = fitting_height.clamp(ui.reachable(28.0), ui.reachable(33.0));
    let is_wide = size.x > 620.0;
    let in_halves = is_wide && size.y < LOGO_ROOM + row_height * rows as f32 + 16.0;
    let depth = if in_halves { rows.div_ceil(2) } else { rows };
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
    ui.column(first, in_halves);
}

fn shared_items(ui: &mut Ui) -> Next {
    let mut next = None;
    if ui.button("Recordings") {
        next = go_to(Screen::Recordings(Recordings::default()));
    }
    if ui.button("Settings") {
        next = go_to(Screen::Settings);
    }
    next
}

pub fn pause(ui: &mut Ui, game: &mut Game, overlay: &mut Overlay) -> Next {
    let Some(room) = game.live.as_ref().map(|live| live.run.world.room.clone()) else { return go_to(Screen::Title) };
    let has_solution = game.campaign.place_of(&room).is_some();
    let is_lab = game.live.as_ref()?.is_lab();
    let mut next = None;
    ui.panel("Paused", 330.0, 0.0);
    if ui.button("Resume") || ui.wants_back() {
        next = Some(Go::Back);
    }
    if ui.button("Restart") || ui.controls.keys.did(Action::Restart) {
        game.restart();
        next = go_to(Screen::Play);
    }
    if ui.button("Ghosts") {
        next = go_to(Screen::Ghosts(GhostsMenu::open(game)));
    }
    next = watch_item(ui, game).or(next);
    if Card::of(&mut game.collection, &room).offers_record() {
        next = record_item(ui, game, &room).or(next);
    } else if has_solution {
        next = solution_item(ui, game, &room).or(next);
    }
    if is_lab && ui.button("Lab panel") {
        next = go_to(Screen::Lab);
    }
    next = shared_items(ui).or(next);
    if ui.button(if overlay.is_on { "Hide the workings" } else { "Show the workings" }) {
        overlay.is_on = !overlay.is_on;
        next = Some(Go::Back);
    }
    if ui.button("Leave room") {
        next = leave_room(game);
    }
    next
}

/// Ends the live run, and goes to where the next one is chosen.
pub fn leave_room(game: &mut Game) -> Next {
    if let Some(ending) = game.take_ending() {
        return go_to(Screen::Ending(ending));
    }
    if let Some(editor) = editor::return_from_play(game) {
        return Some(editor);
    }
    let is_in_campaign = game.live.as_ref().is_some_and(|live| game.campaign.place_of(&live.run.world.room).is_some());
    game.leave();
    if is_in_campaign { Some(Go::Through(Screen::Title, Screen::Rooms)) } else { go_to(Screen::Title) }
}

pub fn solution_item(ui: &mut Ui, game: &mut Game, room: &Room) -> Next {
    if !ui.button("Show me how") {
        return None;
    }
    go_to(viewer::screen(ui, game, Recording::Replay(tutorial_run(&room.name)?)))
}

pub fn record_item(ui: &mut Ui, game: &mut Game, room: &Room) -> Next {
    if !ui.button("Race the record") {
        return None;
    }
    game.race(shipped_run(&room.name)?.into());
    go_to(Screen::Play)
}

pub fn watch_item(ui: &mut Ui, game: &mut Game) -> Next {
    if ui.button("Watch replay") || ui.controls.keys.did(Action::Replay) { watch_live_run(ui, game) } else { None }
}

pub fn watch_live_run(ui: &Ui, game: &mut Game) -> Next {
    let run = game.live.as_ref()?.run.replay();
    go_to(viewer::screen(ui, game, Recording::Replay(run)))
}

/// One seed for everyone, and a best to share.
pub fn daily(ui: &mut Ui, game: &mut Game) -> Next {
    let day = game.today();
    let contest = Contest::daily(&game.campaign.swarm, day);
    let best = game.collection.bests().get(&contest).map(|best| best.score);
    let picture = ui.panel("Today's swarm", 400.0, 80.0);
    let score = best.map_or("No score yet today".into(), |score| format!("Today's best: {score}"));
    let middle = picture.center();
    ui.canvas.text(&score, middle - vec2(0.0, 26.0), Pen::centre(ink::WHITE));
    let rules = "Everyone meets the same swarm, and brings no ghosts. It changes at midnight UTC.";
    ui.paragraph(rules, Rect { y: middle.y - 14.0, h: 48.0, ..picture }, Pen::centre(ink::TEAL).sized(SMALL));

    let mut next = None;
    if ui.button("Play") {
        game.enter_daily();
        next = go_to(Screen::Play);
    }
    if best.is_some() && ui.button("Share today's best") {
        match game.collection.bests().run(&contest) {
            Some(run) => game.share_run(run.into()),
            None => game.tell("That run has been deleted."),
        }
    }
    ui.back_or(next)
}

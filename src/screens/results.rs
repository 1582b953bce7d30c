//! The end of a run.

use macroquad::math::{Rect, Vec2, vec2};

use super::{
    go::{Go, Next},
    menus, race,
    scenery::Scenery,
    ui::Ui,
};
use crate::{
    controls::{Action, Device},
    game::{Game, advice::advice, medal::Medal, tally::Tally},
    sim::{Outcome, room::Room},
    view::{
        Sprite,
        canvas::{Canvas, Look, centred, grown},
        ink,
        text::{Pen, SMALL, format_seconds, format_time},
    },
};

const WIN_HEIGHT: f32 = 136.0;
const LOSS_HEIGHT: f32 = 102.0;
const RACE_HEIGHT: f32 = 36.0;
/// The last blow plays out first, and a finger that is still on the trigger chooses nothing.
const DELAY_TICKS: u32 = 36;

pub fn results(ui: &mut Ui, game: &mut Game, scenery: &mut Scenery) -> Next {
    let waited = scenery.set(&ui.canvas, game).map_or(0, |set| set.lingered);
    scenery.backdrop(ui, game, (waited as f32 / 60.0).min(0.5));
    let Some(live) = &game.live else { return Some(Go::Title) };
    if ui.controls.keys.did(Action::Restart) {
        game.restart();
        return Some(Go::Play);
    }
    if waited < DELAY_TICKS && !ui.controls.keys.did(Action::Replay) {
        ui.controls.keys.spend();
        ui.controls.pointer.spend();
        return None;
    }

    let tally = live.tally();
    let has_won = tally.outcome == Outcome::Won;
    let next_room = game.next_room();
    let title = match tally.outcome {
        Outcome::Unfinished => "Out of time",
        Outcome::Won => "Room won",
        Outcome::Died => "You died",
    };
    ui.status = title.into();
    let is_race = live.race.is_some();
    let room = live.run.world.room.clone();
    let offers_solution = !has_won && game.campaign.place_of(&room).is_some();
    let goes_on = game.is_ending_due || next_room.is_some();
    let rows = 5 - usize::from(is_race) + usize::from(goes_on) + usize::from(offers_solution);
    let race_height = if is_race { RACE_HEIGHT } else { 0.0 };
    let height = if has_won { WIN_HEIGHT } else { LOSS_HEIGHT };
    let figure = ui.panel(title, 380.0, rows, height + race_height);
    let panel = grown(figure.combine_with(Rect { h: ui.row.h * rows as f32, ..ui.row }), 12.0);
    let place = centred(figure.center() - vec2(0.0, race_height / 2.0), vec2(figure.w, height));
    if has_won {
        draw_win(&mut ui.canvas, &tally, &room, place.center());
    } else {
        let hint = advice(&live.run.world).replace("{record}", &ui.controls.label(Action::Record));
        // A thumb's button says it already.
        let key = ui.controls.label(Action::Dash);
        let dash = if ui.controls.device == Device::Touch { key } else { format!("dash ({key})") };
        draw_loss(ui, &tally, &hint.replace("{dash}", &dash), place);
    }
    race::draw_result(ui, game.live.as_mut()?, Rect { y: place.bottom() - 4.0, h: race_height, ..place });

    // A thumb that is still steering when the run ends must not wipe the results away.
    let pointer = &mut ui.controls.pointer;
    let is_outside = pointer.origin().is_some_and(|origin| !panel.contains(origin));
    let clicked_elsewhere =
        !has_won && ui.controls.device == Device::Mouse && is_outside && pointer.clicked(ui.canvas.shown);
    let mut next = None;
    if game.is_ending_due {
        next = ui.button("Continue").then_some(Go::Ending);
    } else if let Some(room) = next_room
        && ui.button("Next room")
    {
        game.enter(room);
        next = Some(Go::Play);
    }
    if ui.button("Retry") || clicked_elsewhere {
        game.restart();
        next = Some(Go::Play);
    }
    next = menus::watch_item(ui, game).or(next);
    if offers_solution {
        next = menus::solution_item(ui, &room).or(next);
    }
    if ui.button(if is_race { "Share your answer" } else { "Share" }) {
        let run = game.live.as_ref()?.run.replay();
        game.share_run(run.into());
    }
    if !is_race && ui.button("Retry with other ghosts") {
        game.restart();
        next = Some(Go::PlayAfterGhosts);
    }
    if ui.button("Leave room") || ui.wants_back() {
        next = Some(Go::LeaveRoom);
    }
    next
}

fn draw_loss(ui: &mut Ui, tally: &Tally, hint: &str, place: Rect) {
    let score = match &tally.old_best {
        _ if tally.is_best => format!("Score {}. A new best!", tally.kills),
        Some(best) if tally.is_endless => format!("Score {}. Best {}", tally.kills, best.score),
        _ if tally.is_endless => format!("Score {}", tally.kills),
        _ => format!("{} down in {}", tally.kills, format_time(tally.ticks)),
    };
    ui.canvas.text(&score, vec2(place.center().x, place.y + 12.0), Pen::centre(ink::WHITE));
    let size = if ui.canvas.wrap(hint, 2.0, place.w).len() <= 3 { 2.0 } else { SMALL };
    ui.paragraph(hint, Rect { y: place.y + 26.0, h: place.h - 28.0, ..place }, Pen::centre(ink::MINT).sized(size));
}

fn draw_win(canvas: &mut Canvas, tally: &Tally, room: &Room, middle: Vec2) {
    let medal = tally.medal;
    let medal_at = middle + vec2(-112.0, -36.0);
    canvas.glow(medal_at, 60.0, ink::YELLOW.with_alpha(0.12 * f32::from(medal as u8)));
    canvas.stamp(Sprite::Medal, medal as usize, medal_at, Look::PLAIN.scaled(2.0));
    canvas.text(&format_time(tally.ticks), middle + vec2(-76.0, -48.0), Pen::left(ink::WHITE).sized(4.0));
    let verdict = match (tally.counts, tally.is_best) {
        (false, _) => "Practice: no medal".into(),
        (_, true) => format!("{}. A new best!", medal.name()),
        _ => medal.name().into(),
    };
    canvas.text(&verdict, middle + vec2(-76.0, -18.0), Pen::left(ink::YELLOW));

    if let (Some(best), Some(over)) = (&tally.old_best, tally.ticks_over_best) {
        let difference = format_seconds(over.unsigned_abs() as u32);
        let (words, colour) = match over {
            ..0 => (format!("{difference} faster than your best of"), ink::GREEN),
            0 => ("Level with your best of".into(), ink::LIGHT),
            1.. => (format!("{difference} slower than your best of"), ink::ORANGE),
        };
        let line = format!("{words} {}", format_time(best.ticks));
        canvas.text(&line, middle + vec2(0.0, 6.0), Pen::centre(colour).sized(SMALL));
    }
    if tally.fee_ticks > 0 {
        let line = format!("Includes {} for ghosts that you brought", format_seconds(tally.fee_ticks));
        canvas.text(&line, middle + vec2(0.0, 22.0), Pen::centre(ink::TEAL).sized(SMALL));
    }
    for (rank, ticks) in room.medals.into_iter().flatten().enumerate() {
        let at = middle + vec2(-140.0 + 104.0 * rank as f32, 48.0);
        canvas.stamp(Sprite::Medal, Medal::BEST_FIRST[rank] as usize, at, Look::PLAIN);
        canvas.text(&format_time(ticks), at + vec2(16.0, 0.0), Pen::left(ink::LIGHT));
    }
}

//! The end of a run.

use std::cmp::Ordering;

use macroquad::{
    color::Color,
    math::{Rect, Vec2, vec2},
};

use super::{
    Next, Screen,
    backdrop::{Backdrop, LiveView},
    go_to, menus, settings,
    ui::Ui,
};
use crate::{
    controls::{Action, Device, Key},
    judge::{RunResult, seconds_text},
    play::{Game, Live, advice::advice, campaign::Card, race},
    sim::{
        Outcome, TICKS_A_SECOND,
        medal::{Medal, as_shown},
    },
    view::{
        Sprite,
        canvas::{Canvas, Look, centred},
        clock::for_a_moment,
        ink,
        text::{Pen, SMALL, format_time},
    },
};

const WIN_HEIGHT: f32 = 136.0;
const LOSS_HEIGHT: f32 = 102.0;
const RACE_HEIGHT: f32 = 36.0;
/// The last blow plays out first.
const DELAY_TICKS: u32 = 36;
/// A player who is still clicking to fire, or pressing dash, chooses nothing until they pause for this long...
const PAUSE_TICKS: u32 = 30;
/// ...or until this long after the end, when they surely mean it.
const LONGEST_GUARD_TICKS: u32 = 180;

pub fn results(ui: &mut Ui, game: &mut Game, backdrop: &mut Backdrop) -> Next {
    ui.status = "Results".into();
    let Some(view) = backdrop.live_view(&ui.canvas, game) else { return go_to(Screen::Title) };
    let waited = view.ticks_since_end;
    ignore_shots(ui, view);
    backdrop.draw(ui, game, (waited as f32 / 60.0).min(0.5));
    if ui.controls.keys.did(Action::Restart) {
        game.restart();
        return go_to(Screen::Play);
    }
    if waited < DELAY_TICKS && !ui.controls.keys.did(Action::Replay) {
        ui.controls.keys.spend();
        ui.controls.pointer.spend();
        return None;
    }

    let next_room = game.next_room();
    let Some(live @ Live { result: Some(result), .. }) = &game.live else { return go_to(Screen::Title) };
    let has_won = result.outcome == Outcome::Won;
    let title = match result.outcome {
        Outcome::Unfinished => "Out of time",
        Outcome::Won => "Room won",
        Outcome::Died => "You died",
    };
    let is_race = live.race.is_some();
    let room = live.run.world.room.clone();
    let can_choose_ghosts = live.has_two_kinds_of_try() && live.squad().iter().any(|take| !take.harmless);
    let offers_solution = !has_won && game.campaign.place_of(&room).is_some();
    let race_height = if is_race { RACE_HEIGHT } else { 0.0 };
    let height = if has_won { WIN_HEIGHT } else { LOSS_HEIGHT };
    let picture = ui.panel(title, 380.0, height + race_height);
    let place = centred(picture.center() - vec2(0.0, race_height / 2.0), vec2(picture.w, height));
    if has_won {
        draw_win(&mut ui.canvas, live, result, place.center());
    } else {
        let hint = advice(&live.run.world).replace("{record}", &ui.controls.label(Action::Record));
        // A thumb's button says it already.
        let key = ui.controls.label(Action::Dash);
        let dash = if ui.controls.device == Device::Touch { key } else { format!("dash ({key})") };
        draw_loss(ui, live, result, &hint.replace("{dash}", &dash), place);
    }
    draw_race_result(ui, game.live.as_mut()?, Rect { y: place.bottom() - 4.0, h: race_height, ..place });

    // A thumb that is still steering when the run ends must not wipe the results away.
    let pointer = &mut ui.controls.pointer;
    let is_outside = pointer.origin().is_some_and(|origin| !ui.panel_rect.contains(origin));
    let clicked_elsewhere =
        !has_won && ui.controls.device == Device::Mouse && is_outside && pointer.clicked(ui.canvas.shown);
    let mut next = None;
    if has_won && game.campaign.ending_due(&mut game.collection).is_some() {
        if ui.button("Continue") {
            return menus::leave_room(game);
        }
    } else if let Some(room) = next_room
        && ui.button("Next room")
    {
        game.enter(room);
        next = go_to(Screen::Play);
    }
    // After a race that reached the exit, the answer is what the player came for.
    let answer_comes_first = is_race && has_won;
    if answer_comes_first && ui.button("Share your answer") {
        game.share_live_run();
    }
    if ui.button(if can_choose_ghosts && has_won { "Fresh try" } else { "Retry" }) || clicked_elsewhere {
        game.restart();
        next = go_to(Screen::Play);
    }
    if can_choose_ghosts && ui.button(if has_won { "Retry with your ghosts" } else { "Fresh try, with no ghosts" }) {
        game.restart();
        game.swap_ghosts();
        next = go_to(Screen::Play);
    }
    if has_won && !is_race && Card::of(&mut game.collection, &room).offers_record() {
        next = menus::record_item(ui, game, &room).or(next);
    }
    next = settings::offer_assists(ui, game).or(next);
    next = menus::watch_item(ui, game).or(next);
    if offers_solution {
        next = menus::solution_item(ui, game, &room).or(next);
    }
    if !answer_comes_first && ui.button(if is_race { "Share your answer" } else { "Share" }) {
        game.share_live_run();
    }
    if ui.button("Leave room") || ui.wants_back() {
        next = menus::leave_room(game);
    }
    next
}

fn ignore_shots(ui: &mut Ui, view: &mut LiveView) {
    let now = view.ticks_since_end;
    if now >= view.clicks_count_from.clamp(DELAY_TICKS, LONGEST_GUARD_TICKS) {
        return;
    }
    let keys = &mut ui.controls.keys;
    if keys.did(Action::Fire) || keys.did(Action::Dash) || keys.hit(&[Key::Click]) {
        view.clicks_count_from = now + PAUSE_TICKS;
        keys.spend();
    }
    ui.controls.pointer.spend();
}

fn draw_loss(ui: &mut Ui, live: &Live, result: &RunResult, hint: &str, place: Rect) {
    let score = match (result.score, live.old_best()) {
        (None, _) => format!("{} down in {}", live.run.world.kills, format_time(result.ticks)),
        (Some(score), _) if live.is_best => format!("Score {score}. A new best!"),
        (Some(score), Some(best)) => format!("Score {score}. Best {}", best.score),
        (Some(score), None) => format!("Score {score}"),
    };
    let score = if result.score.is_some() && result.brought_ghosts { format!("With ghosts: {score}") } else { score };
    ui.canvas.text(&score, vec2(place.center().x, place.y + 12.0), Pen::centre(ink::WHITE));
    let size = if ui.canvas.wrap(hint, 2.0, place.w).len() <= 3 { 2.0 } else { SMALL };
    ui.paragraph(hint, Rect { y: place.y + 26.0, h: place.h - 28.0, ..place }, Pen::centre(ink::MINT).sized(size));
}

fn draw_win(canvas: &mut Canvas, live: &Live, result: &RunResult, middle: Vec2) {
    let medal = result.medal;
    let medal_at = middle + vec2(-112.0, -36.0);
    canvas.glow(medal_at, 60.0, ink::YELLOW.with_alpha(0.12 * f32::from(medal as u8)));
    canvas.stamp(Sprite::Medal, medal as usize, medal_at, Look::PLAIN.scaled(2.0));
    canvas.text(&format_time(result.ticks), middle + vec2(-76.0, -48.0), Pen::left(ink::WHITE).sized(4.0));
    let verdict = match (result.counts, live.is_best) {
        (false, _) => "Practice: no medal".into(),
        (_, true) if medal == Medal::None => "A new best!".into(),
        (_, true) => format!("{}. A new best!", medal.name()),
        _ => medal.name().into(),
    };
    canvas.text(&verdict, middle + vec2(-76.0, -18.0), Pen::left(ink::YELLOW));

    let world = &live.run.world;
    if let Some(best) = live.old_best() {
        let (words, colour) = compare(result.ticks, best.ticks, "your best");
        canvas.text(&words, middle + vec2(0.0, 6.0), Pen::centre(colour).sized(SMALL));
    }
    if result.brought_ghosts && world.room.medals.is_some() {
        let words = "You brought ghosts: bronze at most";
        canvas.text(words, middle + vec2(0.0, 22.0), Pen::centre(ink::TEAL).sized(SMALL));
    } else if let Some(record) = world.room.record_ticks
        && medal == Medal::Gold
    {
        let (words, colour) = compare(result.ticks, record, "the record");
        canvas.text(&words, middle + vec2(0.0, 22.0), Pen::centre(colour).sized(SMALL));
    }
    for (rank, ticks) in world.room.medals.into_iter().flatten().enumerate() {
        let at = middle + vec2(-140.0 + 104.0 * rank as f32, 48.0);
        canvas.stamp(Sprite::Medal, Medal::BEST_FIRST[rank] as usize, at, Look::PLAIN);
        canvas.text(&format_time(ticks), at + vec2(16.0, 0.0), Pen::left(ink::LIGHT));
    }
}

/// Such as `1.5 s faster than your best of 0:19.8`.
fn compare(ticks: u32, other: u32, name: &str) -> (String, Color) {
    let gap = match as_shown(ticks).abs_diff(as_shown(other)) {
        // The two times look the same, so the gap needs another digit.
        0 => format!("{:.2} s", ticks.abs_diff(other) as f32 / TICKS_A_SECOND as f32),
        gap => seconds_text(gap),
    };
    let other_words = format!("{name} of {}", format_time(other));
    match ticks.cmp(&other) {
        Ordering::Less => (format!("{gap} faster than {other_words}"), ink::GREEN),
        Ordering::Equal => (format!("Tied with {other_words}"), ink::LIGHT),
        Ordering::Greater => (format!("{gap} slower than {other_words}"), ink::ORANGE),
    }
}

/// Who won, once that is known: the opponent's time is found by playing its run to the end.
fn draw_race_result(ui: &mut Ui, live: &mut Live, within: Rect) {
    let Some(guide) = live.guide.as_mut().filter(|_| live.race.is_some()) else { return };
    for_a_moment(|| guide.playback.step());
    if guide.playback.is_over() {
        let (sign, words) = race::result(&live.run.world, &guide.playback.world);
        let size = if ui.canvas.width(&words, 2.0) <= within.w { 2.0 } else { SMALL };
        ui.paragraph(&words, within, Pen::centre(lead_colour(sign)).sized(size));
        ui.status.extend([", ", &words]);
    }
}

pub fn lead_colour(sign: Ordering) -> Color {
    match sign {
        Ordering::Greater => ink::GREEN,
        Ordering::Equal => ink::LIGHT,
        Ordering::Less => ink::RED,
    }
}

#[test]
fn a_win_by_two_ticks_is_not_a_tie() {
    assert_eq!(compare(1201, 1203, "your best").0, "0.03 s faster than your best of 0:20.0");
    assert_eq!(compare(1203, 1203, "your best").0, "Tied with your best of 0:20.0");
    assert_eq!(compare(1293, 1203, "the record").0, "1.5 s slower than the record of 0:20.0");
}

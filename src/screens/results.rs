//! The end of a run, and the end of the game.

use macroquad::math::{Vec2, vec2};

use super::{
    go::{Go, Next},
    menus, race,
    scenery::Scenery,
    sharing,
    ui::Ui,
};
use crate::{
    controls::Action,
    game::{Game, campaign::Ending, medal::Medal, tally::Tally},
    sim::{
        Outcome,
        ghost::{Frame, Pose},
        maths::turned,
        room::Room,
    },
    view::{
        Sprite, bodies,
        canvas::{Canvas, Look, centred},
        ink,
        overlay::SMALL,
        text::{Pen, clock},
    },
};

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
    let rows = 5 - usize::from(is_race) + usize::from(game.is_ending_due || next_room.is_some());
    let race_room = if is_race { 28.0 } else { 0.0 };
    let middle =
        ui.panel(title, 380.0, rows, race_room + if has_won { 128.0 } else { 60.0 }) - vec2(0.0, race_room / 2.0);
    if has_won {
        times(&mut ui.canvas, &tally, &live.run.world.room, middle);
    } else {
        let kills = format!("{} down in {}", tally.kills, clock(live.run.world.tick));
        let score = format!("Score {}", tally.kills);
        let (first, second) = match &tally.old_best {
            _ if tally.is_best => (score, "A new best!".into()),
            Some(best) if tally.is_endless => (score, format!("Best {}", best.score)),
            _ if live.run.world.ghosts.is_empty() => (kills, "A ghost could help you.".into()),
            _ => (kills, "Your ghosts will be waiting.".into()),
        };
        ui.canvas.text(&first, middle - vec2(0.0, 14.0), Pen::centre(ink::WHITE));
        ui.canvas.text(&second, middle + vec2(0.0, 12.0), Pen::centre(ink::TEAL));
    }

    race::draw_result(ui, game.live.as_mut()?, vec2(middle.x, ui.row.y - 18.0));

    let items = macroquad::math::Rect { h: ui.row.h * rows as f32, ..ui.row };
    let clicked_elsewhere = !has_won && ui.clicked(ui.canvas.shown) && !ui.clicked(items);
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
    if ui.button(if is_race { "Share your answer" } else { "Share" }) {
        let run = game.live.as_ref()?.run.replay();
        sharing::share(game, &run);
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

fn times(canvas: &mut Canvas, tally: &Tally, room: &Room, middle: Vec2) {
    let medal = tally.medal;
    canvas.glow(middle + vec2(-104.0, -26.0), 60.0, ink::YELLOW.with_alpha(0.12 * f32::from(medal as u8)));
    canvas.stamp(Sprite::Medal, medal as usize, middle + vec2(-104.0, -26.0), Look::PLAIN.scaled(2.0));
    canvas.text(&clock(tally.ticks), middle + vec2(-64.0, -38.0), Pen::left(ink::WHITE).sized(4.0));
    let verdict = match (tally.counts, tally.is_best) {
        (false, _) => "Practice: no medal".into(),
        (_, true) => format!("{}. A new best!", medal.name()),
        _ => medal.name().into(),
    };
    canvas.text(&verdict, middle + vec2(-64.0, -8.0), Pen::left(ink::YELLOW));
    if tally.fee_ticks > 0 {
        let line = format!("{} of that is for the ghosts that you brought", clock(tally.fee_ticks));
        canvas.text(&line, middle + vec2(0.0, 16.0), Pen::centre(ink::TEAL).sized(SMALL));
    }
    for (rank, ticks) in room.medals.into_iter().flatten().enumerate() {
        let at = middle + vec2(-140.0 + 108.0 * rank as f32, 44.0);
        canvas.stamp(Sprite::Medal, Medal::BEST_FIRST[rank] as usize, at, Look::PLAIN);
        canvas.text(&clock(ticks), at + vec2(16.0, 0.0), Pen::left(ink::LIGHT));
    }
}

pub fn ending(ui: &mut Ui, ending: &Ending) -> Next {
    let canvas = &mut ui.canvas;
    let centre = canvas.size / 2.0 - vec2(0.0, 50.0);
    let ticks = (ui.age * 60.0) as u32;
    canvas.fill(canvas.shown, ink::NIGHT);
    canvas.glow(centre, 300.0, ink::TEAL.with_alpha(0.3));
    canvas.text("The loop is broken", centre - vec2(0.0, 140.0), Pen::centre(ink::MINT).sized(4.0));
    // One for each ghost that took part, running rings round them.
    let ghosts = ending.ghosts as usize;
    for index in 0..ghosts.min(40) {
        let spoke = turned(Vec2::X, (ui.age as f32 * 30.0 + index as f32 * 360.0 / ghosts.min(40) as f32) % 360.0);
        let frame = Frame {
            pose: Pose::Run,
            image: Pose::Run.image(ticks + 7 * index as u32),
            aim: [if spoke.y > 0.0 { -9 } else { 9 }, 0],
            ..Frame::default()
        };
        bodies::figure(canvas, &frame, centre + spoke * vec2(190.0, 76.0), 0.0, bodies::GHOSTLY.faded(0.8));
    }
    bodies::figure(
        canvas,
        &Frame { image: Pose::Idle.image(ticks), ..Frame::default() },
        centre,
        0.0,
        Look::PLAIN.scaled(2.0),
    );

    canvas.text(
        &format!("It took {} of you, and {}.", ghosts + 1, clock(ending.ticks)),
        centre + vec2(0.0, 120.0),
        Pen::centre(ink::WHITE),
    );
    let first = centre + vec2(-18.0 * (ending.medals.len() - 1) as f32, 158.0);
    for (index, &medal) in ending.medals.iter().enumerate() {
        canvas.stamp(Sprite::Medal, medal as usize, first + vec2(36.0 * index as f32, 0.0), Look::PLAIN);
    }
    canvas.text("Thank you for playing. The swarm is waiting.", centre + vec2(0.0, 194.0), Pen::centre(ink::LIGHT));
    ui.row = centred(centre + vec2(0.0, 240.0), vec2(160.0, 34.0));
    ui.navigate(1);
    (ui.button("Title") || ui.wants_back()).then_some(Go::Title)
}

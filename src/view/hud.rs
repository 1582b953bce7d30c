//! Health, time, goal and ghosts, round the edge of the view.

use macroquad::math::{Rect, Vec2, vec2};

use super::{
    Sprite, bodies,
    canvas::{Canvas, Look, centred},
    edges, ink,
    stage::Stage,
    style::{Rank, style},
    text::{Pen, SMALL, clock},
};
use crate::game::medal::Medal;
use crate::sim::{
    Outcome, World,
    enemy::{Enemy, State},
    room::Goal,
};

const BANNER_TICKS: u32 = 100;

/// `bottom` is the lowest that it may draw: the viewer keeps a strip for itself.
/// With `has_thumbs`, nothing goes in the lower corners.
pub fn draw(canvas: &mut Canvas, world: &World, stage: &Stage, bottom: f32, has_thumbs: bool) {
    edges::draw(canvas, world, stage.driver.pointing_at.map(|(place, _)| place), has_thumbs);
    canvas.use_view();
    let (size, player) = (canvas.size, &world.player);
    for height in [30.0, 34.0, 38.0, 42.0] {
        canvas.fill(Rect { h: height - canvas.shown.y, ..canvas.shown }, ink::BLACK.with_alpha(0.22));
    }
    let since_hurt = world.tuning.player.mercy_ticks.saturating_sub(player.mercy);
    if player.mercy > 0 && since_hurt < 16 && world.outcome == Outcome::Unfinished {
        canvas.fill(canvas.shown, ink::RED.with_alpha(0.25 * stage.flashes * (1.0 - f32::from(since_hurt) / 16.0)));
    }

    if world.tuning.player.health <= 8 {
        for heart in 0..world.tuning.player.health {
            canvas.stamp(
                Sprite::Heart,
                (heart >= player.health).into(),
                vec2(20.0 + 21.0 * f32::from(heart), 20.0),
                Look::PLAIN,
            );
        }
    } else {
        canvas.stamp(Sprite::Heart, 0, vec2(20.0, 20.0), Look::PLAIN);
        canvas.text(&player.health.to_string(), vec2(36.0, 20.0), Pen::left(ink::WHITE));
    }
    let dash = 1.0 - f32::from(player.legs.cooldown) / f32::from(world.tuning.player.dash_cooldown.max(1));
    canvas.bar(Rect::new(13.0, 34.0, 98.0, 2.0), dash, if dash < 1.0 { ink::DIM } else { ink::LIGHT });

    let time = if world.room.goal == Goal::Endless { world.tick } else { world.time_ticks() };
    canvas.text(&clock(time), vec2(size.x / 2.0 - 28.0, 20.0), Pen::left(ink::WHITE));
    if world.room.medals.is_some() {
        canvas.stamp(
            Sprite::Medal,
            Medal::of(&world.room, time) as usize,
            vec2(size.x / 2.0 - 46.0, 20.0),
            Look::PLAIN,
        );
    }
    canvas.text(
        &goal(world),
        vec2(size.x - 12.0, 20.0),
        Pen::right(if world.goal_met { ink::MINT } else { ink::WHITE }).sized(if size.x < 600.0 { SMALL } else { 2.0 }),
    );

    match (has_thumbs, size.x > size.y) {
        (false, _) => squad(canvas, world, vec2(22.0, bottom - 26.0), size.x - 470.0),
        (true, true) => squad(canvas, world, vec2(136.0, 25.0), size.x / 2.0 - 190.0),
        (true, false) => squad(canvas, world, vec2(22.0, 126.0), size.x - 20.0),
    }
    if world.recorder.is_on() {
        // It gives way to a player who walks under it.
        let on_screen = world.player.at - stage.driver.camera.centre + size / 2.0;
        let is_in_the_way = centred(vec2(size.x / 2.0, 76.0), vec2(200.0, 90.0)).contains(on_screen);
        canvas.frame(Rect::new(0.0, 0.0, size.x, bottom), 3.0, ink::RED.with_alpha(0.8));
        let filter = canvas.filter;
        canvas.filter.w *= if is_in_the_way { 0.3 } else { 1.0 };
        recording(canvas, world);
        canvas.filter = filter;
    }
    let is_boss = |enemy: &&Enemy| style(enemy.kind).rank == Rank::Boss && enemy.mind.state() != State::Idle;
    if let Some(boss) = world.enemies.iter().take(500).find(is_boss) {
        let bar = centred(vec2(size.x / 2.0, 44.0), vec2(240.0, 6.0));
        canvas.bar(bar, f32::from(boss.health) / f32::from(world.tuning.stats(boss.kind).health.max(1)), ink::RED);
        for third in [1.0, 2.0] {
            canvas.fill(Rect { x: bar.x + bar.w * third / 3.0 - 1.0, w: 2.0, ..bar }, ink::BLACK);
        }
    }
    let (words, age) = &stage.banner;
    // A take's clock, and a race's lead below it, need the same place.
    if *age < BANNER_TICKS && !world.recorder.is_on() {
        let alpha = ((BANNER_TICKS - age) as f32 / 20.0).min(1.0);
        let pen = Pen::centre(ink::WHITE.with_alpha(alpha));
        let at = vec2(size.x / 2.0, if size.x > size.y { 120.0 } else { 166.0 });
        canvas.text(words, at, if canvas.width(words, 4.0) < size.x { pen.sized(4.0) } else { pen });
    }
}

fn goal(world: &World) -> String {
    let (waves, enemies) = (world.room.waves.len(), world.enemies.len());
    match world.room.goal {
        Goal::Endless => format!("Wave {}  Score {}", world.waves.number, world.kills),
        _ if world.room.exit.is_none() => String::new(),
        _ if world.goal_met => "Reach the exit".into(),
        Goal::Switches => {
            let held = world.switches.held.iter().filter(|&&ticks| ticks > 0).count();
            format!("Lit at once: {held}/{}", world.switches.held.len())
        }
        _ if enemies == 0 && waves > 0 => "More are coming".into(),
        _ if world.waves.number > 0 => format!("Wave {}/{waves}  {enemies} left", world.waves.number),
        _ => format!("{enemies} left"),
    }
}

/// A slot for each ghost that the room allows, with its place in its loop.
fn squad(canvas: &mut Canvas, world: &World, first: Vec2, width: f32) {
    let fitting = (width / 26.0).max(3.0) as usize;
    for slot in 0..world.ghost_limit().min(fitting) {
        let at = first + vec2(26.0 * slot as f32, 0.0);
        let Some(ghost) = world.ghosts.iter().find(|ghost| usize::from(ghost.number) == slot + 1) else {
            canvas.stamp(Sprite::GhostIcon, 0, at, Look { flash: 0.3, ..Look::tinted(ink::SLATE) }.faded(0.75));
            continue;
        };
        canvas.stamp(Sprite::GhostIcon, 0, at, Look::PLAIN.faded(if ghost.dazed > 0 { 0.4 } else { 1.0 }));
        canvas.bar(Rect::new(at.x - 8.0, at.y + 13.0, 16.0, 2.0), bodies::lap_share(world, ghost), ink::TEAL);
        canvas.text(&ghost.number.to_string(), at - vec2(0.0, 17.0), Pen::centre(ink::MINT).sized(SMALL));
    }
}

fn recording(canvas: &mut Canvas, world: &World) {
    let ticks = world.recorder.frames().len() as u32;
    let at = vec2(canvas.size.x / 2.0, 64.0);
    canvas.stamp(
        Sprite::Dot,
        0,
        at - vec2(54.0, 0.0),
        Look::tinted(ink::RED).faded(if ticks % 60 < 40 { 1.0 } else { 0.3 }),
    );
    canvas.text(&format!("REC {}", clock(ticks)), at - vec2(40.0, 0.0), Pen::left(ink::WHITE));
    canvas.bar(
        centred(at + vec2(0.0, 15.0), vec2(120.0, 2.0)),
        ticks as f32 / world.room.ghost_ticks.max(1) as f32,
        ink::RED,
    );
    let mut acting = world.ghosts.iter().filter(|ghost| ghost.acts());
    if acting.clone().count() >= world.ghost_limit()
        && let Some(oldest) = acting.next()
    {
        let note = format!("replaces ghost {}", oldest.number);
        canvas.text(&note, at + vec2(0.0, 28.0), Pen::centre(ink::WHITE).sized(SMALL));
    }
}

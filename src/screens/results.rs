//! The end of a run, and the end of the game.

use macroquad::math::{Vec2, vec2};

use super::{App, Screen, menus, session::Session};
use crate::{
    controls::Action,
    files::shipped::{self, CAMPAIGN},
    sim::{
        Outcome,
        ghost::{Frame, Pose},
        maths::turned,
        room::Goal,
    },
    view::{
        bodies,
        canvas::{Canvas, Look, centred},
        hud, ink,
        overlay::SMALL,
        text::{Pen, clock},
    },
};

/// The last blow plays out first, and a finger that is still on the trigger chooses nothing.
const DELAY_TICKS: u32 = 36;

pub fn results(app: &mut App) {
    let waited = app.session.as_ref().map_or(0, |session| session.stage.ticks - session.run.world.tick);
    app.backdrop((waited as f32 / 60.0).min(0.5));
    let Some(session) = &app.session else { return app.go(Screen::Title) };
    if app.ui.controls.keys.did(Action::Restart) {
        return app.restart();
    }
    if waited < DELAY_TICKS && !app.ui.controls.keys.did(Action::Replay) {
        app.ui.controls.keys.spend();
        return;
    }

    let world = &session.run.world;
    let has_won = world.outcome == Outcome::Won;
    let place = CAMPAIGN.iter().position(|&name| name == world.room.name);
    // Practice may skip a room, but the ending has to be earned.
    let place =
        place.filter(|&place| has_won && shipped::has(&world.room) && (session.counts() || place + 1 < CAMPAIGN.len()));
    let title = ["Out of time", "Room won", "You died"][world.outcome as usize];
    app.ui.status = title.into();
    let extra = if has_won { 128.0 } else { 60.0 };
    let middle = app.ui.panel(title, 380.0, 4 + usize::from(place.is_some()), extra);
    if has_won {
        times(&mut app.ui.canvas, session, middle);
    } else {
        let tally = format!("{} down in {}", world.kills, clock(world.tick));
        let (first, second) = match app.library.best(&world.room) {
            Some(_) if session.is_best => (format!("Score {}", world.kills), "A new best!".into()),
            Some(best) if world.room.goal == Goal::Endless => {
                (format!("Score {}", world.kills), format!("Best {}", best.score))
            }
            _ if world.ghosts.is_empty() => (tally, "A ghost could help you.".into()),
            _ => (tally, "Your ghosts will be waiting.".into()),
        };
        app.ui.canvas.text(&first, middle - vec2(0.0, 14.0), Pen::centre(ink::WHITE));
        app.ui.canvas.text(&second, middle + vec2(0.0, 12.0), Pen::centre(ink::TEAL));
    }

    let items = macroquad::math::Rect { h: app.ui.row.h * 4.0, ..app.ui.row };
    let clicked_elsewhere = !has_won && app.ui.clicked(app.ui.canvas.shown) && !app.ui.clicked(items);
    if let Some(next) = place.map(|place| place + 1) {
        match next < CAMPAIGN.len() {
            true if app.ui.button("Next room") => app.enter_room(app.rooms[next].clone()),
            false if app.ui.button("Continue") => {
                app.leave_room();
                app.go(Screen::Ending);
            }
            _ => {}
        }
    }
    if app.ui.button("Retry") || clicked_elsewhere {
        app.restart();
    }
    menus::watch_item(app);
    if app.ui.button("Retry with other ghosts") {
        app.restart();
        app.open_ghosts();
    }
    if app.ui.button("Leave room") || app.ui.wants_back() {
        menus::leave(app);
    }
}

fn times(canvas: &mut Canvas, session: &Session, middle: Vec2) {
    let world = &session.run.world;
    let medal = if session.counts() { hud::medal(&world.room, world.time_ticks()) } else { 0 };
    canvas.glow(middle + vec2(-104.0, -26.0), 60.0, ink::YELLOW.with_alpha(0.12 * medal as f32));
    canvas.stamp("medal", medal, middle + vec2(-104.0, -26.0), Look::PLAIN.scaled(2.0));
    canvas.text(&clock(world.time_ticks()), middle + vec2(-64.0, -38.0), Pen::left(ink::WHITE).sized(4.0));
    let verdict = match (session.counts(), session.is_best) {
        (false, _) => "Practice: no medal".into(),
        (_, true) => format!("{}. A new best!", hud::MEDALS[medal]),
        _ => hud::MEDALS[medal].into(),
    };
    canvas.text(&verdict, middle + vec2(-64.0, -8.0), Pen::left(ink::YELLOW));
    if world.borrowed_ticks > 0 {
        let line = format!("{} of that is the length of the ghosts that you brought", clock(world.borrowed_ticks));
        canvas.text(&line, middle + vec2(0.0, 16.0), Pen::centre(ink::TEAL).sized(SMALL));
    }
    for (ticks, rank) in world.room.medals.into_iter().flatten().zip(0..) {
        let at = middle + vec2(-140.0 + 108.0 * rank as f32, 44.0);
        canvas.stamp("medal", 3 - rank, at, Look::PLAIN);
        canvas.text(&clock(ticks), at + vec2(16.0, 0.0), Pen::left(ink::LIGHT));
    }
}

pub fn ending(app: &mut App) {
    let (size, canvas) = (app.ui.canvas.size, &mut app.ui.canvas);
    let (centre, ticks) = (size / 2.0 - vec2(0.0, 50.0), (app.ui.age * 60.0) as u32);
    canvas.fill(canvas.shown, ink::NIGHT);
    canvas.glow(centre, 300.0, ink::TEAL.with_alpha(0.3));
    canvas.text("The loop is broken", centre - vec2(0.0, 140.0), Pen::centre(ink::MINT).sized(4.0));
    // One for each ghost that the player ever recorded, running rings round them.
    let ghosts = app.library.ghosts.len();
    for index in 0..ghosts.min(40) {
        let spoke = turned(Vec2::X, (app.ui.age as f32 * 30.0 + index as f32 * 360.0 / ghosts.min(40) as f32) % 360.0);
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

    let bests: Vec<_> =
        app.rooms.iter().take(CAMPAIGN.len()).map(|room| (room, app.library.progress.best(&room.name))).collect();
    let total = bests.iter().filter_map(|(_, best)| *best).fold(0_u32, |total, best| total.saturating_add(best.ticks));
    canvas.text(
        &format!("It took {} of you, and {}.", ghosts + 1, clock(total)),
        centre + vec2(0.0, 120.0),
        Pen::centre(ink::WHITE),
    );
    for ((room, best), index) in bests.into_iter().zip(0..) {
        let medal = best.map_or(0, |best| hud::medal(room, best.ticks));
        canvas.stamp("medal", medal, centre + vec2(36.0 * (index as f32 - 3.5), 158.0), Look::PLAIN);
    }
    canvas.text("Thank you for playing. The swarm is waiting.", centre + vec2(0.0, 194.0), Pen::centre(ink::LIGHT));
    app.ui.row = centred(centre + vec2(0.0, 240.0), vec2(160.0, 34.0));
    app.ui.navigate(1);
    if app.ui.button("Title") || app.ui.wants_back() {
        app.go(Screen::Title);
    }
}

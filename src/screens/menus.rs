//! The title and the pause menu.

use macroquad::math::{Rect, vec2};

use super::{App, Screen};
use crate::{
    controls::Action,
    files::{
        Recording,
        library::shipped_run,
        shipped::{self, CAMPAIGN},
    },
    platform,
    view::{canvas::Look, ink, overlay::SMALL, text::Pen},
};

pub fn title(app: &mut App) {
    app.backdrop(0.25);
    let (size, canvas) = (app.ui.canvas.size, &mut app.ui.canvas);
    let top = size / 2.0 - vec2(0.0, 166.0);
    canvas.glow(top, 260.0, ink::TEAL.with_alpha(0.18));
    canvas.stamp("logo", 0, canvas.snap(top), Look::PLAIN.scaled(if size.x > 620.0 { 2.0 } else { 1.5 }));
    canvas.text("Too much for one of you. Record more.", top + vec2(0.0, 74.0), Pen::centre(ink::MINT));

    let rows = if platform::WEB { 6.0 } else { 7.0 };
    // Where there is room, the menu stands aside from the run that plays behind it.
    let corner = if size.x > 620.0 { vec2(24.0, size.y - 24.0 - 33.0 * rows) } else { top + vec2(-95.0, 108.0) };
    app.ui.row = Rect::new(corner.x, corner.y, 190.0, 33.0);
    let column = Rect { h: app.ui.row.h * rows, ..app.ui.row };
    app.ui.canvas.fill(crate::view::canvas::grown(column, 6.0), ink::BLACK.with_alpha(0.85));
    app.ui.navigate(1);

    let next = app.rooms.iter().take(CAMPAIGN.len()).position(|room| app.library.progress.best(&room.name).is_none());
    if app.ui.button(if next.is_some_and(|next| next > 0) { "Continue" } else { "Play" }) {
        match next {
            Some(next) => app.enter_room(app.rooms[next].clone()),
            None => app.push(Screen::Rooms),
        }
    }
    if app.ui.button("Rooms") {
        app.push(Screen::Rooms);
    }
    for room in app.rooms.clone().into_iter().skip(CAMPAIGN.len()) {
        let best = app.library.progress.best(&room.name);
        if app.ui.button(&best.map_or(room.title.clone(), |best| format!("{}  {}", room.title, best.score))) {
            app.enter_room(room);
        }
    }
    shared_items(app);
    app.is_quitting |= !platform::WEB && app.ui.button("Quit");
    app.ui.canvas.text(env!("CARGO_PKG_VERSION"), size - 12.0, Pen::right(ink::SLATE).sized(SMALL));
}

fn shared_items(app: &mut App) {
    if app.ui.button("Recordings") {
        app.open_recordings();
    }
    if app.ui.button("Settings") {
        app.push(Screen::Settings);
    }
}

pub fn pause(app: &mut App) {
    app.backdrop(0.5);
    let Some(room) = app.session.as_ref().map(|session| session.run.world.room.clone()) else {
        return app.go(Screen::Title);
    };
    let has_solution = CAMPAIGN.contains(&room.name.as_str()) && shipped::has(&room);
    app.ui.panel("Paused", 330.0, 8 + usize::from(has_solution), 0.0);
    if app.ui.button("Resume") || app.ui.wants_back() {
        app.pop();
    }
    if app.ui.button("Restart") || app.ui.controls.keys.did(Action::Restart) {
        app.restart();
    }
    if app.ui.button("Ghosts") {
        app.open_ghosts();
    }
    watch_item(app);
    if has_solution && app.ui.button("Show me how") {
        shipped_run(&room.name).into_iter().for_each(|run| app.watch(Recording::Replay(run)));
    }
    shared_items(app);
    if app.ui.button(if app.overlay.is_on { "Hide the workings" } else { "Show the workings" }) {
        app.overlay.is_on ^= true;
        app.pop();
    }
    if app.ui.button("Leave room") {
        leave(app);
    }
}

pub fn watch_item(app: &mut App) {
    if (app.ui.button("Watch replay") || app.ui.controls.keys.did(Action::Replay))
        && let Some(session) = &app.session
    {
        app.watch(Recording::Replay(session.run.replay()));
    }
}

pub fn leave(app: &mut App) {
    let was_in_campaign =
        app.session.as_ref().is_some_and(|session| CAMPAIGN.contains(&session.run.world.room.name.as_str()));
    app.leave_room();
    app.go(Screen::Title);
    if was_in_campaign {
        app.push(Screen::Rooms);
    }
}

//! Watching a replay or a ghost. Nothing here writes a file, or touches the live run unless the player takes over.

mod bar;
mod subject;

use super::{App, Screen, session::Session};
use crate::{clock::Clock, controls::Action, files::Recording, replay::Run};
use subject::Subject;

const SPEEDS: [(f64, &str); 8] =
    [(0.125, "1/8"), (0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (8.0, "8"), (16.0, "16")];
const REAL_TIME: usize = 3;

pub struct Viewer {
    subject: Subject,
    clock: Clock,
    /// A place in `SPEEDS`.
    speed: usize,
    pub is_paused: bool,
    is_scrubbing: bool,
}

/// What the keys or the bar ask for in a frame.
#[derive(Default)]
struct Orders {
    toggle_pause: bool,
    step: i32,
    faster: i32,
    seek: Option<u32>,
    take_over: bool,
    leave: bool,
}

impl App {
    pub fn watch(&mut self, recording: Recording) {
        let subject = Subject::new(&self.ui.canvas, &mut self.library, recording);
        self.viewer =
            Some(Viewer { subject, clock: Clock::default(), speed: REAL_TIME, is_paused: false, is_scrubbing: false });
        if !self.is_showing(Screen::Viewer) {
            self.push(Screen::Viewer);
        }
    }
}

pub fn viewer(app: &mut App) {
    let Some(viewer) = &mut app.viewer else { return app.pop() };
    let (ui, settings) = (&mut app.ui, &app.library.settings);
    app.overlay.is_on ^= ui.controls.keys.did(Action::Overlay);
    viewer.subject.load_some();
    viewer
        .clock
        .advance(if viewer.is_paused || viewer.is_scrubbing { 0.0 } else { ui.seconds }, SPEEDS[viewer.speed].0);
    while viewer.clock.tick() {
        let began = crate::platform::now();
        viewer.is_paused |= !viewer.subject.step(ui, settings, viewer.speed <= REAL_TIME + 1);
        app.overlay.timings.tick.note(began);
    }
    let began = crate::platform::now();
    viewer.subject.draw(
        ui,
        &mut app.overlay,
        if viewer.is_paused || viewer.is_scrubbing { 1.0 } else { viewer.clock.blend() },
    );
    app.overlay.timings.draw.note(began);

    let keys = &ui.controls.keys;
    let (tick, length) = (viewer.subject.tick(), viewer.subject.length());
    let jump = keys.typed.iter().find_map(|key| match key.as_str() {
        "Home" => Some(0),
        "End" => Some(length),
        "PageUp" | "PadLB" => Some(tick.saturating_sub(300)),
        "PageDown" | "PadRB" => Some(tick + 300),
        _ => None,
    });
    let mut orders = Orders {
        toggle_pause: keys.hit("Space PadA") || (ui.controls.lost_focus && !viewer.is_paused),
        step: keys.nudge(Action::Left, Action::Right),
        faster: keys.nudge(Action::Down, Action::Up),
        seek: jump.or(keys.did(Action::Replay).then_some(0)),
        take_over: keys.hit("T Enter PadX"),
        leave: ui.wants_back(),
    };
    bar::draw(ui, viewer, &mut orders);

    viewer.speed = viewer.speed.saturating_add_signed(orders.faster as isize).min(SPEEDS.len() - 1);
    viewer.is_paused = (viewer.is_paused ^ orders.toggle_pause) || orders.step != 0;
    let starts_again = orders.toggle_pause && !viewer.is_paused && tick >= length;
    if orders.step > 0 {
        viewer.subject.step(ui, settings, true);
    } else if let Some(to) =
        orders.seek.or((orders.step < 0).then(|| tick.saturating_sub(1))).or(starts_again.then_some(0))
    {
        viewer.subject.seek(&ui.canvas, settings, to);
    }

    if let Some(playback) =
        viewer.subject.playback().filter(|playback| orders.take_over && playback.world.outcome == Default::default())
    {
        let run = Run::take_over(&playback.replay, playback.world.tick);
        app.leave_room();
        app.session = Some(Session::around(&app.ui, &app.library.settings, run));
        app.library.notices.push("The controls are yours. This run earns no medal.".into());
        app.go(Screen::Play);
    } else if orders.leave {
        app.viewer = None;
        app.pop();
    }
}

//! Watching a replay or a ghost. Nothing here writes a file, or touches the live run unless the player takes over.

mod bar;
mod subject;

use super::{App, Screen, session::Session, ui::Ui};
use crate::{clock::Clock, controls::Action, files::Recording, platform, replay::Run, sim::Outcome};
use subject::Subject;

const SPEEDS: [(f64, &str); 8] =
    [(0.125, "1/8"), (0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (8.0, "8"), (16.0, "16")];
const REAL_TIME: usize = 3;
const JUMP_TICKS: u32 = 300;

pub struct Viewer {
    subject: Subject,
    clock: Clock,
    /// A place in `SPEEDS`.
    speed: usize,
    pub is_paused: bool,
    is_scrubbing: bool,
}

/// What a key or the bar asks for.
#[derive(Clone, Copy)]
enum Order {
    TogglePause,
    Back,
    On,
    Slower,
    Faster,
    Seek(u32),
    TakeOver,
    Leave,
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
        let began = platform::now();
        viewer.is_paused |= !viewer.subject.step(ui, settings, viewer.speed <= REAL_TIME + 1);
        app.overlay.timings.tick.note(began);
    }
    let began = platform::now();
    viewer.subject.draw(
        ui,
        &mut app.overlay,
        if viewer.is_paused || viewer.is_scrubbing { 1.0 } else { viewer.clock.blend() },
    );
    app.overlay.timings.draw.note(began);

    let mut orders = key_orders(ui, viewer);
    orders.extend(bar::draw(ui, viewer));
    orders.into_iter().for_each(|order| obey(app, order));
}

fn key_orders(ui: &Ui, viewer: &Viewer) -> Vec<Order> {
    let (keys, tick) = (&ui.controls.keys, viewer.subject.tick());
    let repeating = |key: &String| match key.as_str() {
        _ if keys.means(key, Action::Left) => Some(Order::Back),
        _ if keys.means(key, Action::Right) => Some(Order::On),
        _ if keys.means(key, Action::Down) => Some(Order::Slower),
        _ if keys.means(key, Action::Up) => Some(Order::Faster),
        "PageUp" | "PadLB" => Some(Order::Seek(tick.saturating_sub(JUMP_TICKS))),
        "PageDown" | "PadRB" => Some(Order::Seek(tick + JUMP_TICKS)),
        _ => None,
    };
    let single = [
        (keys.hit("Space PadA") || (ui.controls.lost_focus && !viewer.is_paused), Order::TogglePause),
        (keys.hit("Home") || keys.did(Action::Replay), Order::Seek(0)),
        (keys.hit("End"), Order::Seek(viewer.subject.length())),
        (keys.hit("T PadX"), Order::TakeOver),
        (ui.wants_back(), Order::Leave),
    ];
    keys.typed.iter().filter_map(repeating).chain(single.into_iter().filter(|row| row.0).map(|row| row.1)).collect()
}

fn obey(app: &mut App, order: Order) {
    let (Some(viewer), ui, settings) = (&mut app.viewer, &mut app.ui, &app.library.settings) else { return };
    let (tick, subject) = (viewer.subject.tick(), &mut viewer.subject);
    viewer.is_paused |= matches!(order, Order::Back | Order::On);
    match order {
        Order::TogglePause => {
            viewer.is_paused ^= true;
            if !viewer.is_paused && tick >= subject.length() {
                subject.seek(&ui.canvas, settings, 0);
            }
        }
        Order::Back => subject.seek(&ui.canvas, settings, tick.saturating_sub(1)),
        Order::On => _ = subject.step(ui, settings, true),
        Order::Slower => viewer.speed = viewer.speed.saturating_sub(1),
        Order::Faster => viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1),
        Order::Seek(to) => subject.seek(&ui.canvas, settings, to),
        Order::TakeOver => {
            let Some(playback) = subject.playback().filter(|it| it.world.outcome == Outcome::Unfinished) else {
                return;
            };
            let run = Run::take_over(&playback.replay, tick);
            app.leave_room();
            app.session = Some(Session::around(&app.ui, &app.library.settings, run));
            app.library.notices.push("The controls are yours. This run earns no medal.".into());
            app.go(Screen::Play);
        }
        Order::Leave => {
            app.viewer = None;
            app.pop();
        }
    }
}

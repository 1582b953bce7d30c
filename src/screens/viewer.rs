//! Watching a replay or a ghost. Nothing here writes a file, or touches the live run, unless the player asks.

mod bar;
mod outlet;
mod subject;
mod timeline;
mod transport;

use macroquad::input::KeyCode;

use super::{
    go::{Go, Next},
    ui::Ui,
};
use crate::{
    controls::{Action, Key, PadButton},
    formats::Recording,
    game::Game,
    platform::{self, HostCommand, Video},
    view::clock::Clock,
    view::overlay::Overlay,
};
use bar::Bar;
use outlet::Outlet;
use subject::Subject;
pub use transport::Viewer;
use transport::{Order, REAL_TIME, SPEEDS};

const JUMP_TICKS: u32 = 300;

impl Viewer {
    pub fn open(ui: &Ui, game: &mut Game, recording: Recording) -> Viewer {
        let subject = Subject::new(&ui.canvas, game, recording);
        Viewer {
            subject,
            outlet: Outlet::default(),
            clock: Clock::default(),
            speed: REAL_TIME,
            is_paused: false,
            is_scrubbing: false,
        }
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game, overlay: &mut Overlay) -> Next {
        overlay.is_on ^= ui.controls.keys.did(Action::Overlay);
        self.subject.load_some();
        let video = platform::video();
        if video == Video::Starting && self.is_paused {
            self.obey(ui, game, Order::TogglePause);
        }
        if let Some(seeker) = self.subject.seeker() {
            self.outlet.study(game, seeker);
            ui.task = self.outlet.is_keep_due.then(|| "Checking the run, to keep it...".into());
        }
        let bar = Bar::lay_out(ui, self);
        let bottom = if video == Video::Off { bar.top } else { ui.canvas.size.y };
        if ui.controls.has_touch {
            // Made for a finger, the bar is tall enough to hide the player.
            ui.canvas.cover(0.0, ui.canvas.size.y - bottom);
        }
        let is_still = self.is_paused || self.is_scrubbing || video == Video::Starting;
        self.clock.advance(if is_still { 0.0 } else { ui.seconds }, SPEEDS[self.speed].0);
        while self.clock.tick() {
            let began = platform::now();
            self.is_paused |= !self.subject.step(ui, &game.collection.settings, self.speed <= REAL_TIME + 1);
            overlay.timings.tick.note(began);
        }
        let began = platform::now();
        let blend = if is_still || self.is_paused { 1.0 } else { self.clock.blend() };
        self.subject.draw(ui, overlay, blend, bottom);
        overlay.timings.draw.note(began);

        if video != Video::Off {
            self.film(ui);
            return None;
        }
        let mut orders = self.key_orders(ui);
        orders.extend(bar.draw(ui, self));
        orders.into_iter().find_map(|order| self.obey(ui, game, order))
    }

    /// While a video is made nothing covers the picture, and any press ends it, as does the end of the run.
    fn film(&mut self, ui: &mut Ui) {
        ui.clear_notices();
        ui.status.push_str(": filming");
        self.is_paused |= !ui.controls.keys.pressed.is_empty() || ui.controls.lost_focus;
        if self.is_paused {
            platform::have_done(HostCommand::StopVideo, "");
        }
    }

    fn key_orders(&self, ui: &Ui) -> Vec<Order> {
        let keys = &ui.controls.keys;
        let tick = self.subject.tick();
        let repeating = |&key: &Key| match key {
            _ if keys.means(key, Action::Left) => Some(Order::Back),
            _ if keys.means(key, Action::Right) => Some(Order::On),
            _ if keys.means(key, Action::Down) => Some(Order::Slower),
            _ if keys.means(key, Action::Up) => Some(Order::Faster),
            Key::Board(KeyCode::PageUp) | Key::Pad(PadButton::LB) => Some(Order::Seek(tick.saturating_sub(JUMP_TICKS))),
            Key::Board(KeyCode::PageDown) | Key::Pad(PadButton::RB) => Some(Order::Seek(tick + JUMP_TICKS)),
            _ => None,
        };
        let single = |&key: &Key| match key {
            Key::Board(KeyCode::Space) | Key::Pad(PadButton::A) => Some(Order::TogglePause),
            Key::Board(KeyCode::Home) => Some(Order::Seek(0)),
            Key::Board(KeyCode::End) => Some(Order::Seek(self.subject.length())),
            Key::Board(KeyCode::T) | Key::Pad(PadButton::X) => Some(Order::TakeOver),
            _ => None,
        };
        let mut orders: Vec<Order> = keys.typed.iter().filter_map(repeating).collect();
        orders.extend(keys.pressed.iter().filter_map(single));
        for (offer, _, key, pad) in self.offers() {
            if keys.hit(&[Key::Board(key), Key::Pad(pad)]) && !keys.is_pasting {
                orders.push(Order::Accept(offer));
            }
        }
        orders.extend((ui.controls.lost_focus && !self.is_paused).then_some(Order::TogglePause));
        orders.extend(keys.did(Action::Replay).then_some(Order::Seek(0)));
        orders.extend(ui.wants_back().then_some(Order::Leave));
        orders
    }

    fn obey(&mut self, ui: &mut Ui, game: &mut Game, order: Order) -> Next {
        let settings = &game.collection.settings;
        let tick = self.subject.tick();
        self.is_paused |= matches!(order, Order::Back | Order::On);
        match order {
            Order::TogglePause => {
                self.is_paused ^= true;
                if !self.is_paused && tick >= self.subject.length() {
                    self.subject.seek(&ui.canvas, settings, 0);
                }
            }
            Order::Back => self.subject.seek(&ui.canvas, settings, tick.saturating_sub(1)),
            Order::On => _ = self.subject.step(ui, settings, true),
            Order::Slower => self.speed = self.speed.saturating_sub(1),
            Order::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Order::Seek(to) => self.subject.seek(&ui.canvas, settings, to),
            Order::TakeOver => return game.take_over(self.subject.seeker()?).then_some(Go::Play),
            Order::Accept(offer) => return self.outlet.accept(game, self.subject.seeker()?, offer),
            Order::Leave => return Some(Go::Back),
        }
        None
    }
}

//! The panel that F1 adds in the lab. What it does to the world goes in as commands, so the run still replays.

use macroquad::math::{Rect, vec2};

use super::{session::Session, ui::Ui};
use crate::{
    controls::Device,
    files::{self, library::Library, names},
    platform::{self, store},
    sim::{Command, enemy::Kind, maths::Rng, tuning::Tuning},
    view::{ink, overlay::SMALL, text::Pen},
};

/// A slider's label, its knob, and the largest value that is worth trying.
const SLIDERS: [(&str, &str, &str, f32); 8] = [
    ("lean", "camera", "lean", 200.0),
    ("easing", "camera", "easing", 101.0),
    ("sight radius", "slasher", "sight", 400.0),
    ("reach radius", "slasher", "reach", 100.0),
    ("chase speed", "slasher", "speed", 5.0),
    ("wander speed", "slasher", "wander_speed", 5.0),
    ("player speed", "player", "speed", 10.0),
    ("ghost fade", "ghost", "fade_ticks", 200.0),
];
const WIDTH: f32 = 176.0;

#[derive(Default)]
pub struct Lab {
    /// Whether the pointer is the panel's, so that a click is no shot.
    pub has_pointer: bool,
    is_slow: bool,
    /// The slider that is being dragged.
    grabbed: Option<usize>,
}

impl Lab {
    pub fn speed(&self, session: &Session) -> f64 {
        if self.is_slow && session.is_lab { 0.25 } else { 1.0 }
    }

    pub fn panel(&mut self, ui: &mut Ui, library: &mut Library, session: &mut Session, overlay_is_on: bool) {
        let height = 8.0 + 26.0 * SLIDERS.len() as f32 + 22.0 * (3 + Kind::ALL.len().div_ceil(2)) as f32;
        let margin = if ui.controls.device == Device::Touch { 96.0 } else { 8.0 };
        let panel = Rect::new(ui.canvas.size.x - WIDTH - margin, 46.0, WIDTH, height);
        let is_shown = overlay_is_on && session.is_lab;
        ui.controls.touches.panel = if is_shown { panel } else { Rect::default() };
        self.has_pointer = is_shown
            && ui.controls.device == Device::Mouse
            && (panel.contains(ui.controls.pointer) || self.grabbed.is_some());
        if !is_shown {
            return;
        }
        ui.canvas.fill(panel, ink::BLACK.with_alpha(0.8));
        let top = self.sliders(ui, session, panel);

        let mut count = 0;
        let mut button = |ui: &mut Ui, text: &str, note: &str| {
            let rect =
                Rect::new(panel.x + 4.0 + 84.0 * (count % 2) as f32, top + 22.0 * (count / 2) as f32, 84.0, 22.0);
            count += 1;
            ui.small_button(rect, text, note)
        };
        let (world, stage) = (&session.run.world, &mut session.stage);
        stage.rig.clamp ^= button(ui, "clamp", if stage.rig.clamp { "on" } else { "off" });
        self.is_slow ^= button(ui, "slow", if self.is_slow { "on" } else { "off" });
        if button(ui, "shake", "") {
            stage.camera.shake(16.0);
        }
        if button(ui, "focus", "") {
            stage.camera.focus(world.room.switches.first().map_or(world.room.start, |switch| switch.at), 90);
        }
        if button(ui, "reset", "") {
            session.retune(&files::tuning::shipped());
        }
        let world = &session.run.world;
        if button(ui, "export", "") {
            let (name, text) = (names::fresh("", "tuning", ".ron"), files::tuning::write(&world.tuning));
            platform::download(&name, text.as_bytes());
            library.notices.push(format!("Saved {name} in {}", store::place()));
            store::save(&name, Vec::new(), move || text);
        }
        for kind in Kind::ALL {
            if button(ui, &format!("+ {}", kind.name()), "") {
                let mut rng = Rng(world.tick.into());
                let mut spots =
                    (0..50).map(|_| (world.player.at + rng.direction() * rng.between(100.0, 170.0)).round());
                session.commands.extend(
                    spots.find(|&at| !world.body_walls().touches(at, 16.0)).map(|at| Command::Spawn { kind, at }),
                );
            }
        }
    }

    /// Returns where they end.
    fn sliders(&mut self, ui: &mut Ui, session: &mut Session, panel: Rect) -> f32 {
        let (mut tuning, mut y) = (Tuning::clone(&session.run.world.tuning), panel.y + 4.0);
        for (index, &(text, group, name, most)) in SLIDERS.iter().enumerate() {
            let Some(knob) = tuning.knob(group, name) else { continue };
            let (bar, span) = (Rect::new(panel.x + 8.0, y + 18.0, WIDTH - 16.0, 3.0), most - knob.min);
            if Rect::new(panel.x, y, WIDTH, 26.0).contains(ui.controls.pointer) {
                ui.status.extend([": ", text, " ", &knob.get().to_string()]);
                self.grabbed = ui.controls.keys.hit("Click").then_some(index).or(self.grabbed);
            }
            if let Some(share) = ui.dragged(bar, 9999.0).filter(|_| self.grabbed == Some(index)) {
                let steps = if most > 10.0 { 1.0 } else { 10.0 };
                let value = ((knob.min + share * span) * steps).round() / steps;
                if value != knob.get() && session.commands.is_empty() {
                    session.commands.push(Command::Tune { group, name, value });
                }
            }
            ui.canvas.text(text, vec2(bar.x, y + 8.0), Pen::left(ink::LIGHT).sized(SMALL));
            ui.canvas.text(&knob.get().to_string(), vec2(bar.right(), y + 8.0), Pen::right(ink::WHITE).sized(SMALL));
            ui.canvas.bar(bar, (knob.get() - knob.min) / span, ink::TEAL);
            y += 26.0;
        }
        self.grabbed = self.grabbed.filter(|_| ui.controls.keys.is_down("Click"));
        y
    }
}

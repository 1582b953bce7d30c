//! The panel that F1 adds in the lab. What it does to the world goes in as commands, so the run still replays.

use macroquad::math::{Rect, vec2};

use super::ui::Ui;
use crate::{
    controls::{Device, Key},
    files,
    game::{driver::Driver, folder::Folder, live::Live},
    platform,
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
    pub fn speed(&self, live: &Live) -> f64 {
        if self.is_slow && live.is_lab() { 0.25 } else { 1.0 }
    }

    pub fn panel(
        &mut self,
        ui: &mut Ui,
        folder: &mut Folder,
        live: &mut Live,
        driver: &mut Driver,
        overlay_is_on: bool,
    ) {
        let height = 8.0 + 26.0 * SLIDERS.len() as f32 + 22.0 * (3 + Kind::ALL.len().div_ceil(2)) as f32;
        let margin = if ui.controls.device == Device::Touch { 96.0 } else { 8.0 };
        let panel = Rect::new(ui.canvas.size.x - WIDTH - margin, 46.0, WIDTH, height);
        let is_shown = overlay_is_on && live.is_lab();
        ui.controls.touches.panel = if is_shown { panel } else { Rect::default() };
        self.has_pointer = is_shown
            && ui.controls.device == Device::Mouse
            && (panel.contains(ui.controls.pointer) || self.grabbed.is_some());
        if !is_shown {
            return;
        }
        ui.canvas.fill(panel, ink::BLACK.with_alpha(0.8));
        let top = self.sliders(ui, live, panel);

        let mut count = 0;
        let mut button = |ui: &mut Ui, text: &str, note: &str| {
            let rect =
                Rect::new(panel.x + 4.0 + 84.0 * (count % 2) as f32, top + 22.0 * (count / 2) as f32, 84.0, 22.0);
            count += 1;
            ui.small_button(rect, text, note)
        };
        let world = &live.run.world;
        driver.rig.clamp ^= button(ui, "clamp", if driver.rig.clamp { "on" } else { "off" });
        self.is_slow ^= button(ui, "slow", if self.is_slow { "on" } else { "off" });
        if button(ui, "shake", "") {
            driver.camera.shake(16.0);
        }
        if button(ui, "focus", "") {
            driver.camera.focus(world.room.switches.first().map_or(world.room.start, |switch| switch.at), 90);
        }
        if button(ui, "reset", "") {
            live.retune(&files::tuning::shipped());
        }
        let world = &live.run.world;
        if button(ui, "export", "") {
            let name = folder.fresh_name("", "tuning", ".ron");
            let text = files::tuning::write(&world.tuning);
            platform::download(&name, text.as_bytes());
            folder.tell(&format!("Saved {name} in {}", folder.store.place()));
            folder.save_text(&name, text);
        }
        for kind in Kind::ALL {
            if button(ui, &format!("+ {}", kind.name()), "") {
                let mut rng = Rng(world.tick.into());
                let mut spots =
                    (0..50).map(|_| (world.player.at + rng.direction() * rng.between(100.0, 170.0)).round());
                live.commands.extend(
                    spots.find(|&at| !world.body_walls().touches(at, 16.0)).map(|at| Command::Spawn { kind, at }),
                );
            }
        }
    }

    /// Returns where they end.
    fn sliders(&mut self, ui: &mut Ui, live: &mut Live, panel: Rect) -> f32 {
        let (mut tuning, mut y) = (Tuning::clone(&live.run.world.tuning), panel.y + 4.0);
        for (index, &(text, group, name, most)) in SLIDERS.iter().enumerate() {
            let Some(knob) = tuning.knob(group, name) else { continue };
            let (bar, span) = (Rect::new(panel.x + 8.0, y + 18.0, WIDTH - 16.0, 3.0), most - knob.min);
            if Rect::new(panel.x, y, WIDTH, 26.0).contains(ui.controls.pointer) {
                ui.status.extend([": ", text, " ", &knob.get().to_string()]);
                self.grabbed = ui.controls.keys.hit(&[Key::Click]).then_some(index).or(self.grabbed);
            }
            if let Some(share) = ui.dragged(bar, 9999.0).filter(|_| self.grabbed == Some(index)) {
                let steps = if most > 10.0 { 1.0 } else { 10.0 };
                let value = ((knob.min + share * span) * steps).round() / steps;
                if value != knob.get() && live.commands.is_empty() {
                    live.commands.push(Command::Tune { group, name, value });
                }
            }
            ui.canvas.text(text, vec2(bar.x, y + 8.0), Pen::left(ink::LIGHT).sized(SMALL));
            ui.canvas.text(&knob.get().to_string(), vec2(bar.right(), y + 8.0), Pen::right(ink::WHITE).sized(SMALL));
            ui.canvas.bar(bar, (knob.get() - knob.min) / span, ink::TEAL);
            y += 26.0;
        }
        self.grabbed = self.grabbed.filter(|_| ui.controls.keys.is_down(Key::Click));
        y
    }
}

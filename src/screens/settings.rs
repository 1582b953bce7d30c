//! Settings, and the rebinding of keys.

use macroquad::math::Rect;

use super::{App, Screen, ui::Ui};
use crate::{
    controls::{Action, Bindings, Device},
    platform,
};

pub fn settings(app: &mut App) {
    app.backdrop(0.6);
    let (ui, settings) = (&mut app.ui, &mut app.library.settings);
    ui.panel("Settings", 420.0, 8, 0.0);
    slider(ui, "Volume", &mut settings.volume);
    slider(ui, "Music", &mut settings.music);
    slider(ui, "Shake", &mut settings.shake);
    slider(ui, "Lean", &mut settings.lean);
    slider(ui, "Flashes", &mut settings.flashes);
    let is_fullscreen = platform::is_fullscreen().unwrap_or(settings.fullscreen);
    let entry = ui.entry("Fullscreen", if is_fullscreen { "on" } else { "off" });
    if entry.is_chosen || entry.step != 0 {
        (settings.fullscreen, ui.settings_changed) = (!is_fullscreen, true);
        platform::set_fullscreen(settings.fullscreen);
    }
    if app.ui.button("Keys") {
        app.push(Screen::Keys);
    }
    if app.ui.back() {
        app.pop();
    }
}

fn slider(ui: &mut Ui, label: &str, value: &mut f32) {
    let entry =
        ui.entry(label, &if *value > 0.0 { format!("{}%", (*value * 100.0).round() as u32) } else { "none".into() });
    let bar = Rect::new(entry.rect.x + 140.0, entry.rect.center().y - 3.0, entry.rect.w - 214.0, 6.0);
    let tenths = (ui.dragged(bar, 12.0).unwrap_or(*value) * 10.0).round() + entry.step as f32;
    if entry.step != 0 || ui.dragged(bar, 12.0).is_some() {
        (*value, ui.settings_changed) = (tenths.clamp(0.0, 10.0) / 10.0, true);
    }
    ui.canvas.bar(bar, *value, crate::view::ink::TEAL);
}

pub fn keys(app: &mut App) {
    app.backdrop(0.6);
    let ui = &mut app.ui;
    if let Some(action) = app.rebinding {
        ui.panel("Press a key", 380.0, 1, 0.0);
        ui.status.extend([" for ", action.name()]);
        ui.canvas.text(
            &format!("for {}, or Esc to leave it", action.name()),
            ui.row.center(),
            crate::view::text::Pen::centre(crate::view::ink::LIGHT),
        );
        if let Some(key) = ui.controls.keys.pressed.first().cloned() {
            // A click that was meant for the menu must not take the trigger away.
            let is_refused = matches!(key.as_str(), "Escape" | "Unknown") || (key == "Click" && action != Action::Fire);
            if ui.controls.device == Device::Mouse && !is_refused {
                ui.controls.keys.bindings.bind(action, &key);
            }
            app.rebinding = None;
            ui.change_screen(action as usize);
        }
    } else {
        ui.panel("Keys", 420.0, Action::COUNT + 2, 0.0);
        for action in Action::all() {
            let keys: Vec<&str> = ui.controls.keys.bindings.keys(action).collect();
            let keys = if keys.is_empty() { "none".into() } else { keys.join(", ") };
            if ui.entry(&(action.name()[..1].to_ascii_uppercase() + &action.name()[1..]), &keys).is_chosen {
                app.rebinding = Some(action);
            }
        }
        if ui.button("Reset all") {
            ui.controls.keys.bindings = Bindings::default();
        }
        if ui.back() {
            app.pop();
        }
    }
    if app.library.settings.keys != app.ui.controls.keys.bindings.0 {
        app.library.settings.keys.clone_from(&app.ui.controls.keys.bindings.0);
        app.library.save_settings();
    }
}

//! Settings, and the rebinding of keys.

use macroquad::{input::KeyCode, math::Rect};

use super::{
    go::{Go, Next},
    ui::Ui,
};
use crate::{
    controls::{Action, Bindings, Device, Key},
    files::settings::Settings,
    game::collection::Collection,
    platform,
    view::{ink, text::Pen},
};

pub fn settings(ui: &mut Ui, settings: &mut Settings) -> Next {
    ui.panel("Settings", 420.0, 8, 0.0);
    slider(ui, "Volume", &mut settings.volume);
    slider(ui, "Music", &mut settings.music);
    slider(ui, "Shake", &mut settings.shake);
    slider(ui, "Lean", &mut settings.lean);
    slider(ui, "Flashes", &mut settings.flashes);
    let is_fullscreen = platform::is_fullscreen().unwrap_or(settings.fullscreen);
    let entry = ui.entry("Fullscreen", if is_fullscreen { "on" } else { "off" });
    if entry.is_chosen || entry.step != 0 {
        settings.fullscreen = !is_fullscreen;
        platform::set_fullscreen(settings.fullscreen);
    }
    let next = ui.button("Keys").then_some(Go::Keys);
    next.or(ui.back().then_some(Go::Back))
}

fn slider(ui: &mut Ui, label: &str, value: &mut f32) {
    let entry =
        ui.entry(label, &if *value > 0.0 { format!("{}%", (*value * 100.0).round() as u32) } else { "none".into() });
    let bar = Rect::new(entry.rect.x + 140.0, entry.rect.center().y - 3.0, entry.rect.w - 214.0, 6.0);
    let tenths = (ui.dragged(bar, 12.0).unwrap_or(*value) * 10.0).round() + entry.step as f32;
    if entry.step != 0 || ui.dragged(bar, 12.0).is_some() {
        *value = tenths.clamp(0.0, 10.0) / 10.0;
    }
    ui.canvas.bar(bar, *value, ink::TEAL);
}

pub fn keys(ui: &mut Ui, collection: &mut Collection) -> Next {
    let mut next = None;
    ui.panel("Keys", 420.0, Action::ALL.len() + 2, 0.0);
    for action in Action::ALL {
        let keys = ui.controls.keys.bindings.key_names(action);
        let keys = if keys.is_empty() { "none".into() } else { keys.join(", ") };
        let (initial, rest) = action.name().split_at(1);
        if ui.entry(&(initial.to_ascii_uppercase() + rest), &keys).is_chosen {
            next = Some(Go::Rebind(action));
        }
    }
    if ui.button("Reset all") {
        ui.controls.keys.bindings = Bindings::default();
        save_bindings(ui, collection);
    }
    next.or(ui.back().then_some(Go::Back))
}

pub fn rebind(ui: &mut Ui, collection: &mut Collection, action: Action) -> Next {
    ui.panel("Press a key", 380.0, 1, 0.0);
    ui.status.extend([" for ", action.name()]);
    let words = format!("for {}, or Esc to leave it", action.name());
    ui.canvas.text(&words, ui.row.center(), Pen::centre(ink::LIGHT));

    let key = *ui.controls.keys.pressed.first()?;
    // A click that was meant for the menu must not take the trigger away.
    let is_refused = key == Key::Board(KeyCode::Escape) || (key == Key::Click && action != Action::Fire);
    if ui.controls.device == Device::Mouse && key.can_be_bound() && !is_refused {
        ui.controls.keys.bindings.bind(action, key);
        save_bindings(ui, collection);
    }
    Some(Go::Back)
}

fn save_bindings(ui: &Ui, collection: &mut Collection) {
    collection.settings.keys.clone_from(&ui.controls.keys.bindings.0);
    collection.save_settings();
}

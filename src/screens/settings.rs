//! Settings, and the rebinding of keys.

use macroquad::input::KeyCode;

use super::{Go, Next, Screen, go_to, ui::Ui};
use crate::{
    controls::{Action, Bindings, Device, Key},
    formats::settings::Settings,
    platform,
    play::Game,
    save::Collection,
    view::{
        ink,
        text::{Pen, SMALL},
    },
};

pub fn settings(ui: &mut Ui, settings: &mut Settings) -> Next {
    ui.panel("Settings", 380.0, 0.0);
    slider(ui, "Volume", &mut settings.volume);
    slider(ui, "Music", &mut settings.music);
    slider(ui, "Shake", &mut settings.shake);
    slider(ui, "Lean", &mut settings.lean);
    slider(ui, "Flashes", &mut settings.flashes);
    if platform::has_fullscreen() {
        let is_fullscreen = platform::is_fullscreen().unwrap_or(settings.fullscreen);
        let entry = ui.entry("Fullscreen", if is_fullscreen { "on" } else { "off" });
        if entry.is_chosen || entry.step != 0 {
            settings.fullscreen = !is_fullscreen;
            platform::set_fullscreen(settings.fullscreen);
        }
    }
    let next = if ui.button("Keys") { go_to(Screen::Keys) } else { None };
    ui.back_or(next)
}

fn slider(ui: &mut Ui, label: &str, value: &mut f32) {
    let words = if *value > 0.0 { format!("{}%", (*value * 100.0).round() as u32) } else { "none".into() };
    if let Some(share) = ui.slider(label, &words, *value, 10.0) {
        *value = (share * 10.0).round() / 10.0;
    }
}

pub fn keys(ui: &mut Ui, collection: &mut Collection) -> Next {
    let mut next = None;
    ui.panel("Keys", 420.0, 0.0);
    for action in Action::ALL {
        let keys = ui.controls.keys.bindings.key_names(action);
        let keys = if keys.is_empty() { "none".into() } else { keys.join(", ") };
        let (initial, rest) = action.name().split_at(1);
        if ui.entry(&(initial.to_ascii_uppercase() + rest), &keys).is_chosen {
            next = go_to(Screen::Rebind(action));
        }
    }
    if ui.button("Reset all") {
        ui.controls.keys.bindings = Bindings::default();
        save_bindings(ui, collection);
    }
    ui.back_or(next)
}

pub fn rebind(ui: &mut Ui, collection: &mut Collection, action: Action) -> Next {
    let device = ui.controls.device;
    let how_to_cancel = match device {
        Device::Mouse => "Esc cancels",
        Device::Pad => "B cancels",
        Device::Touch => "Tap anywhere to cancel",
    };
    let figure = ui.panel("Press a key", 380.0, 50.0);
    ui.status = "Keys".into();
    let words = format!("for {}, on the keyboard or mouse. {how_to_cancel}.", action.name());
    ui.paragraph(&words, figure, Pen::centre(ink::LIGHT).sized(SMALL));
    ui.status.extend([" for ", action.name(), ", ", how_to_cancel]);

    let key = *ui.controls.keys.pressed.first()?;
    // A click that was meant for the menu must not take the trigger away.
    let cancels = key == Key::Board(KeyCode::Escape) || (key == Key::Click && action != Action::Fire);
    if device == Device::Mouse && key.can_be_bound() && !cancels {
        let name = key.name();
        match ui.controls.keys.bindings.bind(action, key) {
            Ok(None) => {}
            Ok(Some(loser)) => collection.tell(&format!("{name} is no longer a key for {}.", loser.name())),
            Err(owner) => {
                collection.tell(&format!("{name} is the only key for {}. Give that another first.", owner.name()));
            }
        }
        save_bindings(ui, collection);
    }
    Some(Go::Back)
}

pub fn warn_of_keyless(ui: &Ui, game: &mut Game) {
    for action in ui.controls.keys.bindings.keyless() {
        game.tell(&format!("There is no key for {}. Choose one in Settings, Keys.", action.name()));
    }
}

fn save_bindings(ui: &Ui, collection: &mut Collection) {
    collection.settings_mut().keys.clone_from(&ui.controls.keys.bindings.0);
    collection.save_settings();
}

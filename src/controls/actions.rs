//! What keys do, and which keys do it.

use super::Device;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Fire,
    Dash,
    Record,
    Replay,
    Restart,
    Overlay,
    Pause,
}

/// Each action with its name in settings and hints, its keys, and its buttons on a gamepad and on a touch screen.
/// Hints show the first of each. X11 names keys by layout, so Z and Q are there for AZERTY.
const DEFAULTS: [(Action, &str, &str, &str, &str); 11] = [
    (Action::Up, "up", "W Up Z", "PadUp", ""),
    (Action::Left, "left", "A Left Q", "PadLeft", ""),
    (Action::Down, "down", "S Down", "PadDown", ""),
    (Action::Right, "right", "D Right", "PadRight", ""),
    (Action::Fire, "fire", "Click", "PadRT PadRB", ""),
    (Action::Dash, "dash", "Space RightClick", "PadLT PadLB PadA", "TapDASH"),
    (Action::Record, "record", "F2 G", "PadX", "TapREC"),
    (Action::Replay, "replay", "R", "PadY", ""),
    (Action::Restart, "restart", "Backspace", "PadBack", ""),
    (Action::Overlay, "overlay", "F1 Tab", "PadR3", ""),
    (Action::Pause, "pause", "Escape P", "PadStart", "TapII"),
];

const _: () = {
    let mut index = 0;
    while index < DEFAULTS.len() {
        assert!(DEFAULTS[index].0 as usize == index, "DEFAULTS goes in the order of `Action`");
        index += 1;
    }
};

impl Action {
    pub const COUNT: usize = DEFAULTS.len();

    pub fn all() -> impl Iterator<Item = Action> {
        DEFAULTS.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        DEFAULTS[self as usize].1
    }
}

/// The player's changes, as in `Settings::keys`: an action's name, and the key that replaces its first.
#[derive(Clone, Debug, Default)]
pub struct Bindings(pub Vec<(String, String)>);

impl Bindings {
    /// An action's keys on the keyboard and mouse. A key that was given to another action has left this one.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = &str> {
        let chosen = self.0.iter().find(|(name, _)| name == action.name()).map(|(_, key)| key.as_str());
        let defaults = DEFAULTS[action as usize].2.split(' ').skip(chosen.is_some().into());
        chosen.into_iter().chain(defaults.filter(|key| self.0.iter().all(|(_, taken)| taken != key)))
    }

    pub fn does(&self, key: &str, action: Action) -> bool {
        let (.., pad, touch) = DEFAULTS[action as usize];
        self.keys(action).chain(pad.split(' ')).any(|own| own == key) || touch == key
    }

    pub fn bind(&mut self, action: Action, key: &str) {
        self.0.retain(|(name, taken)| name != action.name() && taken != key);
        self.0.push((action.name().into(), key.into()));
    }

    pub fn label(&self, name: &str, device: Device) -> Option<String> {
        if name == "move" {
            let keys: Vec<String> =
                Action::all().take(4).filter_map(|action| self.label(action.name(), device)).collect();
            let joint = if keys.iter().all(|key| key.len() == 1) { "" } else { " " };
            return Some(if device == Device::Mouse {
                keys.join(joint) + if self.0.is_empty() { "/arrows" } else { "" }
            } else {
                "Left stick".into()
            });
        }
        let &(action, _, _, pad, touch) = DEFAULTS.iter().find(|row| row.1 == name)?;
        let key = match device {
            Device::Mouse => self.keys(action).next().unwrap_or("none"),
            Device::Pad => &pad.split(' ').next()?["Pad".len()..],
            Device::Touch if action == Action::Fire => "Right stick",
            Device::Touch => {
                touch.strip_prefix("Tap").unwrap_or(if action == Action::Restart { "II, Restart" } else { "II" })
            }
        };
        Some(if key == "Escape" { "Esc" } else { key.strip_prefix("Key").unwrap_or(key) }.into())
    }
}

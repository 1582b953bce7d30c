//! The player's preferences. None of them reaches the world.

use super::{
    Fault,
    json::{self, Document, Parsed, Record, SETTINGS, Value},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Each from 0 (none) to 1.
    pub volume: f32,
    pub music: f32,
    pub shake: f32,
    pub lean: f32,
    pub flashes: f32,
    pub fullscreen: bool,
    /// The name of each rebound action, with the name of its key.
    pub keys: Vec<(String, String)>,
    /// When each setting that the player has changed was last changed, in milliseconds since 1970. A setting goes by
    /// its name in the file, and a key by its action's.
    pub changed: Vec<(String, u64)>,
}

const LEVELS: [&str; 5] = ["volume", "music", "shake", "lean", "flashes"];
const FULLSCREEN: &str = "fullscreen";

impl Settings {
    pub fn new(reduced_motion: bool) -> Settings {
        let motion = if reduced_motion { 0.0 } else { 1.0 };
        Settings {
            volume: 0.7,
            music: 0.5,
            shake: motion,
            lean: motion,
            flashes: motion,
            fullscreen: false,
            keys: Vec::new(),
            changed: Vec::new(),
        }
    }

    /// In the order of `LEVELS`.
    fn levels(&self) -> [f32; 5] {
        [self.volume, self.music, self.shake, self.lean, self.flashes]
    }

    fn key(&self, action: &str) -> Option<&String> {
        self.keys.iter().find(|(other, _)| other == action).map(|(_, key)| key)
    }

    /// The names of the settings in which the two differ.
    pub fn differences(&self, other: &Settings) -> Vec<String> {
        let mut names = Vec::new();
        for (index, name) in LEVELS.into_iter().enumerate() {
            if self.levels()[index] != other.levels()[index] {
                names.push(name.into());
            }
        }
        if self.fullscreen != other.fullscreen {
            names.push(FULLSCREEN.into());
        }
        for (action, _) in self.keys.iter().chain(&other.keys) {
            if self.key(action) != other.key(action) && !names.contains(action) {
                names.push(action.clone());
            }
        }
        names
    }

    fn levels_mut(&mut self) -> [&mut f32; 5] {
        [&mut self.volume, &mut self.music, &mut self.shake, &mut self.lean, &mut self.flashes]
    }

    fn copy(&mut self, name: &str, from: &Settings) {
        if let Some(index) = LEVELS.iter().position(|level| *level == name) {
            *self.levels_mut()[index] = from.levels()[index];
        } else if name == FULLSCREEN {
            self.fullscreen = from.fullscreen;
        } else {
            let key = from.key(name);
            self.keys.retain(|(action, taken)| action != name && Some(taken) != key);
            self.keys.extend(key.map(|key| (name.into(), key.clone())));
        }
    }

    /// 0 if it never was.
    pub fn changed_at(&self, name: &str) -> u64 {
        self.changed.iter().find(|(other, _)| other == name).map_or(0, |&(_, millis)| millis)
    }

    pub fn set_changed_at(&mut self, name: &str, millis: u64) {
        self.changed.retain(|(other, _)| other != name);
        self.changed.push((name.into(), millis));
    }

    /// Renames the keys that version 1 bound, which are those with no time of change.
    pub fn migrate_keys(&mut self, position_of: impl Fn(&str) -> Option<String>) {
        for (action, key) in &mut self.keys {
            if self.changed.iter().all(|(name, _)| name != action)
                && let Some(position) = position_of(key)
            {
                *key = position;
            }
        }
    }

    /// Of each setting the later change stands, so two copies of the game can each change their own.
    pub fn merge(&mut self, other: &Settings) {
        for name in self.differences(other) {
            if other.changed_at(&name) >= self.changed_at(&name) {
                self.copy(&name, other);
            }
        }
        for (name, millis) in &other.changed {
            self.set_changed_at(name, self.changed_at(name).max(*millis));
        }
    }

    /// Takes from `other` each setting that is still as in `usual`, unless that would take a key from its action.
    pub fn fill_in(&mut self, other: &Settings, usual: &Settings) {
        let chosen = self.differences(usual);
        // A level that the other side never touched says nothing: it may be only what is usual over there.
        for name in other.differences(&Settings::new(false)) {
            let is_key_taken = self.keys.iter().any(|(_, key)| Some(key) == other.key(&name));
            if !chosen.contains(&name) && !is_key_taken {
                self.copy(&name, other);
            }
        }
    }
}

pub fn write(settings: &Settings) -> String {
    let mut file = Record::default();
    for (name, level) in LEVELS.into_iter().zip(settings.levels()) {
        // Steps of a tenth can add up to a hair over 1, which `read` would refuse.
        file.set(name, Value::of_number(level.clamp(0.0, 1.0)));
    }
    file.set(FULLSCREEN, Value::of_flag(settings.fullscreen));
    let keys = settings.keys.iter().map(|(action, key)| pair(["action", "key"], action, key));
    file.set_list("keys", keys.collect());
    let changed = settings.changed.iter().map(|(name, at)| pair(["setting", "at"], name, &at.to_string()));
    file.set_list("changed", changed.collect());
    json::write(&SETTINGS, &file)
}

fn pair(keys: [&str; 2], first: &str, second: &str) -> Record {
    let mut record = Record::default();
    record.set_text(keys[0], first);
    record.set_text(keys[1], second);
    record
}

pub fn read(bytes: &[u8]) -> Result<Settings, Fault> {
    let document = Document::open(bytes)?;
    document.require(&SETTINGS)?;
    document.read(parse)
}

/// One that is left out has its usual value, so a new setting needs no new version.
fn parse(text: &str) -> Parsed<Settings> {
    let file = Record::parse(text, &["keys", "changed"])?;
    let mut settings = Settings::new(false);
    for (name, level) in LEVELS.into_iter().zip(settings.levels_mut()) {
        if let Some(value) = file.get(name) {
            *level = value.real(0.0, 1.0)?;
        }
    }
    settings.fullscreen = file.get(FULLSCREEN).map_or(Ok(false), Value::flag)?;
    for binding in file.list("keys").unwrap_or_default() {
        settings.keys.push((binding.need("action")?.text()?.into(), binding.need("key")?.text()?.into()));
    }
    for change in file.list("changed").unwrap_or_default() {
        settings.changed.push((change.need("setting")?.text()?.into(), change.need("at")?.big()?));
    }
    Ok(settings)
}

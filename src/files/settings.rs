//! The player's preferences. None of them reaches the world.

use nanoserde::{DeJson, SerJson};

use super::{
    Fault,
    json::{self, Document, Lines, Parsed, SETTINGS, Value},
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

    fn copy(&mut self, name: &str, from: &Settings) {
        match name {
            "volume" => self.volume = from.volume,
            "music" => self.music = from.music,
            "shake" => self.shake = from.shake,
            "lean" => self.lean = from.lean,
            "flashes" => self.flashes = from.flashes,
            FULLSCREEN => self.fullscreen = from.fullscreen,
            action => {
                let key = from.key(action);
                self.keys.retain(|(other, taken)| other != action && Some(taken) != key);
                self.keys.extend(key.map(|key| (action.into(), key.clone())));
            }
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

/// One that is left out has its usual value, so a new setting needs no new version.
#[derive(DeJson, SerJson)]
struct Fields {
    volume: Option<Value>,
    music: Option<Value>,
    shake: Option<Value>,
    lean: Option<Value>,
    flashes: Option<Value>,
    fullscreen: Option<Value>,
    keys: Option<Lines<Binding>>,
    changed: Option<Lines<Change>>,
}

#[derive(DeJson, SerJson)]
struct Change {
    setting: Value,
    at: Value,
}

#[derive(DeJson, SerJson)]
struct Binding {
    action: Value,
    key: Value,
}

pub fn write(settings: &Settings) -> String {
    // Steps of a tenth can add up to a hair over 1, which `read` would refuse.
    let level = |level: f32| Some(Value::of_number(level.clamp(0.0, 1.0)));
    let bind = |(action, key): &(String, String)| Binding { action: Value::of_text(action), key: Value::of_text(key) };
    let change =
        |(name, at): &(String, u64)| Change { setting: Value::of_text(name), at: Value::of_text(&at.to_string()) };
    let fields = Fields {
        volume: level(settings.volume),
        music: level(settings.music),
        shake: level(settings.shake),
        lean: level(settings.lean),
        flashes: level(settings.flashes),
        fullscreen: Some(Value::of_flag(settings.fullscreen)),
        keys: Lines::of(settings.keys.iter().map(bind)).if_any(),
        changed: Lines::of(settings.changed.iter().map(change)).if_any(),
    };
    json::write(&SETTINGS, &fields)
}

pub fn read(bytes: &[u8]) -> Result<Settings, Fault> {
    let document = Document::open(bytes)?;
    document.require(&SETTINGS)?;
    document.read(parse)
}

fn parse(text: &str) -> Parsed<Settings> {
    let fields = Fields::deserialize_json(text)?;
    let usual = Settings::new(false);
    let level = |value: &Option<Value>, usual| value.as_ref().map_or(Ok(usual), |value| value.real(0.0, 1.0));
    let mut keys = Vec::new();
    for Binding { action, key } in fields.keys.iter().flat_map(|keys| &keys.items) {
        keys.push((action.text()?.into(), key.text()?.into()));
    }
    let mut changed = Vec::new();
    for Change { setting, at } in fields.changed.iter().flat_map(|changed| &changed.items) {
        changed.push((setting.text()?.into(), at.big()?));
    }
    Ok(Settings {
        volume: level(&fields.volume, usual.volume)?,
        music: level(&fields.music, usual.music)?,
        shake: level(&fields.shake, usual.shake)?,
        lean: level(&fields.lean, usual.lean)?,
        flashes: level(&fields.flashes, usual.flashes)?,
        fullscreen: fields.fullscreen.as_ref().map_or(Ok(usual.fullscreen), Value::flag)?,
        keys,
        changed,
    })
}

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
}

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
    let fields = Fields {
        volume: level(settings.volume),
        music: level(settings.music),
        shake: level(settings.shake),
        lean: level(settings.lean),
        flashes: level(settings.flashes),
        fullscreen: Some(Value::of_flag(settings.fullscreen)),
        keys: Lines::of(settings.keys.iter().map(bind)).if_any(),
    };
    json::write(&SETTINGS, &fields)
}

pub fn read(bytes: &[u8]) -> Result<Settings, Fault> {
    let document = Document::open(bytes)?;
    document.require(&SETTINGS)?;
    document.read(parse)
}

fn parse(text: &str) -> Parsed<Settings> {
    let (fields, usual) = (Fields::deserialize_json(text)?, Settings::new(false));
    let level = |value: &Option<Value>, usual| value.as_ref().map_or(Ok(usual), |value| value.real(0.0, 1.0));
    let mut keys = Vec::new();
    for Binding { action, key } in fields.keys.iter().flat_map(|keys| &keys.items) {
        keys.push((action.text()?.into(), key.text()?.into()));
    }
    Ok(Settings {
        volume: level(&fields.volume, usual.volume)?,
        music: level(&fields.music, usual.music)?,
        shake: level(&fields.shake, usual.shake)?,
        lean: level(&fields.lean, usual.lean)?,
        flashes: level(&fields.flashes, usual.flashes)?,
        fullscreen: fields.fullscreen.as_ref().map_or(Ok(usual.fullscreen), Value::flag)?,
        keys,
    })
}

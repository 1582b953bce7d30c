//! `*.ghost.json`: a short header, then one frame a line.

use std::{str::Chars, sync::Arc};

use macroquad::math::vec2;
use nanoserde::{DeJson, DeJsonState, SerJson, SerJsonState};

use super::{
    Fault,
    json::{self, Document, GHOST, Lines, Parsed, Value},
};
use crate::sim::{
    TICKS_A_SECOND,
    ghost::{Frame, Pose, Take},
    input::Input,
    weapon::Weapon,
};

/// An hour.
pub const MAX_FRAMES: usize = 3600 * TICKS_A_SECOND as usize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GhostFile {
    pub take: Arc<Take>,
    /// The name of the room that it was recorded in. Empty for a GameMaker ghost.
    pub room: String,
    /// That room's `Room::layout` at the time, or 0 if it is not known.
    pub layout: u64,
    /// Cut short by death or quitting, so it starts on the bench.
    pub unfinished: bool,
}

/// A ghost inside a replay has only the last three.
#[derive(DeJson, SerJson)]
struct Fields {
    room: Option<Value>,
    layout: Option<Value>,
    unfinished: Option<Value>,
    harmless: Option<Value>,
    anchor: Option<Value>,
    frames: Lines<Frame>,
}

pub fn write(ghost: &GhostFile) -> String {
    let fields = Fields {
        room: Some(Value::of_text(&ghost.room)),
        layout: Some(Value::of_hash(ghost.layout)),
        unfinished: ghost.unfinished.then(|| Value::of_flag(true)),
        ..Fields::of(&ghost.take)
    };
    json::write(&GHOST, &fields)
}

pub(super) fn read(document: &Document) -> Result<GhostFile, Fault> {
    document.require(&GHOST)?;
    document.read(|text| {
        let fields = Fields::deserialize_json(text)?;
        Ok(GhostFile {
            room: fields.room.as_ref().map_or(Ok(""), Value::text)?.into(),
            layout: fields.layout.as_ref().map_or(Ok(0), Value::hash)?,
            unfinished: fields.unfinished.as_ref().map_or(Ok(false), Value::flag)?,
            take: Arc::new(fields.take()?),
        })
    })
}

impl Fields {
    fn of(take: &Take) -> Fields {
        Fields {
            room: None,
            layout: None,
            unfinished: None,
            harmless: take.harmless.then(|| Value::of_flag(true)),
            anchor: Some(Value::of_number(take.anchor)),
            frames: Lines::of(take.frames.clone()),
        }
    }

    fn take(self) -> Parsed<Take> {
        check_length(self.frames.items.len(), self.frames.place)?;
        Ok(Take {
            anchor: self.anchor.map_or(Ok(0), |anchor| anchor.count(u32::MAX))?,
            harmless: self.harmless.as_ref().map_or(Ok(false), Value::flag)?,
            frames: self.frames.items,
        })
    }
}

pub(super) fn check_length(frames: usize, place: json::Place) -> Parsed<()> {
    match frames {
        0 => Err(place.fault("a ghost needs at least one frame")),
        1..=MAX_FRAMES => Ok(()),
        _ => Err(place.fault(&format!("over the limit of an hour ({MAX_FRAMES} frames)"))),
    }
}

impl SerJson for Take {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        Fields::of(self).ser_json(d, s);
    }
}

impl DeJson for Take {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Take> {
        Fields::de_json(s, i)?.take()
    }
}

impl SerJson for Frame {
    fn ser_json(&self, _: usize, s: &mut SerJsonState) {
        // The weapon and the shot share a digit, which keeps the longest line within 32 bytes.
        let (aim, gun) = (self.aim_offset(), self.weapon as u8 * 2 + u8::from(self.shot));
        let numbers = [self.at.x, self.at.y, aim.x, aim.y, (self.pose as u8).into(), self.image.into(), gun.into()];
        json::write_numbers(&numbers, s);
    }
}

impl DeJson for Frame {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Frame> {
        let mut values: [Value; 7] = Default::default();
        json::row(s, i, &mut values, 7, "a frame: [x, y, aim x, aim y, pose, image, gun]")?;
        let [x, y, aim_x, aim_y, pose, image, gun] = &values;
        let gun = gun.count(Weapon::ALL.len() as u32 * 2 - 1)? as usize;
        Ok(Frame {
            at: vec2(x.coordinate()?, y.coordinate()?),
            aim: aim(aim_x, aim_y)?,
            pose: Pose::ALL[pose.count(Pose::ALL.len() as u32 - 1)? as usize],
            image: image.count(u8::MAX.into())? as u8,
            weapon: Weapon::ALL[gun / 2],
            shot: gun % 2 == 1,
        })
    }
}

pub(super) fn aim(x: &Value, y: &Value) -> Parsed<[i16; 2]> {
    let reach = i64::from(Input::REACH);
    Ok([x.whole(-reach, reach)? as i16, y.whole(-reach, reach)? as i16])
}

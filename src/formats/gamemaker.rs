//! Ghosts from the common GameMaker recorder: `{"root": [{"x", "y", "xscale", "sprite", "image"}, ..]}`.
//!
//! `sprite` and `image` number another game's art, so they are passed over, and the pose follows from the movement.

use std::{str::Chars, sync::Arc};

use macroquad::math::{Vec2, vec2};
use nanoserde::{DeJson, DeJsonState};

use super::{
    Fault,
    ghost::{GhostFile, check_length},
    json::{Document, Lines, Parsed, Value},
};
use crate::sim::ghost::{Frame, Pose, Take};

/// How far ahead of itself, in pixels, such a ghost aims.
const AIM: i16 = 64;

#[derive(DeJson)]
struct Fields {
    root: Lines<Step>,
}

#[derive(DeJson)]
struct StepFields {
    x: Value,
    y: Value,
    xscale: Option<Value>,
}

struct Step {
    at: Vec2,
    xscale: Option<f32>,
}

impl DeJson for Step {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Step> {
        let StepFields { x, y, xscale } = StepFields::de_json(s, i)?;
        let at = vec2(x.coordinate()?, y.coordinate()?);
        Ok(Step { at, xscale: xscale.as_ref().map(Value::coordinate).transpose()? })
    }
}

pub fn read(document: &Document) -> Result<GhostFile, Fault> {
    let steps = document.read(|text| {
        let steps = Fields::deserialize_json(text)?.root;
        check_length(steps.items.len(), steps.place).map(|()| steps.items)
    })?;
    let mut frame = Frame { at: steps[0].at, aim: [AIM, 0], ..Frame::default() };
    let mut frames = Vec::with_capacity(steps.len());
    for (step, tick) in steps.iter().zip(0..) {
        let side = step.xscale.unwrap_or(step.at.x - frame.at.x);
        if side != 0.0 {
            frame.aim[0] = if side < 0.0 { -AIM } else { AIM };
        }
        frame.pose = if step.at == frame.at { Pose::Idle } else { Pose::Run };
        (frame.at, frame.image) = (step.at, frame.pose.image(tick));
        frames.push(frame);
    }
    Ok(GhostFile { take: Arc::new(Take { frames, anchor: 0, harmless: true }), ..GhostFile::default() })
}

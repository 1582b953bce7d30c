//! A brought ghost in a link: every place, pose and shot exactly.

use macroquad::math::Vec2;

use super::{
    aim::{self, LONG_WAIT, Moment},
    coder::{Coder, Topic},
};
use crate::{
    formats::ghost::MAX_FRAMES,
    sim::{
        ghost::{Frame, Pose, Take},
        weapon::Weapon,
    },
};

/// As far from the origin as a file may put anything, in pixels.
const FURTHEST: f32 = 1e6;

pub fn take(coder: &mut Coder, given: &Take) -> Take {
    let anchor = coder.plain(given.anchor);
    let harmless = coder.plain(given.harmless.into()) == 1;
    let mut frames = Vec::new();
    let mut moments = Vec::new();
    let mut last = Frame::default();
    let mut steps = [[0; 3]; 2];
    let mut shot_at = 0;
    for tick in 0..coder.length(Topic::Length, &[], given.frames.len()) {
        let frame = given.frames.get(tick).copied().unwrap_or_default();
        let pose = coder.choice(Topic::Pose, &[last.pose as i32], frame.pose as usize, &Pose::ALL);
        let weapon = coder.choice(Topic::Weapon, &[last.weapon as i32], frame.weapon as usize, &Weapon::ALL);
        let shot = coder.flag(Topic::Shot, &[(tick - shot_at).min(LONG_WAIT) as i32], frame.shot);
        if shot {
            shot_at = tick;
        }
        let at = [0, 1].map(|axis| along(coder, frame.at[axis], last.at[axis], pose, &mut steps[axis]));
        last = Frame { at: at.into(), aim: [0, 0], pose, image: pose.image(tick as u32), weapon, shot };
        frames.push(last);
        // No run's buttons give these hints, so the two are learned apart.
        moments.push(Moment { aim: frame.aim, is_read: shot, hint: -1 - i32::from(shot) });
    }
    for (frame, aim) in frames.iter_mut().zip(aim::track(coder, &moments)) {
        frame.aim = aim;
    }
    coder.require((1..=MAX_FRAMES).contains(&frames.len()));
    Take { frames, anchor, harmless }
}

/// One coordinate, as a step like the last few. Only a ghost from elsewhere has fractions of a pixel.
fn along(coder: &mut Coder, given: f32, last: f32, pose: Pose, steps: &mut [i32; 3]) -> f32 {
    if coder.flag(Topic::Fraction, &[], given != given.round()) {
        return coder.real(given, -FURTHEST, FURTHEST);
    }
    let clues = [steps[0].wrapping_mul(4) | pose as i32, steps[1], steps[2]];
    let step = coder.signed(Topic::Step, &clues, given as i32 - last as i32);
    *steps = [step, steps[0], steps[1]];
    (last.trunc() + step as f32).clamp(-FURTHEST, FURTHEST)
}

pub fn point(coder: &mut Coder, given: Vec2) -> Vec2 {
    given.to_array().map(|along| coder.real(along, -FURTHEST, FURTHEST)).into()
}

//! One tick of the player's intent. It is all whole numbers, so live play consumes exactly what a replay stores.

use macroquad::math::{Vec2, vec2};

use super::maths::heading;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Only the direction counts: keys give -1, 0 or 1, a stick up to `Input::STICK`.
    pub walk: [i8; 2],
    /// The crosshair from the player, in world pixels, up to `Input::REACH` on each axis.
    pub aim: [i16; 2],
    pub fire: bool,
    pub dash: bool,
    /// A take starts or stops on the tick on which this becomes true.
    pub record: bool,
    /// Likewise: the take in progress, or else the newest ghost, is taken back.
    pub undo: bool,
}

impl Input {
    pub const STICK: i8 = 8;
    pub const REACH: i16 = 999;

    /// Rounds a direction to walk in, such as a stick's.
    pub fn round_walk(direction: Vec2) -> [i8; 2] {
        let longest = direction.abs().max_element().max(0.001);
        let walk = (direction / longest * f32::from(Input::STICK)).round().to_array().map(|n| n as i8);
        // The eight directions of the keys are written the short way.
        if walk.iter().all(|n| n % Input::STICK == 0) { walk.map(i8::signum) } else { walk }
    }

    /// Rounds an aim. One that is too long is shortened, not clipped, which would turn it.
    pub fn round_aim(aim: Vec2) -> [i16; 2] {
        let excess = (aim.abs().max_element() / f32::from(Input::REACH)).max(1.0);
        (aim / excess).round().to_array().map(|n| n as i16)
    }

    /// Of length 1 or 0, so diagonals are no faster.
    pub fn walk_direction(&self) -> Vec2 {
        heading(vec2(self.walk[0].into(), self.walk[1].into()), Vec2::ZERO)
    }

    pub fn aim_offset(&self) -> Vec2 {
        vec2(self.aim[0].into(), self.aim[1].into())
    }

    pub fn aim_direction(&self) -> Vec2 {
        heading(self.aim_offset(), Vec2::X)
    }
}

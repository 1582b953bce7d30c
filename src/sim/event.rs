//! What happened in a tick, for the camera, the sprites and the sound to make something of.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::{
    bullet::{Side, Weapon},
    enemy::{Kind, Transition},
    ghost::Take,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Fired {
        at: Vec2,
        direction: Vec2,
        weapon: Weapon,
        side: Side,
    },
    EnemyFired {
        at: Vec2,
        direction: Vec2,
    },
    HitWall {
        at: Vec2,
        direction: Vec2,
    },
    Blocked {
        at: Vec2,
        direction: Vec2,
    },
    Hit {
        at: Vec2,
        direction: Vec2,
    },
    Killed {
        at: Vec2,
        direction: Vec2,
        kind: Kind,
        side: Side,
    },
    Slashed {
        at: Vec2,
        direction: Vec2,
        radius: f32,
    },
    Spawned {
        at: Vec2,
    },
    Entered(Transition),
    Dashed,
    PickedUp,
    Hurt,
    Dazed {
        at: Vec2,
    },
    Switched {
        at: Vec2,
    },
    Door {
        channel: usize,
        open: bool,
    },
    Recording,
    /// `full`: the take stopped by itself, at the room's limit.
    Recorded {
        take: Arc<Take>,
        full: bool,
    },
    Benched(Arc<Take>),
    Wave(u32),
    GoalMet,
    Won,
    Died,
}

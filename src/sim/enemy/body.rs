//! An enemy is 40 bytes of plain data.

use macroquad::math::Vec2;

use super::state::State;
use crate::{sim::kind::Kind, states::Mind};

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was: Vec2,
    /// The direction in which it walks or attacks.
    pub facing: Vec2,
    pub id: u32,
    pub health: u16,
    pub since_hit: u16,
    /// 0 for the player, or 1 more than a ghost's place in `World::ghosts`.
    pub target: u16,
    pub mind: Mind<State>,
    pub kind: Kind,
    /// How far a boss has got.
    pub phase: u8,
}

impl Enemy {
    /// Its target's place in `World::ghosts`, if that is a ghost.
    #[inline]
    pub fn ghost(&self) -> Option<usize> {
        usize::from(self.target).checked_sub(1)
    }
}

/// What keeps an enemy from harm at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shield {
    None,
    /// Turns bullets that come from the side that it faces.
    Front,
    /// Bullets pass through it. A loop's strike doesn't.
    Mist,
    /// Turns every bullet, but not a strike.
    Shell,
    /// Nothing hurts it.
    Sealed,
}

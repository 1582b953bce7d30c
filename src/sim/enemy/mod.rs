//! What enemies do: a table for each kind, and the functions that the tables share. None of it can reach the world.
//!
//! Read `src/states.rs` for the technique, and then `slasher.rs`: one whole kind.

mod fighters;
pub mod rival;
mod scene;
mod slasher;
mod state;
mod tables;
mod warden;

use macroquad::math::Vec2;

pub(super) use rival::Puppets;
pub(super) use scene::{EnemyAction, Scene};
pub use state::{Cue, State};
pub use tables::Behaviour;

use super::kind::Kind;
use crate::states::Mind;

/// 40 bytes of plain data.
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

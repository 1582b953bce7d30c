//! Walking a loop, and judging whether it came out as meant.

use ghostloop::sim::{
    World,
    enemy::Shield,
    loops::Loop,
    maths::turned,
    room::{cell_of, centre_of},
};
use macroquad::math::Vec2;

/// How near to a corner, in pixels, counts as having been there.
const NEAR: f32 = 20.0;

/// What to do next.
pub enum Move {
    WalkTo(Vec2),
    PressRecord,
    PressUndo,
    Finished,
}

pub struct Ring {
    corners: Vec<Vec2>,
    /// The corner that it is making for. Past the last it goes to the first again.
    next: usize,
    has_begun: bool,
    /// The newest ghost before this take, by which it knows whether a take came of it.
    newest: Option<u64>,
}

impl Ring {
    pub fn through(corners: Vec<Vec2>) -> Ring {
        Ring { corners, next: 0, has_begun: false, newest: None }
    }

    /// As near to a circle as the floor allows, starting on the player's side.
    pub fn about(world: &World, centre: Vec2, radius: f32) -> Ring {
        let first = (world.player.at - centre).normalize_or(Vec2::X) * radius;
        let on_floor = |point: Vec2| {
            let floor = world.room.cells().filter(|&cell| !world.body_walls().blocks(cell)).map(centre_of);
            let is_clear = !world.body_walls().blocks(cell_of(point)) && !world.body_walls().touches(point, 8.0);
            if is_clear { point } else { floor.min_by_key(|at| at.distance(point) as u32).unwrap_or(centre) }
        };
        Ring::through((0..6).map(|sixth| on_floor(centre + turned(first, 60.0 * sixth as f32))).collect())
    }

    /// With `hurries`, it stops the take as soon as that would close the loop.
    pub fn next_move(&mut self, world: &World, hurries: bool) -> Move {
        let newest = world.ghosts.last().map(|ghost| ghost.id);
        let is_recording = world.recorder.is_on();
        if self.has_begun && !is_recording {
            let is_new = newest != self.newest;
            if is_new && self.is_as_meant(world) {
                return Move::Finished;
            }
            *self = Ring::through(self.corners.clone());
            return if is_new { Move::PressUndo } else { Move::WalkTo(self.corners[0]) };
        }
        if is_recording && !self.has_begun {
            self.has_begun = true;
            self.newest = newest;
            self.next = 1;
        }
        if hurries && self.next == self.corners.len() && world.trail.outline(&world.tuning.loops).is_some() {
            return Move::PressRecord;
        }
        let corner = self.corners[self.next % self.corners.len()];
        if world.player.at.distance(corner) > NEAR {
            return Move::WalkTo(corner);
        }
        if !is_recording || self.next == self.corners.len() {
            return Move::PressRecord;
        }
        self.next += 1;
        Move::WalkTo(self.corners[self.next % self.corners.len()])
    }

    /// A dodge can close a small loop too soon, or cut across what it was meant to go round.
    fn is_as_meant(&self, world: &World) -> bool {
        let meant = Loop::new(&self.corners, &world.room, &world.tuning.loops);
        let Some(made) = world.ghosts.last().and_then(|ghost| ghost.shape.as_ref()) else { return false };
        let mut shelled = world.enemies.iter().filter(|enemy| world.shield(enemy) == Shield::Shell);
        made.damper.is_none()
            && meant.switches.iter().all(|switch| made.switches.contains(switch))
            && shelled.all(|enemy| !meant.contains(enemy.at) || made.contains(enemy.at))
    }
}

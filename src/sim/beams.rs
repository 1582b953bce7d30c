//! Beams, which bar the player's way except in a body's shadow.

use macroquad::math::Vec2;

use super::{
    player::Player,
    room::{Room, TILE},
    tuning::Tuning,
};

/// How far from every beam the player must be for the place to count as a refuge.
const CLEARANCE: f32 = 1.25 * TILE;

#[derive(Clone, Debug, Default)]
pub struct Beams {
    /// For each of the room's beams, the ticks until it burns again.
    pub shaded: Vec<u16>,
}

impl Beams {
    pub fn new(room: &Room) -> Beams {
        Beams { shaded: vec![0; room.beams.len()] }
    }

    pub(super) fn shade(&mut self, room: &Room, tuning: &Tuning, bodies: impl Iterator<Item = Vec2> + Clone) {
        for (beam, ticks) in room.beams.iter().zip(&mut self.shaded) {
            // Only on its own side of the lens, or the player would shade a beam by walking up to it.
            let shades =
                |body: Vec2| beam.pilot.share(body) < 1.0 && beam.pilot.distance(body) <= tuning.room.shade_radius;
            *ticks = if bodies.clone().any(shades) { tuning.room.shade_ticks + 1 } else { ticks.saturating_sub(1) };
        }
    }

    /// A beam costs no heart, so no number of hearts gets the player through; nor does a dash. Returns whether one did
    /// throw the player back.
    pub(super) fn throw_back(&self, player: &mut Player, room: &Room, tuning: &Tuning) -> bool {
        let mut is_clear = true;
        for (beam, &shaded) in room.beams.iter().zip(&self.shaded) {
            let distance = beam.burn.distance(player.at);
            if shaded == 0 && distance <= tuning.room.beam_radius + tuning.player.radius {
                player.at = player.refuge;
                player.was = player.refuge;
                player.legs.dash = 0;
                return true;
            }
            is_clear &= distance >= CLEARANCE;
        }
        if is_clear {
            player.refuge = player.at;
        }
        false
    }
}

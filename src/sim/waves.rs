//! Which wave it is, and who is still in the vents. `enemies.rs` lets them out.

use super::{
    kind::MAX_ENEMIES,
    room::{Goal, Room, Wave},
};

#[derive(Clone, Debug, Default)]
pub struct Waves {
    /// How many have been announced.
    pub number: u32,
    /// Ticks since the last announcement.
    pub clock: u32,
    /// Those of the current wave that are still in the vents.
    pub waiting: Wave,
}

impl Waves {
    pub fn are_coming(&self) -> bool {
        self.waiting.iter().any(|&count| count > 0)
    }

    pub fn are_over(&self, room: &Room) -> bool {
        !self.are_coming() && self.number as usize >= room.waves.len() && room.goal != Goal::Endless
    }

    /// Calls the next wave. One past the room's list is its last again, `growth` times larger than the one before.
    pub(super) fn announce(&mut self, room: &Room, growth: f32) {
        let index = (self.number as usize).min(room.waves.len() - 1);
        let most = MAX_ENEMIES as f32;
        // Counted up, because `powi` may differ between platforms.
        let mut scale: f32 = 1.0;
        for _ in (index..self.number as usize).take(1000) {
            scale = (scale * growth).min(most);
        }
        let waiting = room.waves[index].map(|count| (count as f32 * scale).min(most) as u32);
        *self = Waves { number: self.number + 1, clock: 0, waiting };
    }
}

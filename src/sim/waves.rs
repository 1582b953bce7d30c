//! Enemies that come out of vents, wave after wave.

use super::{
    Event, World,
    enemy::{self, Kind, MAX_ENEMIES, State},
    room::{Goal, Room, TILE, Wave},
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
}

impl World {
    /// How many ghosts may act now. The squad grows with the waves of an endless room.
    pub fn ghost_limit(&self) -> usize {
        let earned = self.waves.number.saturating_sub(1) / u32::from(self.tuning.waves.waves_a_ghost.max(1));
        self.room.ghosts.max(1) + if self.room.goal == Goal::Endless { earned as usize } else { 0 }
    }
}

pub(super) fn release(world: &mut World) {
    if world.room.waves.is_empty() || world.room.vents.is_empty() {
        return;
    }
    world.waves.clock += 1;
    let overdue = world.room.wave_ticks > 0 && world.waves.clock >= world.room.wave_ticks;
    if !world.waves.are_coming() && !world.waves.are_over(&world.room) && (world.enemies.is_empty() || overdue) {
        announce(world);
    }

    let tuning = world.tuning.waves;
    let Some(elapsed) = world.waves.clock.checked_sub(tuning.warning_ticks.into()) else { return };
    let ticks_left = u32::from(tuning.spawn_ticks).saturating_sub(elapsed).max(1);
    for kind in Kind::ALL {
        let waiting = world.waves.waiting[kind as usize];
        if waiting == 0 {
            continue;
        }
        // The remainder comes out by chance, which spreads a small wave over the time as well.
        let count = (waiting + world.rng.below(ticks_left as usize) as u32) / ticks_left;
        world.waves.waiting[kind as usize] -= count;
        for _ in 0..count {
            let vent = world.room.vents[world.rng.below(world.room.vents.len())];
            let at = vent + world.rng.direction() * world.rng.between(0.0, TILE / 4.0);
            enemy::spawn(world, kind, at, State::Alert);
        }
    }
}

fn announce(world: &mut World) {
    let (listed, tuning) = (&world.room.waves, world.tuning.waves);
    let index = (world.waves.number as usize).min(listed.len() - 1);
    let most = MAX_ENEMIES as f32;
    // Counted up, because `powi` may differ between platforms.
    let scale =
        (index..world.waves.number as usize).take(1000).fold(1.0, |scale: f32, _| (scale * tuning.growth).min(most));
    let waiting = listed[index].map(|count| (count as f32 * scale).min(most) as u32);
    world.waves = Waves { number: world.waves.number + 1, clock: 0, waiting };
    if world.room.goal == Goal::Endless {
        world.player.health = world.player.health.saturating_add(tuning.heal).min(world.tuning.player.health);
    }
    world.events.push(Event::Wave(world.waves.number));
}

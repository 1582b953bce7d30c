//! Which wave it is, and who is still in the vents.

use super::{
    enemies,
    enemy::State,
    event::Event,
    kind::{Kind, MAX_ENEMIES},
    room::{Goal, Room, TILE, Wave},
    world::World,
};

#[derive(Clone, Debug, Default)]
pub struct Waves {
    /// How many have been announced.
    pub number: u32,
    /// Ticks since the last announcement.
    pub ticks: u32,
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

/// Announces a wave when one is due, and lets its enemies out of the vents.
pub(super) fn update(world: &mut World) {
    if world.room.waves.is_empty() || world.room.vents.is_empty() {
        return;
    }
    world.waves.ticks += 1;
    let is_overdue = world.room.wave_ticks > 0 && world.waves.ticks >= world.room.wave_ticks;
    if !world.waves.are_coming() && !world.waves.are_over(&world.room) && (world.enemies.is_empty() || is_overdue) {
        announce(world);
    }
    if let Some(elapsed) = world.waves.ticks.checked_sub(world.tuning.waves.warning_ticks.into()) {
        release(world, elapsed);
    }
}

/// A wave past the room's list is its last again, `growth` times larger than the one before.
fn announce(world: &mut World) {
    let tuning = world.tuning.waves;
    let number = world.waves.number;
    let index = (number as usize).min(world.room.waves.len() - 1);
    let most = MAX_ENEMIES as f32;
    // Counted up, because `powi` may differ between platforms.
    let steps = (number as usize - index).min(1000);
    let mut scale: f32 = 1.0;
    for _ in 0..steps {
        scale = (scale * tuning.growth).min(most);
    }
    world.work += steps as u64;

    let waiting = world.room.waves[index].map(|count| (count as f32 * scale).min(most) as u32);
    world.waves = Waves { number: number + 1, ticks: 0, waiting };
    world.events.push(Event::Wave(number + 1));
    if world.room.goal == Goal::Endless {
        world.player.health = world.player.health.saturating_add(tuning.heal).min(world.tuning.player.health);
    }
}

fn release(world: &mut World, elapsed: u32) {
    let ticks_left = u32::from(world.tuning.waves.spawn_ticks).saturating_sub(elapsed).max(1);
    for kind in Kind::ALL {
        let waiting = world.waves.waiting[kind as usize];
        if waiting == 0 {
            continue;
        }
        // The remainder comes out by chance, which spreads a small wave over the time as well.
        let count = (waiting + world.rng.below(ticks_left as usize) as u32) / ticks_left;
        world.waves.waiting[kind as usize] -= count;
        world.work += 5 * u64::from(count);
        for _ in 0..count {
            let vent = world.room.vents[world.rng.below(world.room.vents.len())];
            let at = vent + world.rng.direction() * world.rng.between(0.0, TILE / 4.0);
            enemies::spawn(world, kind, at, State::Alert);
        }
    }
}

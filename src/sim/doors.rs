//! Works the switches, and the doors that they hold open.

use super::{
    event::Event,
    room::{Tile, Trigger},
    walls::Walls,
    world::World,
};

pub fn work(world: &mut World) {
    world.switches.loops.fill(0);
    for shape in world.ghosts.iter().filter_map(|ghost| ghost.shape.as_ref()) {
        for &index in &shape.switches {
            world.switches.loops[index] += 1;
        }
    }
    for index in 0..world.room.switches.len() {
        let switch = world.room.switches[index];
        let is_held = match switch.trigger {
            Trigger::Plate => world.bodies().any(|body| world.within_touch(body, switch.at)),
            // Lit from each strike to the next, so that a large loop holds a door as steadily as a small one.
            Trigger::Sensor | Trigger::Coil => world.switches.loops[index] >= 1,
            Trigger::TwinCoil => world.switches.loops[index] >= 2,
        };
        if is_held {
            hold(world, index, 1);
        }
        world.switches.held[index] = world.switches.held[index].saturating_sub(1);
    }
    world.work += (world.ghosts.len() * (world.room.switches.len() + world.room.beams.len()) / 4) as u64;

    for (channel, door) in Tile::DOORS.into_iter().enumerate() {
        work_door(world, channel, door);
    }
}

pub fn hold(world: &mut World, index: usize, ticks: u16) {
    let held = &mut world.switches.held[index];
    if *held == 0 {
        world.events.push(Event::Switched { at: world.room.switches[index].at });
    }
    // One more, because `work` counts down after this.
    *held = ticks + 1;
}

fn work_door(world: &mut World, channel: usize, door: Tile) {
    let mut own =
        world.room.switches.iter().zip(&world.switches.held).filter(|(it, _)| it.channel == channel).peekable();
    let is_held = own.peek().is_some() && own.all(|(_, &ticks)| ticks > 0);
    let linger = &mut world.switches.linger[channel];
    *linger = if is_held { world.tuning.room.door_ticks + 1 } else { linger.saturating_sub(1) };

    let is_wanted = *linger > 0;
    let was_open = world.switches.is_open(channel);
    let open = is_wanted || (was_open && !clear_doorway(world, door));
    if open != was_open {
        world.switches.shut ^= door as u8;
        // Switches may serve the goal alone, with no door to hear or to look at.
        if world.room.tiles.contains(&door) {
            world.events.push(Event::Door { channel, open });
        }
    }
}

/// A door never shuts on a body; ghosts have none. It waits for the player, but shoves enemies aside, or one wedged in
/// it would do a ghost's job. Returns whether the doorway is now empty.
fn clear_doorway(world: &mut World, door: Tile) -> bool {
    let doorway = Walls { room: &world.room, solid: door as u8 };
    if doorway.touches(world.player.at, world.tuning.player.radius) {
        return false;
    }
    let shut = Walls::for_bodies(&world.room, world.switches.shut | door as u8);
    let mut is_empty = true;
    for enemy in &mut world.enemies {
        let radius = world.tuning.stats(enemy.kind).radius;
        if doorway.touches(enemy.at, radius) {
            let aside = shut.nearest_clear(enemy.at, radius);
            is_empty &= aside.is_some();
            enemy.at = aside.unwrap_or(enemy.at);
        }
    }
    is_empty
}

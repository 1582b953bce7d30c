//! Plates and sensors, and the doors that they hold open.

use super::{
    Event, World,
    bullet::Line,
    room::{CHANNELS, Room, Tile},
    walls::Walls,
};

#[derive(Clone, Debug)]
pub struct Switches {
    /// For each of the room's switches, the ticks for which it stays held.
    pub held: Vec<u16>,
    /// For each channel, the ticks until its doors try to shut.
    pub linger: [u16; CHANNELS],
    /// The `Tile` bits of the doors that are shut.
    pub shut: u8,
}

impl Switches {
    pub fn new(room: &Room) -> Switches {
        let shut = Tile::DOORS.iter().map(|&door| door as u8).sum();
        Switches { held: vec![0; room.switches.len()], linger: [0; CHANNELS], shut }
    }

    pub fn all_held(&self) -> bool {
        self.held.iter().all(|&ticks| ticks > 0)
    }

    pub fn is_open(&self, channel: usize) -> bool {
        self.shut & Tile::DOORS[channel] as u8 == 0
    }
}

/// Lights the first sensor on a bullet's path, if there is one.
pub(super) fn shoot(world: &mut World, line: Line) -> bool {
    let tuning = world.tuning.room;
    let hit = world
        .room
        .switches
        .iter()
        .position(|it| it.sensor && line.nearest(it.at).distance(it.at) <= tuning.sensor_radius);
    hit.inspect(|&index| hold(world, index, tuning.sensor_ticks)).is_some()
}

fn hold(world: &mut World, index: usize, ticks: u16) {
    if world.switches.held[index] == 0 {
        world.events.push(Event::Switched { at: world.room.switches[index].at });
    }
    // One more, because `work` counts down after this.
    world.switches.held[index] = ticks + 1;
}

pub(super) fn work(world: &mut World) {
    for index in 0..world.room.switches.len() {
        let switch = world.room.switches[index];
        let mut bodies =
            world.ghosts.iter().filter(|ghost| ghost.acts()).map(|ghost| ghost.frame.at).chain([world.player.at]);
        if !switch.sensor && bodies.any(|body| world.within_touch(body, switch.at)) {
            hold(world, index, 1);
        }
        world.switches.held[index] = world.switches.held[index].saturating_sub(1);
    }

    for (channel, door) in Tile::DOORS.into_iter().enumerate() {
        let mut own =
            world.room.switches.iter().zip(&world.switches.held).filter(|(it, _)| it.channel == channel).peekable();
        let held = own.peek().is_some() && own.all(|(_, &ticks)| ticks > 0);
        let linger = &mut world.switches.linger[channel];
        *linger = if held { world.tuning.room.door_ticks + 1 } else { linger.saturating_sub(1) };

        let (wanted, was_open) = (*linger > 0, world.switches.is_open(channel));
        let open = wanted || (was_open && !clear_doorway(world, door));
        if open != was_open {
            world.switches.shut ^= door as u8;
            // Switches may serve the goal alone, with no door to hear or to look at.
            if world.room.tiles.contains(&door) {
                world.events.push(Event::Door { channel, open });
            }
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
    let shut = Walls { solid: doorway.solid | world.obstacles().solid, ..doorway };
    let mut empty = true;
    for enemy in &mut world.enemies {
        let radius = world.tuning.stats(enemy.kind).radius;
        if doorway.touches(enemy.at, radius) {
            let aside = shut.nearest_clear(enemy.at, radius);
            empty &= aside.is_some();
            enemy.at = aside.unwrap_or(enemy.at);
        }
    }
    empty
}

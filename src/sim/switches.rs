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
        let open = wanted || (was_open && is_in_doorway(world, door));
        if open != was_open {
            world.switches.shut ^= door as u8;
            world.events.push(Event::Door { channel, open });
        }
    }
}

/// A door never shuts on a body. Ghosts have none.
fn is_in_doorway(world: &World, door: Tile) -> bool {
    let doorway = Walls { room: &world.room, solid: door as u8 };
    doorway.touches(world.player.at, world.tuning.player.radius)
        || world.enemies.iter().any(|enemy| doorway.touches(enemy.at, world.tuning.stats(enemy.kind).radius))
}

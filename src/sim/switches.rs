//! Which switches are held and which doors are shut. `doors.rs` works them.

use super::room::{CHANNELS, Room, Tile};

#[derive(Clone, Debug)]
pub struct Switches {
    /// For each of the room's switches, the ticks for which it stays held.
    pub held: Vec<u16>,
    /// For each of them, how many loops go round it.
    pub loops: Vec<u16>,
    /// For each channel, the ticks until its doors try to shut.
    pub linger: [u16; CHANNELS],
    /// The `Tile` bits of the doors that are shut.
    pub shut: u8,
}

impl Switches {
    pub fn new(room: &Room) -> Switches {
        let shut = Tile::DOORS.iter().map(|&door| door as u8).sum();
        let zeros = vec![0; room.switches.len()];
        Switches { held: zeros.clone(), loops: zeros, linger: [0; CHANNELS], shut }
    }

    pub fn all_held(&self) -> bool {
        self.held.iter().all(|&ticks| ticks > 0)
    }

    pub fn is_open(&self, channel: usize) -> bool {
        self.shut & Tile::DOORS[channel] as u8 == 0
    }
}

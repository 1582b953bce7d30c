//! The rooms and recordings that are built into the binary.

use crate::sim::room::Room;

macro_rules! rooms {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../assets/rooms/", $name, ".room")))),*] };
}

/// The campaign in order, then the two rooms that are outside it.
const ROOMS: &[(&str, &str)] =
    &rooms!["hold", "crossfire", "decoy", "relay", "chord", "siege", "mirror", "warden", "swarm", "lab"];
pub const CAMPAIGN: [&str; 8] = ["hold", "crossfire", "decoy", "relay", "chord", "siege", "mirror", "warden"];

pub fn room(name: &str) -> Option<Room> {
    let (_, text) = ROOMS.iter().find(|room| room.0 == name)?;
    Some(super::room::read(name, text).expect("a shipped room is valid"))
}

/// The text of the scripted run that wins a room.
pub fn run(_room: &str) -> Option<&'static str> {
    None
}

/// The text of the harmless ghost that loops in a room.
pub fn ghost(_room: &str) -> Option<&'static str> {
    None
}

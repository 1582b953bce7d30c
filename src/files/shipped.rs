//! The rooms and recordings that are built into the binary.

use crate::sim::room::Room;

/// Pairs each name with the text of its file.
macro_rules! embed {
    ($folder:literal, $suffix:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../", $folder, $name, $suffix)))),*]
    };
}

pub const CAMPAIGN: [&str; 8] = ["hold", "crossfire", "decoy", "relay", "chord", "siege", "mirror", "warden"];
/// The campaign in order, then the two rooms that are outside it.
static ROOMS: &[(&str, &str)] = embed!("assets/rooms/", ".room":
    "hold", "crossfire", "decoy", "relay", "chord", "siege", "mirror", "warden", "swarm", "lab");
static RUNS: &[(&str, &str)] = embed!("ghosts/shipped/", ".replay.json":
    "hold", "crossfire", "decoy", "relay", "chord", "siege", "mirror", "warden");

pub fn room(name: &str) -> Option<Room> {
    let (_, text) = ROOMS.iter().find(|room| room.0 == name)?;
    Some(super::room::read(name, text).expect("a shipped room is valid"))
}

/// A room file may share a shipped room's name without being that room.
pub fn has(other: &Room) -> bool {
    room(&other.name).is_some_and(|room| room.text == other.text)
}

/// The text of the scripted run that wins a room. `cargo run --example ship` makes these, and the ghost below.
pub fn run(room: &str) -> Option<&'static str> {
    RUNS.iter().find(|run| run.0 == room).map(|run| run.1)
}

/// The text of the harmless ghost that loops in a room.
pub fn ghost(room: &str) -> Option<&'static str> {
    (room == "lab").then_some(include_str!("../../ghosts/shipped/lab.ghost.json"))
}

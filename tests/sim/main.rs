//! The rules, as scenes: a few lines of room, some input, and what must be true afterward.

mod camera;
mod doors;
mod ghosts;
mod kinds;
mod player;
mod rivals;
mod scene;
mod slasher;
mod warden;
mod waves;

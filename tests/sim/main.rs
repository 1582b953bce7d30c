//! The rules, as scenes: a few lines of room, some input, and what must be true afterward.

mod beams;
mod beat;
mod camera;
mod doors;
mod fairness;
mod ghosts;
mod kinds;
mod loops;
mod player;
mod rivals;
mod scene;
mod slasher;
mod takes;
mod warden;
mod waves;
mod work;

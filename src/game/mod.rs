//! The game without its window: a live run, the player's collection, medals, and what is saved when.
//!
//! Start at `session::Game`, which is all that a screen is given. Nothing here draws, reads a device or touches a file
//! except through a `Store`, so `cargo test` can play it.

pub mod advice;
pub mod bests;
pub mod campaign;
pub mod carry;
pub mod collection;
pub mod driver;
pub mod folder;
pub mod guide;
pub mod import;
pub mod live;
pub mod medal;
pub mod own_rooms;
mod parsed;
pub mod race;
pub mod rescue;
pub mod roster;
pub mod runs;
mod session;
pub mod sharing;
mod shelf;
pub mod shelved;
pub mod squad;
pub mod standing;
pub mod store;
pub mod summary;
pub mod tally;
mod twins;

pub use session::Game;

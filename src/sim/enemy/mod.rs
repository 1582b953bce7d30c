//! What enemies do: a table for each kind, and the functions that the tables share. None of it can reach the world.
//!
//! Read `src/states.rs` for the technique, and then `slasher.rs`: one whole kind.

mod body;
mod fighters;
mod puppets;
pub mod rival;
mod scene;
mod slasher;
mod state;
mod tables;
mod warden;

pub use body::{Enemy, Shield};
pub(super) use puppets::Puppets;
pub(super) use scene::{Deed, Scene};
pub use state::{Cue, State};

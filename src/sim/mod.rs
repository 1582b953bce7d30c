//! The whole game's rules. Nothing here has a window, a clock or a file, and floats meet only `+ - * /` and `sqrt`,
//! which give the same bits on every platform. So the same input always makes the same world.

pub mod bullet;
mod checksum;
pub mod crowd;
pub mod enemy;
mod event;
pub mod ghost;
pub mod input;
pub mod maths;
pub mod paths;
pub mod player;
pub mod room;
pub mod switches;
pub mod tuning;
pub mod walls;
pub mod waves;
mod world;

pub use event::Event;
pub use world::{Command, Outcome, Start, World};

pub const TICKS_A_SECOND: u32 = 60;

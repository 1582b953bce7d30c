//! What is on disk: the formats and their limits.
#![allow(clippy::question_mark, reason = "nanoserde's derive trips it on every optional field")]

mod compat;
pub mod date;
pub mod export;
mod fault;
mod gamemaker;
pub mod ghost;
mod json;
pub mod link;
pub mod names;
pub mod progress;
mod read;
pub mod replay;
pub mod room;
pub mod settings;
pub mod shipped;
pub mod text;
pub mod tuning;

pub use fault::{Fault, MAX_BYTES};
pub use ghost::GhostFile;
pub use read::{Recording, claims_to_be_replay, read_ghost, read_recording, read_replay, read_room, read_tuning};
pub use shipped::{file_room_name, is_shipped_name};

//! What a run achieved, and what is wrong with a room.

pub mod check;
pub mod reach;
pub mod stock;
pub mod take;

//! The campaign: every room can be won, in the way that it was meant to be and not by a cheaper one.

#[path = "../../tools/ship/bot/mod.rs"]
mod bot;
mod difficulty;
mod one_body;
mod shipped;
mod shots;
mod still;
mod still_player;

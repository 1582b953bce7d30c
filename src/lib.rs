//! Private: the library exists so that tests and tools can reach the game. Nothing in it is a stable interface.
#![doc(hidden)]

pub mod platform;
pub mod sound;

pub mod camera;
pub mod cli;
pub mod files;
pub mod replay;
pub mod sim;
pub mod view;

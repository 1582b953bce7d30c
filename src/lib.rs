//! Private: the library exists so that tests and tools can reach the game. Nothing in it is a stable interface.
#![doc(hidden)]

pub mod benchmark;
pub mod camera;
pub mod cli;
pub mod controls;
pub mod formats;
pub mod game;
pub mod ghost;
pub mod judge;
pub mod platform;
pub mod replay;
pub mod run;
pub mod screens;
pub mod sim;
pub mod sound;
pub mod states;
pub mod view;

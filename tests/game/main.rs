//! The game without its window, on a store in memory.

mod advice;
mod bests;
mod camera;
mod campaign;
mod export;
mod histories;
mod judge;
mod memory;
mod racing;
mod rooms;
mod runs;
mod saving;
mod scene;
mod sharing;
mod squad;
mod tries;

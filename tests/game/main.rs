//! The game without its window, on a store in memory.

mod advice;
mod bests;
mod camera;
mod campaign;
mod carry;
mod clock;
mod histories;
mod memory;
mod racing;
mod runs;
mod scene;
mod sharing;
mod squad;

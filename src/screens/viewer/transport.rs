//! The viewer's state, and what can be asked of it.

use super::{
    outlet::{self, Outlet},
    subject::Subject,
};
use crate::clock::Clock;

pub const SPEEDS: [(f64, &str); 8] =
    [(0.125, "1/8"), (0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (8.0, "8"), (16.0, "16")];
pub const REAL_TIME: usize = 3;
pub const BAR_HEIGHT: f32 = 66.0;

pub struct Viewer {
    pub(super) subject: Subject,
    pub(super) outlet: Outlet,
    pub(super) clock: Clock,
    /// A place in `SPEEDS`.
    pub(super) speed: usize,
    pub is_paused: bool,
    pub(super) is_scrubbing: bool,
}

impl Viewer {
    /// All that lies below the picture.
    pub(super) fn bar_height(&self) -> f32 {
        BAR_HEIGHT + if self.subject.seeker().is_some() { outlet::HEIGHT } else { 0.0 }
    }
}

/// What a key or the bar asks for.
#[derive(Clone, Copy)]
pub enum Order {
    TogglePause,
    Back,
    On,
    Slower,
    Faster,
    Seek(u32),
    TakeOver,
    Leave,
}

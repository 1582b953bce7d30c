//! The viewer's state, and what can be asked of it.

use super::{
    outlet::{Offer, Outlet, Terms},
    subject::Subject,
};
use crate::view::clock::Clock;

pub const SPEEDS: [(f64, &str); 8] =
    [(0.125, "1/8"), (0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (8.0, "8"), (16.0, "16")];
pub const REAL_TIME: usize = 3;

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
    /// None, for a ghost.
    pub(super) fn offers(&self) -> Vec<Terms> {
        self.subject.seeker().map_or(Vec::new(), |seeker| self.outlet.offers(&seeker.scout.replay))
    }
}

/// What a key or the bar asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    TogglePause,
    Back,
    On,
    Slower,
    Faster,
    Seek(u32),
    TakeOver,
    Leave,
    Accept(Offer),
}

//! Turns frames of any length into ticks of one length, and spreads long work over several frames.

use crate::{platform, sim::TICKS_A_SECOND};

/// A longer frame was a stall or a hidden tab, and the game does not try to catch up with it.
const LONGEST_FRAME: f64 = 0.1;
/// A frame stops ticking after this long, so a machine that is too slow plays slowly but still responds.
const TICKING_BUDGET: f64 = 0.012;
/// The time that a frame gives to work that can wait for the next.
const MOMENT: f64 = 0.004;

/// Calls `step` until it says that there is no more to do, or a moment has passed.
pub fn for_a_moment(mut step: impl FnMut() -> bool) {
    let deadline = platform::now() + MOMENT;
    while step() && platform::now() < deadline {}
}

#[derive(Default)]
pub struct Clock {
    /// Ticks that should run now, plus the part of the next one that has passed.
    owed: f64,
    /// What is left of a hit-stop.
    held_seconds: f64,
    /// When this frame must stop ticking. Its first tick sets it.
    deadline: Option<f64>,
}

impl Clock {
    /// Call once a frame, and then `tick` until it returns false. `speed` is 1 for real time.
    pub fn advance(&mut self, seconds: f64, speed: f64) {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME);
        let held = self.held_seconds.min(seconds);
        self.held_seconds -= held;
        self.owed += (seconds - held) * speed * f64::from(TICKS_A_SECOND);
        self.deadline = None;
    }

    /// Whether to run a tick now.
    pub fn tick(&mut self) -> bool {
        self.tick_at(platform::now())
    }

    /// The same as `tick`, with the time given, for tests.
    pub fn tick_at(&mut self, now: f64) -> bool {
        if self.owed < 1.0 {
            return false;
        }
        let deadline = *self.deadline.get_or_insert(now + TICKING_BUDGET);
        if now > deadline {
            // Drop the other ticks. Drawing the newest one, and not a blend, keeps the motion even.
            self.owed = 0.999;
            return false;
        }
        self.owed -= 1.0;
        true
    }

    /// Hit-stop: a short freeze after a hit. It stops the clock and not the world, so it has no effect on a replay.
    pub fn hold(&mut self, seconds: f32) {
        self.held_seconds = self.held_seconds.max(seconds.into());
    }

    /// How far to draw between the last two ticks.
    pub fn blend(&self) -> f32 {
        self.owed.min(1.0) as f32
    }
}

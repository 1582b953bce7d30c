//! What a run comes to when it is played again here. Nothing in it is taken from what its file claims.

use super::medal::Medal;
use crate::{
    judge::stock,
    run::Replay,
    sim::{Outcome, TICKS_A_SECOND},
};

pub struct Standing {
    pub time_ticks: u32,
    /// Only a stock run has one.
    pub medal: Medal,
    /// Why it is not stock, if it isn't.
    pub doubts: Vec<String>,
}

impl Standing {
    /// `outcome` and `time_ticks` are those of the world at the end of the rerun.
    pub fn of(replay: &Replay, outcome: Outcome, time_ticks: u32) -> Standing {
        let doubts = stock::doubts(replay);
        let has_earned_one = outcome == Outcome::Won && doubts.is_empty();
        let medal = if has_earned_one { Medal::of(&replay.start.room, time_ticks) } else { Medal::None };
        Standing { time_ticks, medal, doubts }
    }

    /// `stock`, or `not stock: ` and why.
    pub fn stock_in_words(&self) -> String {
        if self.doubts.is_empty() { "stock".into() } else { format!("not stock: {}", self.doubts.join("; ")) }
    }
}

/// Such as `19.5 s`.
pub fn seconds(ticks: u32) -> String {
    let tenths = ticks / (TICKS_A_SECOND / 10);
    format!("{}.{} s", tenths / 10, tenths % 10)
}

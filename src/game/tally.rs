//! What a run came to.

use super::{
    guide::clock,
    live::Live,
    medal::{Medal, as_shown},
};
use crate::{
    formats::progress::Best,
    sim::{Outcome, room::Goal},
};

pub struct Tally {
    pub outcome: Outcome,
    /// With the fee for brought ghosts, which is `fee_ticks`.
    pub ticks: u32,
    pub fee_ticks: u32,
    pub kills: u32,
    /// Whether it could earn a medal and set a best.
    pub counts: bool,
    pub medal: Medal,
    pub is_best: bool,
    /// The time or score that there was to beat.
    pub old_best: Option<Best>,
    /// How far a win's time is over the old best's, as the two are shown. Negative if it is under.
    pub ticks_over_best: Option<i64>,
    pub is_endless: bool,
}

impl Live {
    pub fn tally(&self) -> Tally {
        let world = &self.run.world;
        let ticks = clock(world);
        let has_won = world.outcome == Outcome::Won;
        let over = |best: &Best| i64::from(as_shown(ticks)) - i64::from(as_shown(best.ticks));
        Tally {
            outcome: world.outcome,
            ticks,
            fee_ticks: ticks - world.tick,
            kills: world.kills,
            counts: self.counts(),
            medal: if has_won && self.counts() { Medal::of(&world.room, ticks) } else { Medal::None },
            is_best: self.is_best,
            old_best: self.old_best.clone(),
            ticks_over_best: self.old_best.as_ref().filter(|_| has_won).map(over),
            is_endless: world.room.goal == Goal::Endless,
        }
    }
}

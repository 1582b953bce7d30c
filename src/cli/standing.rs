//! A run's time, its medal and whether it is stock, for `verify` and `inspect`. All three come from rerunning it.

use std::{
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

use nanoserde::SerJson;

use crate::{
    files::stock,
    game::medal::Medal,
    replay::{self, Replay, Verdict},
    sim::{Outcome, TICKS_A_SECOND, World},
};

pub struct Standing {
    time_ticks: u32,
    medal: Option<String>,
    doubts: Vec<String>,
}

/// A run that goes out of sync, or past the limit of work, has no standing. `each` sees the world after every tick.
pub fn rerun(replay: Replay, mut each: impl FnMut(&World)) -> Result<(Verdict, Option<Standing>), String> {
    let replay = Rc::new(replay);
    let mut done = 0;
    let mut time_ticks = None;
    let mut is_overworked = false;
    let rerun = || {
        replay::verify(replay.clone(), |world| {
            done = world.tick;
            time_ticks = Some(world.time_ticks());
            is_overworked = world.is_overworked();
            each(world);
        })
    };
    // A replay from a crash report is meant to crash again.
    let verdict = panic::catch_unwind(AssertUnwindSafe(rerun));
    let verdict = verdict.map_err(|_| format!("the game crashed after {done} ticks"))?;

    let time_ticks = time_ticks.unwrap_or_else(|| World::new(&replay.start).time_ticks());
    let doubts = stock::doubts(&replay);
    let medal = Medal::of(&replay.start.room, time_ticks);
    let has_medal = verdict.outcome == Outcome::Won && doubts.is_empty() && medal != Medal::None;
    let standing = Standing { time_ticks, medal: has_medal.then(|| medal.name().to_lowercase()), doubts };
    let was_played_out = verdict.first_bad_tick.is_none() && !is_overworked;
    Ok((verdict, was_played_out.then_some(standing)))
}

/// All that is wrong, in one line.
pub fn failures(verdict: &Verdict) -> String {
    let desync = verdict.first_bad_tick.map(|tick| format!("out of sync at tick {tick}"));
    verdict.unmet.iter().cloned().chain(desync).collect::<Vec<_>>().join("; ")
}

impl Standing {
    /// Such as `time 19.5 s, gold, stock`.
    pub fn in_words(&self) -> String {
        let tenths = u64::from(self.time_ticks) * 10 / u64::from(TICKS_A_SECOND);
        let medal = self.medal.as_deref().unwrap_or("no medal");
        let stock = match self.doubts.is_empty() {
            true => "stock".into(),
            false => format!("not stock: {}", self.doubts.join("; ")),
        };
        format!("time {}.{} s, {medal}, {stock}", tenths / 10, tenths % 10)
    }
}

/// A JSON object with the three keys added. They are null without a standing; a derive would leave them out.
pub fn add_keys(object: &str, standing: Option<&Standing>) -> String {
    let time = standing.map(|standing| standing.time_ticks).serialize_json();
    let medal = standing.and_then(|standing| standing.medal.clone()).serialize_json();
    let stock = standing.map(|standing| standing.doubts.is_empty()).serialize_json();
    let members = object.strip_suffix('}').unwrap_or(object);
    format!("{members},\"time_ticks\":{time},\"medal\":{medal},\"stock\":{stock}}}")
}

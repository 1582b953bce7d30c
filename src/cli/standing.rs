//! A run's time, its medal and whether it is stock, for `verify` and `inspect`. All three come from rerunning it.

use std::{
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

use nanoserde::SerJson;

use crate::{
    game::{
        medal::Medal,
        standing::{Standing, seconds},
    },
    run::{self, Replay, Verdict},
    sim::World,
};

/// A run that goes out of sync, or past the limit of work, has no standing. `each` sees the world after every tick.
pub fn rerun(replay: Replay, mut each: impl FnMut(&World)) -> Result<(Verdict, Option<Standing>), String> {
    let replay = Rc::new(replay);
    let mut done = 0;
    let mut time_ticks = None;
    let mut is_overworked = false;
    let rerun = || {
        run::verify(replay.clone(), |world| {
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
    let standing = Standing::of(&replay, verdict.outcome, time_ticks);
    let was_played_out = verdict.first_bad_tick.is_none() && !is_overworked;
    Ok((verdict, was_played_out.then_some(standing)))
}

/// All that is wrong, in one line.
pub fn failures(verdict: &Verdict) -> String {
    let desync = verdict.first_bad_tick.map(|tick| format!("out of sync at tick {tick}"));
    verdict.unmet.iter().cloned().chain(desync).collect::<Vec<_>>().join("; ")
}

/// Such as `time 19.5 s, gold, stock`.
pub fn in_words(standing: &Standing) -> String {
    let medal = standing.medal.name().to_lowercase();
    format!("time {}, {medal}, {}", seconds(standing.time_ticks), standing.stock_in_words())
}

/// A JSON object with the three keys added. They are null without a standing; a derive would leave them out.
pub fn add_keys(object: &str, standing: Option<&Standing>) -> String {
    let time = standing.map(|standing| standing.time_ticks).serialize_json();
    let medal = standing.map(|standing| standing.medal).filter(|&medal| medal != Medal::None);
    let medal = medal.map(|medal| medal.name().to_lowercase()).serialize_json();
    let stock = standing.map(|standing| standing.doubts.is_empty()).serialize_json();
    let members = object.strip_suffix('}').unwrap_or(object);
    format!("{members},\"time_ticks\":{time},\"medal\":{medal},\"stock\":{stock}}}")
}

//! What is measured with the scripted player: medal times, and how often a way of playing wins.

use std::sync::Arc;

use ghostloop::{
    formats::{self, shipped},
    run::Replay,
    sim::{Outcome, Start, TICKS_A_SECOND},
};

use super::{Skill, plans::Step, play};

/// A run that takes longer than this counts as lost.
pub const PATIENCE_SECONDS: u32 = 150;

/// Gold, silver and bronze in seconds, from the time of a room's shipped run. Bronze has time added for working the
/// room out, which takes as long in a short room as in a long one.
pub fn medals(ticks: u32) -> [u32; 3] {
    [(13, 0), (20, 0), (30, 20)].map(|(tenths, extra)| (ticks * tenths).div_ceil(10 * TICKS_A_SECOND) + extra)
}

pub fn shipped_run(room: &str) -> Replay {
    let text = shipped::run(room).expect("the room has a shipped run");
    formats::read_replay(text.as_bytes()).expect("a shipped run is valid")
}

/// A shipped room as a newcomer meets it: no ghosts, and the shipped clips.
pub fn start(room: &str) -> Start {
    let clips = if room == "mirror" { shipped_run(room).start.clips } else { Arc::default() };
    let room = Arc::new(shipped::room(room).expect("the room is shipped"));
    Start { room, tuning: formats::tuning::shipped(), clips, ..Start::default() }
}

/// How many of the first seeds a plan wins.
pub fn wins(room: &str, plan: &[Step], skill: Skill, seeds: u64) -> usize {
    let start = start(room);
    let run = |seed| play(Start { seed, ..start.clone() }, plan, skill, PATIENCE_SECONDS);
    (0..seeds).filter(|&seed| run(seed).world.outcome == Outcome::Won).count()
}

/// The same plan with no ghosts, and so with no time spent on posing for them.
pub fn alone(plan: &[Step]) -> Vec<Step> {
    let step = |step: &Step| match step {
        Step::Record | Step::Stop | Step::Ring(_) => None,
        Step::Kill(_) | Step::Fight | Step::Muster => Some(Step::Duel),
        _ => Some(*step),
    };
    plan.iter().filter_map(step).collect()
}

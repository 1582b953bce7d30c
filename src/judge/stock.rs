//! Whether a run is *stock*: played in a shipped room, by the shipped rules, with nothing brought in that play could
//! not have made. A run carries all that it needs, so being in sync proves only that it agrees with itself.

pub use super::take::judge_take;

use crate::{
    formats::{shipped, text::quote, tuning},
    run::Replay,
    sim::{
        Command,
        enemy::rival::{self, MAX_CLIPS},
        input::Input,
        kind::Kind,
        room::Room,
    },
};

/// Each reason why a run is not stock, in words. A stock run has none.
pub fn doubts(replay: &Replay) -> Vec<String> {
    let start = &replay.start;
    let mut doubts = Vec::new();
    if shipped::room(&start.room.name).is_none() {
        doubts.push(format!("no shipped room is called {}", quote(&start.room.name)));
    } else if !shipped::has(&start.room) {
        doubts.push(format!("its room is not the shipped {}", quote(&start.room.name)));
    }
    if start.tuning != tuning::shipped() {
        doubts.push("its tuning is not the shipped one".into());
    }

    let mut brought: Vec<_> = start.ghosts.iter().collect();
    let mut is_meddled_with = false;
    for (_, command) in &replay.commands {
        match command {
            Command::Add(take) => brought.push(take),
            Command::Bench(_) => {}
            Command::Tune { .. } | Command::Spawn { .. } => is_meddled_with = true,
        }
    }
    if is_meddled_with {
        doubts.push("something was tuned or spawned during it".into());
    }
    if let Some(flaw) = brought.iter().find_map(|take| judge_take(take, &start.room).err()) {
        doubts.push(format!("it brings a ghost that {flaw}"));
    }
    if has_rivals(&start.room) && !could_have_cut(&start.clips) {
        doubts.push("the game could not have cut its rivals' clips".into());
    }
    doubts
}

pub fn has_rivals(room: &Room) -> bool {
    room.enemies.iter().any(|enemy| enemy.0 == Kind::Rival)
        || room.waves.iter().any(|wave| wave[Kind::Rival as usize] > 0)
}

/// A clip is genuine if cutting it again gives it back. The game never leaves rivals without one.
pub fn could_have_cut(clips: &[Vec<Input>]) -> bool {
    (1..=MAX_CLIPS).contains(&clips.len()) && clips.iter().all(|clip| rival::clips(clip).next().as_ref() == Some(clip))
}

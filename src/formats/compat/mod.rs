//! What a file from an earlier release is taken to say where it says nothing.
//!
//! A change of rules comes with a new tuning value. If 0 gives the old behaviour, there is nothing more to do. If not,
//! add the value that does to `OLD_VALUES`. Never change or remove a row: replays are written as differences from it.

mod decoder;
pub mod medals;

pub use decoder::{decode, decode_within};

use super::shipped::{CAMPAIGN, MAIN_ROOMS};
use crate::sim::tuning::Tuning;

/// Group, name, and the value for replays that lack it.
const OLD_VALUES: &[(&str, &str, f32)] = &[];

/// What a recorded replay's tuning is read over. The shipped tuning won't do, as it changes with every rebalancing.
pub fn base_tuning() -> Tuning {
    let mut tuning = Tuning::default();
    for &(group, name, value) in OLD_VALUES {
        tuning.knob(group, name).expect("an old value names a knob").set(value);
    }
    tuning
}

/// Whether a shipped room came after release 0.2. A player's own room had the same name first, perhaps, so a ghost
/// says which of the two it means.
pub fn was_free_name(room: &str) -> bool {
    CAMPAIGN[MAIN_ROOMS..].contains(&room)
}

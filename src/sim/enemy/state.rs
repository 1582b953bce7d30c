//! This game's states, and the cues that lead from one to another.

use crate::states::states;

states! {
    /// Checksums cover these numbers, so a new state goes at the end.
    pub enum State {
        Idle,
        Wander,
        Alert,
        Windup,
        Attack,
        Recover,
        Roar,
    }
}

/// What a state's function can report. A row ignores a cue that it has no exit for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The target has come near, or has fired the first shot.
    Noticed,
    /// The target has got away.
    Lost,
    InReach,
    /// It has had enough of standing, or of strolling.
    Bored,
    /// The state's work is over.
    Done,
    Wounded,
}

impl Cue {
    pub fn name(self) -> &'static str {
        match self {
            Cue::Noticed => "noticed the target",
            Cue::Lost => "lost the target",
            Cue::InReach => "target in reach",
            Cue::Bored => "bored",
            Cue::Done => "done",
            Cue::Wounded => "wounded",
        }
    }
}

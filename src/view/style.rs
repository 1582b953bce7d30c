//! How each kind of enemy is presented, beyond its sprites: above all its lines, on the same index as its states.

use crate::sim::enemy::{Kind, State::*, Table, table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// Seen in thousands, so it gets no shadow, warning or fuss.
    Swarm,
    Fighter,
    Boss,
}

pub struct Style {
    pub rank: Rank,
    /// Its gun is the player's, drawn apart from its body.
    pub holds_gun: bool,
    pub lines: &'static Lines,
}

/// Lines for each state, with `|` between them.
type Lines = Table<&'static str>;

const SLASHER: Lines = table([
    (Idle, "Hm.|Quiet."),
    (Wander, "Tick, tock."),
    (Alert, "Hey!|You!"),
    (Windup, ""),
    (Attack, "Hyah!"),
    (Recover, ""),
    (Roar, ""),
]);

/// For the kinds that notice, warn and rest.
const fn fighter(alert: &'static str, windup: &'static str, recover: &'static str) -> Lines {
    table([(Idle, ""), (Wander, ""), (Alert, alert), (Windup, windup), (Attack, ""), (Recover, recover), (Roar, "")])
}

const WARDEN: Lines = table([
    (Idle, ""),
    (Wander, ""),
    (Alert, ""),
    (Windup, "Tick.|Tock."),
    (Attack, ""),
    (Recover, ""),
    (Roar, "YOUR TIME IS UP.|ONE OF YOU IS ENOUGH.|NO MORE LOOPS."),
]);

pub fn style(kind: Kind) -> Style {
    let plain = Style { rank: Rank::Fighter, holds_gun: false, lines: const { &fighter("", "", "") } };
    match kind {
        Kind::Slasher => Style { lines: &SLASHER, ..plain },
        Kind::Gunner => Style { lines: const { &fighter("There!|Spotted.", "Hold still.", "Reloading!") }, ..plain },
        Kind::Charger => {
            Style { lines: const { &fighter("Hrmph!", "Move!|Coming through!", "Ow...|Dizzy...") }, ..plain }
        }
        Kind::Bearer => Style { lines: const { &fighter("Halt!|None pass.|I see you.", "", "") }, ..plain },
        Kind::Hunter => Style { lines: const { &fighter("I smell the real one.", "Grrr!", "") }, ..plain },
        Kind::Rival => {
            Style { lines: const { &fighter("I know your moves.", "Remember this?", "") }, holds_gun: true, ..plain }
        }
        Kind::Mite => Style { rank: Rank::Swarm, ..plain },
        Kind::Warden => Style { rank: Rank::Boss, lines: &WARDEN, ..plain },
    }
}

//! The kinds of enemy: a table each. Their numbers are in `assets/tuning.ron`, under the same names.

use super::{
    Enemy,
    State::{self, *},
    StateFn, Table, rival,
    slasher::{SLASHER, chase, notice, slash},
    states::*,
    table, unused, warden,
};
use crate::sim::World;

/// Checksums hold these numbers, so a new kind goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Slasher,
    Gunner,
    Charger,
    Bearer,
    Hunter,
    Rival,
    Mite,
    Warden,
}

impl Kind {
    pub const ALL: [Kind; 8] =
        [Kind::Slasher, Kind::Gunner, Kind::Charger, Kind::Bearer, Kind::Hunter, Kind::Rival, Kind::Mite, Kind::Warden];

    #[inline]
    pub fn behaviour(self) -> &'static Behaviour {
        match self {
            Kind::Slasher => &SLASHER,
            Kind::Gunner => &GUNNER,
            Kind::Charger => &CHARGER,
            Kind::Bearer => &BEARER,
            Kind::Hunter => &HUNTER,
            Kind::Rival => &RIVAL,
            Kind::Mite => &MITE,
            Kind::Warden => &WARDEN,
        }
    }

    pub fn name(self) -> &'static str {
        self.behaviour().name
    }

    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// Which bullets an enemy turns aside at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    None,
    Front,
    All,
}

pub struct Behaviour {
    /// In tuning, in the atlas and in a room's waves.
    pub name: &'static str,
    /// On a room's map.
    pub letter: char,
    pub(super) states: Table<StateFn>,
    pub guard: fn(&Enemy, &World) -> Guard,
    /// The transitions that it can make. The overlay draws these, and debug builds hold the states to them.
    pub diagram: &'static [(State, State)],
}

/// The swarm: a small slasher that sees the whole room.
const MITE: Behaviour = Behaviour {
    name: "mite",
    letter: 'm',
    diagram: &[(Idle, Alert), (Alert, Idle), (Alert, Attack), (Attack, Alert)],
    states: table([
        (Idle, notice),
        (Wander, unused),
        (Alert, chase),
        (Windup, unused),
        (Attack, slash),
        (Recover, unused),
        (Roar, unused),
    ]),
    ..SLASHER
};

/// Keeps its distance and fires bursts.
const GUNNER: Behaviour = Behaviour {
    name: "gunner",
    letter: 'g',
    states: table([
        (Idle, watch),
        (Wander, unused),
        (Alert, skirmish),
        (Windup, wind_up),
        (Attack, volley),
        (Recover, recover),
        (Roar, unused),
    ]),
    guard: |_, _| Guard::None,
    diagram: &[(Idle, Alert), (Alert, Windup), (Windup, Attack), (Attack, Recover), (Recover, Alert)],
};

/// Crosses the room in a straight line, and is helpless afterward.
const CHARGER: Behaviour = Behaviour {
    name: "charger",
    letter: 'c',
    states: table([
        (Idle, watch),
        (Wander, unused),
        (Alert, stalk),
        (Windup, wind_up),
        (Attack, rush),
        (Recover, recover),
        (Roar, unused),
    ]),
    ..GUNNER
};

/// The charger's table with other numbers: it is quick, pounces from close by, and no ghost lures it.
const HUNTER: Behaviour = Behaviour { name: "hunter", letter: 'h', ..CHARGER };

/// Keeps its shield toward its target, so only a decoy exposes it.
const BEARER: Behaviour = Behaviour {
    name: "bearer",
    letter: 'b',
    states: table([
        (Idle, stand_guard),
        (Wander, unused),
        (Alert, advance),
        (Windup, unused),
        (Attack, bash),
        (Recover, unused),
        (Roar, unused),
    ]),
    guard: |_, _| Guard::Front,
    diagram: &[(Idle, Alert), (Alert, Attack), (Attack, Alert)],
};

/// Fights with clips of the player's own input.
const RIVAL: Behaviour = Behaviour {
    name: "rival",
    letter: 'r',
    states: table([
        (Idle, watch),
        (Wander, unused),
        (Alert, skirmish),
        (Windup, wind_up),
        (Attack, rival::perform),
        (Recover, recover),
        (Roar, unused),
    ]),
    ..GUNNER
};

/// The boss.
const WARDEN: Behaviour = Behaviour {
    name: "warden",
    letter: 'w',
    states: table([
        (Idle, warden::sleep),
        (Wander, unused),
        (Alert, warden::loom),
        (Windup, warden::wind_up),
        (Attack, warden::barrage),
        (Recover, warden::summon),
        (Roar, warden::roar),
    ]),
    guard: warden::guard,
    diagram: &[
        (Idle, Roar),
        (Roar, Alert),
        (Alert, Roar),
        (Alert, Windup),
        (Windup, Attack),
        (Attack, Recover),
        (Recover, Alert),
    ],
};

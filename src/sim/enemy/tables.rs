//! What each kind of enemy does: a table each. Their numbers are in `assets/tuning.ron`.

use super::{
    Enemy, Shield,
    fighters::*,
    rival,
    scene::StateFn,
    slasher::{SLASHER, chase, close_in, notice, slash},
    state::{
        Cue::{self, *},
        State::{self, *},
    },
    warden,
};
use crate::{
    sim::{kind::Kind, switches::Switches, tuning::Stats},
    states::{Table, table},
};

pub struct Behaviour {
    pub states: Table<State, Cue, StateFn>,
    pub shield: fn(&Enemy, &Stats, &Switches) -> Shield,
}

impl Behaviour {
    #[inline]
    pub fn of(kind: Kind) -> &'static Behaviour {
        match kind {
            Kind::Slasher => &Behaviour { states: SLASHER, shield: |_, _, _| Shield::None },
            Kind::Gunner => &Behaviour { states: GUNNER, shield: |_, _, _| Shield::None },
            // The hunter is a charger with other numbers: it is quick, pounces from close by, and no ghost lures it.
            Kind::Charger | Kind::Hunter => &Behaviour { states: CHARGER, shield: |_, _, _| Shield::None },
            Kind::Bearer => &Behaviour { states: BEARER, shield: |_, _, _| Shield::Front },
            Kind::Rival => &Behaviour { states: RIVAL, shield: |_, _, _| Shield::None },
            Kind::Mite => &Behaviour { states: MITE, shield: |_, _, _| Shield::None },
            Kind::Warden => &Behaviour { states: warden::WARDEN, shield: warden::shield },
            Kind::Husk => &Behaviour { states: HUSK, shield: |_, _, _| Shield::Mist },
            Kind::Nest => &Behaviour { states: NEST, shield: |_, _, _| Shield::Shell },
            // A gunner that can't walk. Only two strikes at once get through its shell.
            Kind::Sentry => &Behaviour { states: GUNNER, shield: |_, _, _| Shield::Shell },
        }
    }
}

/// The swarm: a small slasher that never wanders.
const MITE: Table<State, Cue, StateFn> = table! {
    Idle: notice, [Noticed => Alert];
    Alert: chase, [Lost => Idle, InReach => Attack];
    Attack: slash, [Done => Alert];
};

/// Follows for ever, and only a loop can kill it.
const HUSK: Table<State, Cue, StateFn> = table! {
    Idle: watch, [Noticed => Alert];
    Alert: close_in, [InReach => Attack];
    Attack: slash, [Done => Alert];
};

/// Keeps its distance and fires bursts.
const GUNNER: Table<State, Cue, StateFn> = table! {
    Idle: watch, [Noticed => Alert];
    Alert: skirmish, [InReach => Windup];
    Windup: wind_up, [Done => Attack];
    Attack: volley, [Done => Recover];
    Recover: recover, [Done => Alert];
};

/// Crosses the room in a straight line, and is helpless afterward.
const CHARGER: Table<State, Cue, StateFn> = table! {
    Idle: watch, [Noticed => Alert];
    Alert: stalk, [InReach => Windup];
    Windup: wind_up, [Done => Attack];
    Attack: rush, [Done => Recover];
    Recover: recover, [Done => Alert];
};

/// Keeps its shield toward its target, so only a decoy exposes it.
const BEARER: Table<State, Cue, StateFn> = table! {
    Idle: stand_guard, [Noticed => Alert];
    Alert: advance, [InReach => Attack];
    Attack: bash, [Done => Alert];
};

/// Fights with clips of the player's own input.
const RIVAL: Table<State, Cue, StateFn> = table! {
    Idle: watch, [Noticed => Alert];
    Alert: skirmish, [InReach => Windup];
    Windup: wind_up, [Done => Attack];
    Attack: rival::perform, [Done => Recover];
    Recover: recover, [Done => Alert];
};

/// Breeds mites until a loop cracks its shell.
const NEST: Table<State, Cue, StateFn> = table! {
    Idle: notice, [Noticed => Alert];
    Alert: swell, [Lost => Idle, Done => Attack];
    Attack: breed, [Done => Alert];
};

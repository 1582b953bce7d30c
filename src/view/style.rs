//! How each kind of enemy is presented, beyond its sprites: above all what it says on entering a state.

use crate::sim::{
    enemy::State::{self, *},
    kind::Kind,
};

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
    /// A state's lines have `|` between them.
    pub lines: &'static [(State, &'static str)],
}

pub fn style(kind: Kind) -> Style {
    let says = |lines| Style { rank: Rank::Fighter, holds_gun: false, lines };
    match kind {
        Kind::Slasher => {
            says(&[(Idle, "Hm.|Quiet."), (Wander, "Tick, tock."), (Alert, "Hey!|Stop!"), (Attack, "Hyah!")])
        }
        Kind::Gunner => says(&[(Alert, "There!|Spotted."), (Windup, "Hold still."), (Recover, "Reloading!")]),
        Kind::Charger => says(&[(Alert, "Hrmph!"), (Windup, "Move!|Coming through!"), (Recover, "Ow...|Dizzy...")]),
        Kind::Bearer => says(&[(Alert, "Halt!|None pass.|I see you.")]),
        Kind::Hunter => says(&[(Alert, "I smell the real one."), (Windup, "Grrr!")]),
        Kind::Rival => Style { holds_gun: true, ..says(&[(Alert, "I know your moves."), (Windup, "Remember this?")]) },
        Kind::Mite | Kind::Husk => Style { rank: Rank::Swarm, ..says(&[]) },
        Kind::Nest => says(&[]),
        Kind::Warden => Style {
            rank: Rank::Boss,
            ..says(&[(Windup, "Tick.|Tock."), (Roar, "YOUR TIME IS UP.|ONE OF YOU IS ENOUGH.|NO MORE LOOPS.")])
        },
    }
}

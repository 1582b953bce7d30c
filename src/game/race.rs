//! Who is ahead in a race, and who won it.
//!
//! Two runs may take different ways through a room, so they are compared by what they have done toward its goal. The
//! lead is then a time, as on a track: how long ago the leader got to where the other is now.

use std::cmp::Ordering;

use super::{guide::clock, medal::as_shown, standing::seconds};
use crate::{
    judge::reach::Reach,
    sim::{
        Outcome, World,
        room::{Goal, Room, Tile},
        walls::Walls,
    },
};

/// How far a run has got. Each stage is further than all of the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Headway {
    /// Kills, or switches held at once.
    TowardGoal(u32),
    /// Higher for fewer tiles left to walk.
    TowardExit(u32),
    Won,
}

/// Each time that a run got further than ever, with its clock then.
struct Splits(Vec<(Headway, u32)>);

impl Splits {
    fn note(&mut self, headway: Headway, ticks: u32) {
        if headway > self.furthest().0 {
            self.0.push((headway, ticks));
        }
    }

    fn furthest(&self) -> (Headway, u32) {
        self.0[self.0.len() - 1]
    }

    /// When it first got beyond this, if it has.
    fn passed(&self, headway: Headway) -> Option<u32> {
        self.0.get(self.0.partition_point(|split| split.0 <= headway)).map(|split| split.1)
    }
}

/// The player's, over the opponent. It is negative when they are behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Ticks(i64),
    /// In an endless room.
    Kills(i64),
}

impl Lead {
    pub fn sign(self) -> Ordering {
        let (Lead::Ticks(lead) | Lead::Kills(lead)) = self;
        lead.cmp(&0)
    }

    /// Such as `1.5 s ahead`.
    pub fn in_words(self) -> String {
        let gap = match self {
            Lead::Ticks(ticks) => seconds(ticks.unsigned_abs() as u32),
            Lead::Kills(1 | -1) => "1 kill".into(),
            Lead::Kills(kills) => format!("{} kills", kills.abs()),
        };
        match self.sign() {
            Ordering::Greater => gap + " ahead",
            Ordering::Less => gap + " behind",
            Ordering::Equal => "level".into(),
        }
    }
}

pub struct Race {
    from_exit: Reach,
    mine: Splits,
    theirs: Splits,
    pub lead: Lead,
}

impl Race {
    pub fn new(room: &Room) -> Race {
        let walls = Walls { room, solid: Tile::Wall as u8 | Tile::Gap as u8 };
        let start = || Splits(vec![(Headway::TowardGoal(0), 0)]);
        let from_exit = Reach::from(room.exit.unwrap_or(room.start), walls);
        Race { from_exit, mine: start(), theirs: start(), lead: Lead::Ticks(0) }
    }

    /// Call once a tick, when both worlds have had theirs.
    pub fn follow(&mut self, mine: &World, theirs: &World) {
        if mine.room.goal == Goal::Endless {
            self.lead = Lead::Kills(i64::from(mine.kills) - i64::from(theirs.kills));
            return;
        }
        self.mine.note(self.headway(mine), clock(mine));
        self.theirs.note(self.headway(theirs), clock(theirs));
        let (my_headway, my_ticks) = self.mine.furthest();
        let (their_headway, their_ticks) = self.theirs.furthest();
        self.lead = match (self.mine.passed(their_headway), self.theirs.passed(my_headway)) {
            (Some(since), _) => gap(since, clock(mine)),
            (_, Some(since)) => gap(clock(mine), since),
            _ => gap(my_ticks, their_ticks),
        };
    }

    fn headway(&self, world: &World) -> Headway {
        match world.room.goal {
            _ if world.outcome == Outcome::Won => Headway::Won,
            _ if world.goal_met => Headway::TowardExit(u32::MAX - self.from_exit.steps_to(world.player.at)),
            Goal::Switches => {
                Headway::TowardGoal(world.switches.held.iter().filter(|&&ticks| ticks > 0).count() as u32)
            }
            _ => Headway::TowardGoal(world.kills),
        }
    }
}

/// Times are compared as they are shown.
fn gap(my_ticks: u32, their_ticks: u32) -> Lead {
    Lead::Ticks(i64::from(as_shown(their_ticks)) - i64::from(as_shown(my_ticks)))
}

/// Who won, and a line that says so. Both worlds have come to their ends.
pub fn result(mine: &World, theirs: &World) -> (Ordering, String) {
    let against = |lead: Lead, mark: String| match lead.sign() {
        Ordering::Equal => (Ordering::Equal, format!("Level with their {mark}")),
        Ordering::Greater => (Ordering::Greater, format!("{} of their {mark}", lead.in_words())),
        Ordering::Less => (Ordering::Less, format!("{} their {mark}", lead.in_words())),
    };
    match (mine.outcome == Outcome::Won, theirs.outcome == Outcome::Won) {
        _ if mine.room.goal == Goal::Endless => {
            against(Lead::Kills(i64::from(mine.kills) - i64::from(theirs.kills)), theirs.kills.to_string())
        }
        (true, true) => against(gap(clock(mine), clock(theirs)), seconds(clock(theirs))),
        (true, false) => (Ordering::Greater, "You got out, and they did not".into()),
        (false, true) => (Ordering::Less, format!("They got out in {}", seconds(clock(theirs)))),
        (false, false) => (Ordering::Equal, "Neither of you got out".into()),
    }
}

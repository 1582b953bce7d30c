//! Who is ahead in a race, and who won it.
//!
//! Two runs may take different ways through a room, so they are compared by what they have done toward its goal. The
//! lead is then a time, as on a track: how long ago the leader got to where the other is now.

use std::cmp::Ordering;

use crate::{
    judge::{reach::Reach, seconds_text},
    sim::{
        Outcome, World,
        medal::as_shown,
        room::{Goal, Room, Tile},
        walls::Walls,
    },
};

/// How far a run has got. A later variant is always further than an earlier one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    /// Kills, or switches held at once.
    TowardGoal(u32),
    /// Higher for fewer tiles left to walk.
    TowardExit(u32),
    Won,
}

/// Each time that a run got further than ever, with its clock then.
struct Splits(Vec<(Stage, u32)>);

impl Splits {
    fn note(&mut self, stage: Stage, ticks: u32) {
        if stage > self.furthest().0 {
            self.0.push((stage, ticks));
        }
    }

    fn furthest(&self) -> (Stage, u32) {
        self.0[self.0.len() - 1]
    }

    /// When it first got beyond this, if it has.
    fn passed(&self, stage: Stage) -> Option<u32> {
        self.0.get(self.0.partition_point(|split| split.0 <= stage)).map(|split| split.1)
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
            Lead::Ticks(ticks) => seconds_text(ticks.unsigned_abs() as u32),
            Lead::Kills(1 | -1) => "1 kill".into(),
            Lead::Kills(kills) => format!("{} kills", kills.abs()),
        };
        match self.sign() {
            Ordering::Greater => gap + " ahead",
            Ordering::Less => gap + " behind",
            Ordering::Equal => "tied".into(),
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
        let start = || Splits(vec![(Stage::TowardGoal(0), 0)]);
        let from_exit = Reach::from(room.exit.unwrap_or(room.start), walls);
        Race { from_exit, mine: start(), theirs: start(), lead: Lead::Ticks(0) }
    }

    /// Call once a tick, when both worlds have had theirs.
    pub fn follow(&mut self, mine: &World, theirs: &World) {
        if mine.room.goal == Goal::Endless {
            self.lead = Lead::Kills(i64::from(mine.kills) - i64::from(theirs.kills));
            return;
        }
        self.mine.note(self.stage(mine), mine.tick);
        self.theirs.note(self.stage(theirs), theirs.tick);
        let (my_stage, my_ticks) = self.mine.furthest();
        let (their_stage, their_ticks) = self.theirs.furthest();
        self.lead = match (self.mine.passed(their_stage), self.theirs.passed(my_stage)) {
            (Some(since), _) => gap(since, mine.tick),
            (_, Some(since)) => gap(mine.tick, since),
            _ => gap(my_ticks, their_ticks),
        };
    }

    fn stage(&self, world: &World) -> Stage {
        match world.room.goal {
            _ if world.outcome == Outcome::Won => Stage::Won,
            _ if world.goal_met => Stage::TowardExit(u32::MAX - self.from_exit.steps_to(world.player.at)),
            Goal::Switches => Stage::TowardGoal(world.switches.held.iter().filter(|&&ticks| ticks > 0).count() as u32),
            _ => Stage::TowardGoal(world.kills),
        }
    }
}

/// Times are compared as they are shown.
pub fn gap(my_ticks: u32, their_ticks: u32) -> Lead {
    Lead::Ticks(i64::from(as_shown(their_ticks)) - i64::from(as_shown(my_ticks)))
}

/// Who won, and a line that says so. Both worlds have come to their ends.
pub fn result(mine: &World, theirs: &World) -> (Ordering, String) {
    let against = |lead: Lead, mark: String| match lead.sign() {
        Ordering::Equal => (Ordering::Equal, format!("Tied with their {mark}")),
        Ordering::Greater => (Ordering::Greater, format!("{} of their {mark}", lead.in_words())),
        Ordering::Less => (Ordering::Less, format!("{} their {mark}", lead.in_words())),
    };
    match (mine.outcome == Outcome::Won, theirs.outcome == Outcome::Won) {
        _ if mine.room.goal == Goal::Endless => {
            against(Lead::Kills(i64::from(mine.kills) - i64::from(theirs.kills)), theirs.kills.to_string())
        }
        (true, true) => against(gap(mine.time_ticks(), theirs.time_ticks()), seconds_text(theirs.time_ticks())),
        (true, false) => (Ordering::Greater, "You got out, and they did not".into()),
        (false, true) => (Ordering::Less, format!("They got out in {}", seconds_text(theirs.time_ticks()))),
        (false, false) => (Ordering::Equal, "Neither of you got out".into()),
    }
}

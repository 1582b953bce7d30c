//! What the player has achieved, and which of their ghosts are on the bench.

use nanoserde::{DeJson, SerJson};

use super::{
    Fault,
    json::{self, Document, Lines, PROGRESS, Parsed, Value},
};

/// The best result in a room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Best {
    pub room: String,
    /// The winning time, or in an endless room the length of the run with the most kills.
    pub ticks: u32,
    /// Kills in an endless room, else 0.
    pub score: u32,
    /// The run's name in the store.
    pub replay: String,
}

impl Best {
    pub fn beats(&self, other: &Best) -> bool {
        (self.score, other.ticks) > (other.score, self.ticks)
    }
}

/// A finished ghost's file is never rewritten, so where it sits is kept here.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seat {
    /// The ghost's name in the store.
    pub ghost: String,
    pub benched: bool,
    /// When it took this seat, in milliseconds since 1970.
    pub since: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub bests: Vec<Best>,
    pub seats: Vec<Seat>,
}

impl Progress {
    pub fn best(&self, room: &str) -> Option<&Best> {
        self.bests.iter().find(|best| best.room == room)
    }

    pub fn seat(&self, ghost: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.ghost == ghost)
    }

    /// Keeps the better result and the later seat. The order of merging doesn't matter, so two copies of the game
    /// can each write their own file, with no lock, and lose nothing.
    pub fn merge(&mut self, other: Progress) {
        for best in other.bests {
            if self.best(&best.room).is_none_or(|old| best.beats(old)) {
                self.bests.retain(|old| old.room != best.room);
                self.bests.push(best);
            }
        }
        for seat in other.seats {
            if self.seat(&seat.ghost).is_none_or(|old| seat.since >= old.since) {
                self.seats.retain(|old| old.ghost != seat.ghost);
                self.seats.push(seat);
            }
        }
    }
}

#[derive(DeJson, SerJson)]
struct Fields {
    bests: Lines<BestFields>,
    seats: Lines<SeatFields>,
}

#[derive(DeJson, SerJson)]
struct BestFields {
    room: Value,
    ticks: Value,
    score: Value,
    replay: Value,
}

#[derive(DeJson, SerJson)]
struct SeatFields {
    ghost: Value,
    benched: Value,
    since: Value,
}

pub fn write(progress: &Progress) -> String {
    let bests = progress.bests.iter().map(|best| BestFields {
        room: Value::of_text(&best.room),
        ticks: Value::of_number(best.ticks),
        score: Value::of_number(best.score),
        replay: Value::of_text(&best.replay),
    });
    let seats = progress.seats.iter().map(|seat| SeatFields {
        ghost: Value::of_text(&seat.ghost),
        benched: Value::of_flag(seat.benched),
        since: Value::of_text(&seat.since.to_string()),
    });
    json::write(&PROGRESS, &Fields { bests: Lines::of(bests), seats: Lines::of(seats) })
}

pub fn read(bytes: &[u8]) -> Result<Progress, Fault> {
    let document = Document::open(bytes)?;
    document.require(&PROGRESS)?;
    document.read(parse)
}

fn parse(text: &str) -> Parsed<Progress> {
    let (fields, mut progress) = (Fields::deserialize_json(text)?, Progress::default());
    for BestFields { room, ticks, score, replay } in &fields.bests.items {
        let (ticks, score) = (ticks.count(u32::MAX)?, score.count(u32::MAX)?);
        progress.bests.push(Best { room: room.text()?.into(), ticks, score, replay: replay.text()?.into() });
    }
    for SeatFields { ghost, benched, since } in &fields.seats.items {
        progress.seats.push(Seat { ghost: ghost.text()?.into(), benched: benched.flag()?, since: since.big()? });
    }
    Ok(progress)
}

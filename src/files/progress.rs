//! What the player has achieved, and which of their ghosts are on the bench.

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

/// A ghost's file is never rewritten, so where it sits is kept here.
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

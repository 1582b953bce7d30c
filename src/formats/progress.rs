//! What the player has achieved, and which of their ghosts are on the bench.

use super::{
    Fault,
    json::{self, Document, PROGRESS, Parsed, Record, Value},
};

/// The best result in a room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Best {
    pub room: String,
    /// A hash of the room's text and the tuning that it was set under. Version 1's bests have 0.
    pub edition: u64,
    /// The winning time, or in an endless room the length of the run with the most kills.
    pub ticks: u32,
    /// Kills in an endless room, else 0.
    pub score: u32,
    /// How many ghosts took part. Version 1 did not note it.
    pub ghosts: Option<u32>,
    /// The run's name in the store. The player may have deleted it.
    pub replay: String,
    /// Noted before its run was known to be in the store. It counts only if the run got there.
    pub provisional: bool,
}

impl Best {
    pub fn beats(&self, other: &Best) -> bool {
        if self.score == other.score { self.ticks < other.ticks } else { self.score > other.score }
    }

    pub fn competes_with(&self, other: &Best) -> bool {
        self.room == other.room && self.edition == other.edition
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
    /// A beaten best stays among them for a moment, until the run that beat it is safely stored.
    pub bests: Vec<Best>,
    /// In the order of their ghosts' names.
    pub seats: Vec<Seat>,
}

impl Progress {
    pub fn best(&self, room: &str, edition: u64) -> Option<&Best> {
        let results = self.bests.iter().filter(|best| best.room == room && best.edition == edition);
        results.reduce(|best, other| if other.beats(best) { other } else { best })
    }

    /// Returns the names of their runs.
    pub fn remove_beaten_bests(&mut self) -> Vec<String> {
        let all = Progress { bests: self.bests.clone(), seats: Vec::new() };
        let is_beaten = |best: &mut Best| all.best(&best.room, best.edition) != Some(best);
        self.bests.extract_if(.., is_beaten).map(|best| best.replay).collect()
    }

    /// At launch, with the names of the files in the store.
    pub fn settle_provisional_bests(&mut self, stored: &[String]) {
        let whole: Vec<Best> = self.bests.iter().filter(|best| stored.contains(&best.replay)).cloned().collect();
        // Another copy's file may still name the deleted run of a best that an import has made whole.
        let has_a_tie =
            |best: &Best| whole.iter().any(|it| it.competes_with(best) && !it.beats(best) && !best.beats(it));
        self.bests.retain(|best| whole.contains(best) || !(best.provisional || has_a_tie(best)));
        self.bests.iter_mut().for_each(|best| best.provisional = false);
    }

    fn place_of_seat(&self, ghost: &str) -> Result<usize, usize> {
        self.seats.binary_search_by(|seat| seat.ghost.as_str().cmp(ghost))
    }

    pub fn seat(&self, ghost: &str) -> Option<&Seat> {
        self.place_of_seat(ghost).ok().map(|place| &self.seats[place])
    }

    /// Seats ghosts one after another, later than all the others even if the clock has been set back.
    pub fn set_seats(&mut self, ghosts: Vec<String>, benched: bool, now: u64) {
        let mut since = self.seats.iter().map(|seat| seat.since).fold(now, u64::max);
        for ghost in ghosts {
            since = since.saturating_add(1);
            self.merge_seat(Seat { ghost, benched, since });
        }
    }

    /// The later seat stands.
    pub fn merge_seat(&mut self, seat: Seat) {
        match self.place_of_seat(&seat.ghost) {
            Ok(place) if seat.since >= self.seats[place].since => self.seats[place] = seat,
            Ok(_) => {}
            Err(place) => self.seats.insert(place, seat),
        }
    }

    /// The order of merging doesn't matter, so two copies of the game can each write their own file, with no lock, and
    /// lose nothing.
    pub fn merge(&mut self, other: Progress) {
        for best in other.bests {
            if !self.bests.contains(&best) {
                self.bests.push(best);
            }
        }
        other.seats.into_iter().for_each(|seat| self.merge_seat(seat));
    }
}

pub fn write(progress: &Progress) -> String {
    let mut file = Record::default();
    file.set_list("bests", progress.bests.iter().map(write_best).collect());
    file.set_list("seats", progress.seats.iter().map(write_seat).collect());
    json::write(&PROGRESS, &file)
}

fn write_best(best: &Best) -> Record {
    let mut record = Record::default();
    record.set_text("room", &best.room);
    if best.edition != 0 {
        record.set("edition", Value::of_hash(best.edition));
    }
    record.set("ticks", Value::of_number(best.ticks));
    record.set("score", Value::of_number(best.score));
    if let Some(ghosts) = best.ghosts {
        record.set("ghosts", Value::of_number(ghosts));
    }
    record.set_text("replay", &best.replay);
    if best.provisional {
        record.set("provisional", Value::of_flag(true));
    }
    record
}

fn write_seat(seat: &Seat) -> Record {
    let mut record = Record::default();
    record.set_text("ghost", &seat.ghost);
    record.set("benched", Value::of_flag(seat.benched));
    record.set_text("since", &seat.since.to_string());
    record
}

pub fn read(bytes: &[u8]) -> Result<Progress, Fault> {
    let document = Document::open(bytes)?;
    document.require(&PROGRESS)?;
    document.read(parse)
}

fn parse(text: &str) -> Parsed<Progress> {
    let file = Record::parse(text, &["bests", "seats"])?;
    let mut progress = Progress::default();
    for best in file.list("bests")? {
        progress.bests.push(Best {
            room: best.need("room")?.text()?.into(),
            edition: best.get("edition").map_or(Ok(0), Value::hash)?,
            ticks: best.need("ticks")?.count(u32::MAX)?,
            score: best.need("score")?.count(u32::MAX)?,
            ghosts: best.get("ghosts").map(|ghosts| ghosts.count(u32::MAX)).transpose()?,
            replay: best.need("replay")?.text()?.into(),
            provisional: best.get("provisional").map_or(Ok(false), Value::flag)?,
        });
    }
    for seat in file.list("seats")? {
        progress.merge_seat(Seat {
            ghost: seat.need("ghost")?.text()?.into(),
            benched: seat.need("benched")?.flag()?,
            since: seat.need("since")?.big()?,
        });
    }
    Ok(progress)
}

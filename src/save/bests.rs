//! Each room's best, and the run that set it.

use std::sync::LazyLock;

use super::{folder::Folder, rooms};
use crate::{
    formats::{
        self,
        names::{BEST, REPLAY},
        progress::{Best, Progress},
    },
    platform::Batch,
    run::Replay,
    sim::{maths::Hash, medal::Medal, room::Room, tuning::Tuning},
};

const WITH_GHOSTS: &str = " with ghosts";

/// What a best is a best at. Times from two editions of a room can't be compared.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    /// As in `Best`.
    pub room: String,
    pub edition: u64,
}

impl Contest {
    /// Each map in a room file has a best of its own, and none takes a shipped room's.
    pub fn of(room: &Room) -> Contest {
        let name = if formats::is_shipped_name(&room.name) {
            room.name.clone()
        } else {
            format!("{} {:016x}", rooms::key(&room.name), room.layout)
        };
        Contest { room: name, edition: edition(room) }
    }

    /// A room with one day's seed.
    pub fn daily(room: &Room, day: u64) -> Contest {
        Contest { room: format!("{} day {day}", room.name), edition: edition(room) }
    }

    /// Runs that bring ghosts have a best of their own.
    pub fn with_ghosts(&self) -> Contest {
        Contest { room: format!("{}{WITH_GHOSTS}", self.room), edition: self.edition }
    }
}

/// The two parts of the name that `Contest::of` gives a home-made room.
pub(super) fn key_and_layout(name: &str) -> Option<(&str, u64)> {
    let (key, layout) = name.trim_end_matches(WITH_GHOSTS).split_once(' ')?;
    Some((key, u64::from_str_radix(layout, 16).ok()?))
}

/// A hash of the room's text and of the shipped tuning, which is the only one that sets a best.
fn edition(room: &Room) -> u64 {
    static RULES: LazyLock<u64> = LazyLock::new(|| {
        let mut hash = Hash::default();
        // A value that a later release adds, and leaves at 0, changes no rule.
        for knob in Tuning::clone(&formats::tuning::shipped()).knobs().iter().filter(|knob| knob.get() != 0.0) {
            hash.text(&format!("{}.{}={}", knob.group, knob.name, knob.get().to_bits()));
        }
        hash.0
    });
    let mut hash = Hash(*RULES);
    hash.text(&room.text);
    hash.0
}

pub struct Bests<'a> {
    pub(super) folder: &'a mut Folder,
    pub(super) progress: &'a mut Progress,
}

impl Bests<'_> {
    /// The time or score to beat.
    pub fn get(&self, contest: &Contest) -> Option<Best> {
        self.progress.best(&contest.room, contest.edition).cloned()
    }

    /// The best from the latest other edition that has one. It counts as a win, and is not the time to beat.
    pub fn earlier(&self, contest: &Contest) -> Option<Best> {
        self.in_all_editions(&contest.room).into_iter().rfind(|best| best.edition != contest.edition).cloned()
    }

    /// For a home-made room, that includes its earlier maps, but not the map of another stored room.
    fn in_all_editions(&self, name: &str) -> Vec<&Best> {
        let bests = self.progress.bests.iter();
        let Some((key, layout)) = key_and_layout(name) else { return bests.filter(|best| best.room == name).collect() };
        let stored = rooms::stored_layouts(self.folder, key);
        let is_this_room = |(its_key, made_on)| its_key == key && rooms::belongs(made_on, layout, &stored);
        let bests = bests.filter(|best| best.room.ends_with(WITH_GHOSTS) == name.ends_with(WITH_GHOSTS));
        bests.filter(|best| key_and_layout(&best.room).is_some_and(is_this_room)).collect()
    }

    /// The highest medal that was ever earned in this room, in any edition.
    pub fn medal(&self, room: &Room) -> Medal {
        let contest = Contest::of(room);
        let bests = self.in_all_editions(&contest.room).into_iter();
        let bests = bests.chain(self.in_all_editions(&contest.with_ghosts().room));
        bests.map(|best| best.medal.unwrap_or(Medal::for_time(best.ticks, room.medals))).max().unwrap_or_default()
    }

    /// `act` is the act that the ending closes, from 1.
    pub fn has_seen_ending(&self, act: u32) -> bool {
        self.progress.endings_seen.contains(&act)
    }

    pub fn set_ending_seen(&mut self, act: u32) {
        if !self.has_seen_ending(act) {
            self.progress.endings_seen.push(act);
            let mut batch = Batch::default();
            self.folder.add_progress(&mut batch, self.progress);
            self.folder.save(batch);
        }
    }

    /// The best that this stored run set.
    pub fn set_by(&self, replay: &str) -> Option<Best> {
        self.progress.bests.iter().find(|best| best.replay == replay).cloned()
    }

    /// `None` too if the player has deleted it.
    pub fn run(&mut self, contest: &Contest) -> Option<Replay> {
        let name = self.get(contest)?.replay;
        if !self.folder.list(BEST).names.contains(&name) {
            return None;
        }
        self.folder.load(&name, formats::read_replay)
    }

    /// Saves `new` if it beats the best, with the text of its run in `room`.
    pub fn save_if_better(&mut self, new: Best, room: &Room, run: &str) {
        let mut batch = Batch::default();
        if let Some(old) = self.progress.best(&new.room, new.edition) {
            if !new.beats(old) {
                return;
            }
            // The name came from a file, so it is trusted only inside our own folder.
            if old.replay.starts_with(BEST) {
                batch.removes.push(old.replay.clone());
            }
        }
        let replay = self.folder.fresh_name(BEST, &room.name, REPLAY);
        batch.write(&replay, run);
        self.progress.set_best(Best { replay, ..new });
        self.folder.add_progress(&mut batch, self.progress);
        self.folder.save(batch);
    }
}

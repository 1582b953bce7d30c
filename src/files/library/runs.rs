//! The replays in the collection: the last twenty, each room's best, and those kept for good.

use super::Library;
use crate::{
    files::{
        MAX_BYTES,
        names::{self, BEST, KEPT, RECENT, REPLAY},
        progress::{Best, Progress},
        read_replay, replay, shipped,
        text::decode,
    },
    platform::store,
    replay::Replay,
    sim::{
        enemy::rival::{self, MAX_CLIPS},
        input::Input,
        room::Room,
    },
};

const MOST_RECENT: usize = 20;

fn is_recent(name: &str) -> bool {
    name.strip_prefix(RECENT) == Some(names::base(name)) && names::parts(name).is_some()
}

/// Each map in a room file has a best of its own, and none takes a shipped room's.
fn filed_under(room: &Room) -> String {
    if shipped::has(room) { room.name.clone() } else { format!("{} {:016x}", names::slug(&room.name), room.layout) }
}

impl Library {
    /// Every replay's name, newest first.
    pub fn replays(&self) -> Vec<String> {
        let mut replays: Vec<String> = Vec::new();
        for name in store::list().into_iter().filter(|name| name.ends_with(REPLAY)) {
            replays.insert(replays.partition_point(|other| names::base(other) > names::base(&name)), name);
        }
        replays
    }

    /// Makes room by removing the oldest runs, but none that the player put there or that can't be read.
    pub fn save_run(&mut self, name: &str, run: Replay) {
        let others = self.replays().into_iter().filter(|other| is_recent(other) && other != name);
        let is_sound = |name: &String| store::read(name, MAX_BYTES).is_ok_and(|bytes| read_replay(&bytes).is_ok());
        store::save(name, others.skip(MOST_RECENT - 1).filter(is_sound).collect(), move || replay::write(&run));
    }

    /// Keeps a run if it is its room's best. Returns whether it was.
    pub fn save_if_best(&mut self, run: Replay, ticks: u32, score: u32) -> bool {
        let room = &run.start.room;
        let best = Best { replay: names::fresh(BEST, &room.name, REPLAY), room: filed_under(room), ticks, score };
        let old = self.progress.best(&best.room);
        if old.is_some_and(|old| !best.beats(old)) {
            return false;
        }
        // The old name came from a file, so it is trusted only as far as our own folder.
        let beaten = old.map(|old| old.replay.clone()).filter(|name| name.starts_with(BEST));
        store::save(&best.replay, beaten.into_iter().collect(), move || replay::write(&run));
        self.progress.merge(Progress { bests: vec![best], ..Progress::default() });
        self.save_progress();
        true
    }

    pub fn best(&self, room: &Room) -> Option<&Best> {
        self.progress.best(&filed_under(room))
    }

    pub fn best_run(&mut self, room: &Room) -> Option<Replay> {
        let name = self.best(room)?.replay.clone();
        self.replays().contains(&name).then(|| self.load(&name, read_replay))?
    }

    /// Copies a replay to where nothing removes it. Returns the copy's name.
    pub fn keep(&mut self, name: &str) -> Option<String> {
        let (text, kept) = (self.load(name, decode)?, format!("{KEPT}{}", names::base(name)));
        store::save(&kept, is_recent(name).then(|| name.into()).into_iter().collect(), move || text);
        Some(kept)
    }

    /// For rivals: from the player's best runs, newest first, then from their last runs, and else from ours.
    pub fn clips(&mut self) -> Vec<Vec<Input>> {
        let cut = |run: Replay| {
            let inputs: Vec<Input> = (0..run.ticks.min(7200)).map(|tick| run.input_at(tick)).collect();
            rival::clips(&inputs).take(4).collect::<Vec<_>>()
        };
        let (best, recent): (Vec<_>, Vec<_>) = self.replays().into_iter().partition(|name| name.starts_with(BEST));
        let own = best.iter().chain(recent.iter().filter(|name| is_recent(name))).take(8);
        let clips: Vec<_> = own.filter_map(|name| self.load(name, read_replay)).flat_map(cut).take(MAX_CLIPS).collect();
        if clips.is_empty() { shipped_clips() } else { clips }
    }
}

pub fn shipped_clips() -> Vec<Vec<Input>> {
    shipped_run("mirror").map(|run| run.start.clips.to_vec()).unwrap_or_default()
}

pub fn shipped_run(room: &str) -> Option<Replay> {
    read_replay(shipped::run(room)?.as_bytes()).ok()
}

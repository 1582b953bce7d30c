//! The replays in the collection: the last twenty, those kept for good, and the clips that rivals play from them.

use std::{
    rc::Rc,
    sync::{Arc, LazyLock},
};

pub use super::parsed::shipped_run;
use super::{collection::Collection, parsed::SHIPPED, store::MakeText};
use crate::{
    formats::{
        self,
        names::{self, BEST, KEPT, RECENT, REPLAY},
        text::decode,
    },
    run::Replay,
    sim::{
        enemy::rival::{self, CLIP_TICKS, MAX_CLIPS},
        input::Input,
    },
};

const MOST_RECENT: usize = 20;
/// Brief runs take turns among themselves, so that retries push no real run out.
const MOST_BRIEF: usize = 5;
/// Each day's swarm leaves a best, so there may be many runs.
const MOST_READ_AHEAD: usize = 50;
const RUNS_FOR_CLIPS: usize = 8;
/// Its shipped run has the clips for a player who has none.
pub(super) const RIVALS_ROOM: &str = "mirror";

/// A run's text, made once however many files it goes into.
pub(super) type RunText = Arc<LazyLock<String, MakeText>>;

pub(super) fn run_text(run: Replay) -> RunText {
    Arc::new(LazyLock::new(Box::new(move || formats::replay::write(&run))))
}

impl Collection {
    /// Every replay's name, newest first.
    pub fn replays(&self) -> Vec<String> {
        self.replays_under("")
    }

    pub(super) fn replays_under(&self, folder: &str) -> Vec<String> {
        let mut replays: Vec<String> = Vec::new();
        for name in self.folder.store.list(folder).into_iter().filter(|name| name.ends_with(REPLAY)) {
            let place = replays.partition_point(|other| names::order(other) < names::order(&name));
            replays.insert(place, name);
        }
        replays.reverse();
        replays
    }

    /// Saves a run in place of an `earlier` save of it, and returns its new name. It makes room by removing the oldest
    /// runs, but none that the player put there or that can't be read. A long one may wait for the next launch.
    pub(super) fn save_run(
        &mut self,
        run: Rc<Replay>,
        text: RunText,
        is_brief: bool,
        earlier: Option<String>,
    ) -> String {
        let mut others = self.replays_under(RECENT);
        others.retain(|other| names::is_recent(other));
        let name = match &earlier {
            Some(earlier) => {
                let (setbacks, _) = names::order(earlier);
                names::of_run(names::stem(earlier), is_brief, names::save_number(earlier) + 1, setbacks)
            }
            None => {
                // It comes after all the others even if the clock has been set back.
                let stem = self.folder.fresh_name("", &run.start.room.name, "");
                let (setbacks, newest) = others.first().map_or((0, ""), |newest| names::order(newest));
                names::of_run(&stem, is_brief, 1, setbacks.saturating_add(u32::from(stem.as_str() < newest)))
            }
        };
        others.retain(|other| names::is_brief(other) == is_brief);
        others.retain(|other| Some(other) != earlier.as_ref());
        let most = if is_brief { MOST_BRIEF } else { MOST_RECENT };
        let is_sound = |name: &String| self.parsed.get_if_short(&self.folder, name).is_some();
        let replaces = others.into_iter().skip(most - 1).filter(is_sound).chain(earlier).collect();
        self.save_run_as(&name, replaces, run, text);
        name
    }

    pub(super) fn save_run_as(&mut self, name: &str, replaces: Vec<String>, run: Rc<Replay>, text: RunText) {
        self.parsed.prune(&self.folder);
        self.parsed.add(name, run);
        self.folder.store.save(name, replaces, Box::new(move || String::clone(&text)));
    }

    /// Reads the runs that rivals and making room will ask for: the short ones, and a long one whose turn it is to go.
    pub(super) fn read_runs_ahead(&mut self) {
        let mut runs = self.replays_under(RECENT);
        runs.retain(|name| !name.starts_with(KEPT));
        for name in runs.iter().take(MOST_READ_AHEAD) {
            self.parsed.get_if_short(&self.folder, name);
        }
        runs.retain(|name| names::is_recent(name) && !names::is_brief(name));
        for name in runs.iter().take(MOST_READ_AHEAD).skip(MOST_RECENT - 1) {
            _ = self.parsed.get(&self.folder, name);
        }
    }

    /// Another copy of the game may have saved more of a run, or kept it, since its name was listed.
    pub fn latest_save(&self, name: &str) -> String {
        let mut saves = self.replays_under(RECENT);
        saves.retain(|other| names::is_recent(name) && names::stem(other) == names::stem(name));
        saves.into_iter().max_by_key(|save| names::save_number(save)).unwrap_or(name.into())
    }

    /// Copies a replay to where nothing removes it. Returns the copy's name.
    pub fn keep(&mut self, name: &str) -> Option<String> {
        let name = &self.latest_save(name);
        let text = self.folder.load(name, decode)?;
        let kept = match names::parts(name) {
            // A run never changes under one of our names, so a kept file of that name holds the same run.
            Some(_) => format!("{KEPT}{}", names::base(name)),
            None => self.folder.fresh_name(KEPT, names::stem(name), REPLAY),
        };
        let replaces = if names::is_recent(name) { vec![name.into()] } else { Vec::new() };
        self.folder.store.save(&kept, replaces, Box::new(|| text));
        Some(kept)
    }

    /// For rivals: from the player's best runs, newest first, then from their last runs, and else from ours.
    pub fn clips(&mut self) -> Vec<Vec<Input>> {
        let runs = self.replays_under(RECENT);
        let best = runs.iter().filter(|name| name.starts_with(BEST));
        let recent = runs.iter().filter(|name| names::is_recent(name) && !names::is_brief(name));
        let mut clips = Vec::new();
        for name in best.chain(recent).take(RUNS_FOR_CLIPS) {
            if let Some(run) = self.parsed.get_if_short(&self.folder, name) {
                clips.extend(cut_clips(&run));
            }
            if clips.len() >= MAX_CLIPS {
                break;
            }
        }
        clips.truncate(MAX_CLIPS);
        if clips.is_empty() { self.shipped_clips() } else { clips }
    }

    pub fn shipped_clips(&mut self) -> Vec<Vec<Input>> {
        let run = self.parsed.get(&self.folder, &format!("{SHIPPED}{RIVALS_ROOM}"));
        run.map_or(Vec::new(), |run| run.start.clips.to_vec())
    }
}

/// A few from the first two minutes.
fn cut_clips(run: &Replay) -> impl Iterator<Item = Vec<Input>> {
    let length = CLIP_TICKS as u32;
    let clip = move |index: u32| {
        let inputs: Vec<Input> = (index * length..(index + 1) * length).map(|tick| run.input_at(tick)).collect();
        rival::clips(&inputs).next()
    };
    (0..run.ticks.min(7200) / length).filter_map(clip).take(4)
}

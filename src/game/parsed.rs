//! Runs that have been read, by name. Reading one takes much of a frame, so those that a room's start or a save will
//! need are read ahead, at launch.

use std::rc::Rc;

use super::folder::Folder;
use crate::{
    formats::{self, names::RECENT, shipped},
    run::Replay,
};

/// Before a room's name, it stands for that room's shipped run. The store lists nothing under it.
pub const SHIPPED: &str = "shipped/";
/// About seven minutes. Play does without a longer run rather than stop to read it.
const SHORT_BYTES: usize = 400_000;

/// A run never changes under one of our names, so what has been read stays true.
#[derive(Default)]
pub struct Parsed {
    runs: Vec<(String, Rc<Replay>)>,
}

impl Parsed {
    pub fn get(&mut self, folder: &Folder, name: &str) -> Result<Rc<Replay>, String> {
        if let Some((_, run)) = self.runs.iter().find(|(other, _)| other == name) {
            return Ok(run.clone());
        }
        let run = Rc::new(match name.strip_prefix(SHIPPED) {
            Some(room) => shipped_run(room).ok_or("no such run")?,
            None => folder.read(name, formats::read_replay)?,
        });
        self.add(name, run.clone());
        Ok(run)
    }

    pub fn add(&mut self, name: &str, run: Rc<Replay>) {
        self.runs.push((name.into(), run));
    }

    /// Forgets those that have left the store. One that a save replaces is still there until that save has landed.
    pub fn prune(&mut self, folder: &Folder) {
        let stored = folder.store.list(RECENT);
        self.runs.retain(|(name, _)| name.starts_with(SHIPPED) || stored.contains(name));
    }

    /// `None` if it can't be read, or has not been and is long.
    pub fn get_if_short(&mut self, folder: &Folder, name: &str) -> Option<Rc<Replay>> {
        let is_at_hand = self.runs.iter().any(|(other, _)| other == name);
        (is_at_hand || folder.store.read(name).ok()?.len() <= SHORT_BYTES).then(|| self.get(folder, name).ok())?
    }
}

pub fn shipped_run(room: &str) -> Option<Replay> {
    formats::read_replay(shipped::run(room)?.as_bytes()).ok()
}

//! Runs that have been read, by name. Reading one takes much of a frame, so those that a room's start or a save will
//! need are read ahead, at launch.

use std::rc::Rc;

use super::folder::Folder;
use crate::{
    files::{self, shipped},
    replay::Replay,
};

/// Before a room's name, it stands for that room's shipped run. The store lists nothing under it.
pub const SHIPPED: &str = "shipped/";
/// Bytes. A longer run is not read until it is needed.
const LONGEST_READ_AHEAD: usize = 400_000;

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
            None => folder.read(name, files::read_replay)?,
        });
        self.add(name, run.clone());
        Ok(run)
    }

    pub fn add(&mut self, name: &str, run: Rc<Replay>) {
        self.runs.push((name.into(), run));
    }

    pub fn forget(&mut self, names: &[String]) {
        self.runs.retain(|(name, _)| !names.contains(name));
    }

    /// One that can't be read is left for whoever needs it to report.
    pub fn read_ahead(&mut self, folder: &Folder, name: &str) {
        if folder.store.read(name).unwrap_or_default().len() <= LONGEST_READ_AHEAD {
            let _ = self.get(folder, name);
        }
    }
}

pub fn shipped_run(room: &str) -> Option<Replay> {
    files::read_replay(shipped::run(room)?.as_bytes()).ok()
}

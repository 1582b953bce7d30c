//! All that the game needs from the machine in order to keep things. A test puts a store of its own in its place.

use crate::{
    files::MAX_BYTES,
    platform::{self, store},
};

/// Makes a file's text when the store is ready for it, perhaps on another thread.
pub type MakeText = Box<dyn FnOnce() -> String + Send>;

/// Files by name, such as `replays/best/lab.replay.json`. Errors are a cause in plain words.
pub trait Store {
    /// The names under a folder, such as `replays/`, sorted. Those that are still to be written are among them.
    fn list(&self, folder: &str) -> Vec<String>;
    fn read(&self, name: &str) -> Result<Vec<u8>, String>;
    /// Queues a write, which lands whole or not at all. The files in `replaces` are removed once it has landed.
    fn save(&self, name: &str, replaces: Vec<String>, text: MakeText);
    fn remove(&self, name: &str) -> Result<(), String>;
    /// Whether a write to this name is queued, or has failed and waits for another try.
    fn is_unwritten(&self, name: &str) -> bool;
    /// Why writes have failed since the last call.
    fn failures(&self) -> Vec<String>;
    /// Where the files are, for people.
    fn place(&self) -> String;
    /// A line for the terminal.
    fn warn(&self, line: &str);
    /// The wall clock, in milliseconds since 1970. It may go back.
    fn millis(&self) -> u64;
    /// A number that differs between calls and between copies of the game.
    fn unique(&self) -> u64;
}

/// The player's folder, or the browser's storage.
pub struct Machine;

impl Store for Machine {
    fn list(&self, folder: &str) -> Vec<String> {
        store::list(folder)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        store::read(name, MAX_BYTES)
    }

    fn save(&self, name: &str, replaces: Vec<String>, text: MakeText) {
        store::save(name, replaces, text);
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        store::remove(name)
    }

    fn is_unwritten(&self, name: &str) -> bool {
        store::is_unwritten(name)
    }

    fn failures(&self) -> Vec<String> {
        store::failures().into_iter().map(|(_, cause)| cause).collect()
    }

    fn place(&self) -> String {
        store::place()
    }

    fn warn(&self, line: &str) {
        if !platform::WEB {
            platform::print_error(line);
        }
    }

    fn millis(&self) -> u64 {
        (macroquad::miniquad::date::now() * 1000.0) as u64
    }

    fn unique(&self) -> u64 {
        platform::unique()
    }
}

//! All that the game needs from the machine in order to keep things. A test puts a store of its own in its place.

use crate::{
    formats::MAX_BYTES,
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
    /// How far local time was ahead at a moment, given in seconds since 1970.
    fn seconds_east_of_utc(&self, moment: u64) -> i64;
    /// True once, where the store may be wiped without the player's word, as a browser's may.
    fn may_not_last(&self) -> bool;
    /// A number that differs between calls and between copies of the game.
    fn unique(&self) -> u64;
}

/// The player's folder, or the browser's storage.
#[derive(Default)]
pub struct Machine {
    /// A folder to keep to, such as `bench/`. Empty for the player's own files.
    pub under: &'static str,
}

impl Machine {
    fn path(&self, name: &str) -> String {
        format!("{}{name}", self.under)
    }
}

impl Store for Machine {
    fn list(&self, folder: &str) -> Vec<String> {
        store::list(&self.path(folder)).iter().map(|path| path[self.under.len()..].into()).collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        store::read(&self.path(name), MAX_BYTES)
    }

    fn save(&self, name: &str, replaces: Vec<String>, text: MakeText) {
        store::save(&self.path(name), replaces.iter().map(|old| self.path(old)).collect(), text);
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        store::remove(&self.path(name))
    }

    fn is_unwritten(&self, name: &str) -> bool {
        store::is_unwritten(&self.path(name))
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

    fn seconds_east_of_utc(&self, moment: u64) -> i64 {
        store::seconds_east_of_utc(moment)
    }

    fn may_not_last(&self) -> bool {
        store::may_not_last()
    }

    fn unique(&self) -> u64 {
        platform::unique()
    }
}

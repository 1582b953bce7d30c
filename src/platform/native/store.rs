//! Everything that the player makes, by name (`replays/best/lab.replay.json`), in one folder.
//!
//! Saving only queues: one thread serialises and writes, in order. Until a write has succeeded its text stays in
//! memory, where `list` and `read` find it, so the game need not care whether the disk is slow, full or read-only.

mod zone;

pub use zone::seconds_east_of_utc;

use super::files;
use crate::platform::{BAD_NAME, is_store_name, within};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, fs, mem, thread};

/// Chooses the folder. The default is `ghosts/` if the working directory has one, else the per-user data folder.
pub fn open(folder: Option<&str>) {
    flush();
    let store = Store::new(folder.map_or_else(default_folder, PathBuf::from));
    files::remove_abandoned(&store.folder);
    *lock(&STORE) = Some(store);
}

/// For a benchmark: an empty folder in place of the player's, until `close_scratch` removes it.
pub fn open_scratch() {
    *lock(&STORE) = Some(Store::new(scratch_folder()));
}

pub fn close_scratch() {
    let _ = fs::remove_dir_all(scratch_folder());
}

fn scratch_folder() -> PathBuf {
    static UNIQUE: LazyLock<u64> = LazyLock::new(super::unique);
    env::temp_dir().join(format!("ghostloop-{:x}", *UNIQUE))
}

/// Web only: true once, if the browser has not promised to keep its storage.
pub fn may_not_last() -> bool {
    false
}

/// Writes a file that is no part of the store, at once.
pub fn save_outside(path: &str, text: &str) -> Result<(), String> {
    files::write_atomically(Path::new(path), text)
}

/// Where the files are, for people.
pub fn place() -> String {
    store().folder.display().to_string()
}

/// Every name under a folder such as `replays/`, sorted. `shipped/` is left out: those files are built into the game.
pub fn list(folder: &str) -> Vec<String> {
    store().list(folder)
}

/// Whether a write to this name is queued, or has failed.
pub fn is_unwritten(name: &str) -> bool {
    lock(&store().state).unwritten(name).is_some()
}

pub fn read(name: &str, limit: usize) -> Result<Vec<u8>, String> {
    store().read(name, limit)
}

/// Queues a write. The files in `replaces` are removed only once it has succeeded.
pub fn save(name: &str, replaces: Vec<String>, text: impl FnOnce() -> String + Send + 'static) {
    store().save(name, replaces, Box::new(text));
}

/// Needs no room on the disk. It waits for the queue, which may hold a write to this name.
pub fn remove(name: &str) -> Result<(), String> {
    let store = store();
    store.wait(Duration::MAX);
    let was_in_memory = lock(&store.state).failed.remove(name).is_some();
    fs::remove_file(store.path(name)?)
        .or_else(|error| if was_in_memory { Ok(()) } else { Err(error.kind().to_string()) })
}

/// Writes at once, on this thread, past the queue. For the panic hook.
pub fn save_now(name: &str, text: &str) -> bool {
    store().write(name, text).is_ok()
}

/// The writes that have failed since the last call: (name, cause).
pub fn failures() -> Vec<(String, String)> {
    mem::take(&mut lock(&store().state).failures)
}

/// Waits for the queued writes, and gives those that failed a last try.
pub fn flush() {
    store().flush();
}

/// `flush` for the panic hook: the writer may be the thread that panicked, or be waiting for it.
pub(super) fn flush_briefly() {
    if thread::current().name() != Some(WRITER) {
        store().wait(Duration::from_secs(5));
    }
}

pub(super) fn path_of(name: &str) -> PathBuf {
    store().folder.join(name)
}

const WRITER: &str = "store";
static STORE: Mutex<Option<Arc<Store>>> = Mutex::new(None);

fn store() -> Arc<Store> {
    lock(&STORE).get_or_insert_with(|| Store::new(default_folder())).clone()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn default_folder() -> PathBuf {
    let variable = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let data = if cfg!(windows) {
        variable("APPDATA")
    } else if cfg!(target_os = "macos") {
        env::home_dir().map(|home| home.join("Library/Application Support"))
    } else {
        variable("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")))
    };
    data.filter(|_| !Path::new("ghosts").is_dir()).map_or("ghosts".into(), |data| data.join("ghostloop"))
}

type MakeText = Box<dyn FnOnce() -> String + Send>;

struct Write {
    name: String,
    replaces: Vec<String>,
    /// Made by whoever needs it first: the writer, or a `read` that overtakes it.
    text: LazyLock<String, MakeText>,
}

#[derive(Default)]
struct State {
    /// The front one is being written. A writer thread runs exactly while this is not empty.
    queue: VecDeque<Arc<Write>>,
    failed: BTreeMap<String, Arc<Write>>,
    failures: Vec<(String, String)>,
}

impl State {
    fn unwritten(&self, name: &str) -> Option<Arc<Write>> {
        self.queue.iter().rfind(|write| write.name == name).or(self.failed.get(name)).cloned()
    }

    /// Whether a queued write takes the place of this name.
    fn supersedes(&self, name: &str) -> bool {
        self.queue.iter().any(|write| write.name == name || write.replaces.iter().any(|old| old == name))
    }

    /// Queues the failed writes again, since the disk may have recovered.
    fn retry(&mut self) {
        for (name, write) in mem::take(&mut self.failed) {
            if self.supersedes(&name) {
                self.failed.insert(name, write);
            } else {
                self.queue.push_back(write);
            }
        }
    }
}

struct Store {
    folder: PathBuf,
    /// Never held while serialising or touching the disk.
    state: Mutex<State>,
    drained: Condvar,
}

impl Store {
    fn new(folder: PathBuf) -> Arc<Store> {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Arc::new(Store { folder, state: Mutex::default(), drained: Condvar::new() })
    }

    fn path(&self, name: &str) -> Result<PathBuf, String> {
        if is_store_name(name) { Ok(self.folder.join(name)) } else { Err(BAD_NAME.into()) }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        // Memory before disk: a write that lands in between is then seen twice, not missed.
        let mut names: BTreeSet<String> = {
            let state = lock(&self.state);
            state.queue.iter().chain(state.failed.values()).map(|write| write.name.clone()).collect()
        };
        for path in files::walk(&self.folder.join(folder)) {
            let name = path.strip_prefix(&self.folder).unwrap_or(&path).to_string_lossy();
            names.insert(name.replace(std::path::MAIN_SEPARATOR, "/"));
        }
        names.retain(|name| name.starts_with(folder) && !name.starts_with("shipped/"));
        names.into_iter().filter(|name| !name.ends_with(files::TEMPORARY)).collect()
    }

    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, String> {
        let unwritten = lock(&self.state).unwritten(name);
        match unwritten {
            Some(write) => within(limit, write.text.as_bytes().to_vec()),
            None => files::read(&self.path(name)?, limit),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        files::write_atomically(&self.path(name)?, text)
    }

    fn save(self: Arc<Self>, name: &str, replaces: Vec<String>, text: MakeText) {
        let mut state = lock(&self.state);
        if !is_store_name(name) {
            return state.failures.push((name.into(), BAD_NAME.into()));
        }
        state.queue.push_back(Arc::new(Write { name: name.into(), replaces, text: LazyLock::new(text) }));
        if state.queue.len() == 1 {
            drop(state);
            let store = self.clone();
            if thread::Builder::new().name(WRITER.into()).spawn(move || store.drain()).is_err() {
                self.drain(); // A hitch is better than a loss.
            }
        }
    }

    fn drain(&self) {
        let mut next = lock(&self.state).queue.front().cloned();
        while let Some(write) = next {
            let result = self.write(&write.name, &write.text);
            if result.is_ok() {
                for old in write.replaces.iter().filter(|old| **old != write.name) {
                    let _ = self.path(old).map(fs::remove_file);
                }
            }
            let mut state = lock(&self.state);
            match result {
                Ok(()) => {
                    state.failed.retain(|name, _| *name != write.name && !write.replaces.contains(name));
                    state.retry();
                }
                Err(cause) => {
                    state.failures.push((write.name.clone(), cause));
                    state.failed.insert(write.name.clone(), write);
                }
            }
            state.queue.pop_front();
            next = state.queue.front().cloned();
        }
        self.drained.notify_all();
    }

    fn flush(&self) {
        self.wait(Duration::MAX);
        lock(&self.state).retry();
        self.drain();
    }

    fn wait(&self, patience: Duration) {
        drop(self.drained.wait_timeout_while(lock(&self.state), patience, |state| !state.queue.is_empty()));
    }
}

#[cfg(test)]
mod tests;

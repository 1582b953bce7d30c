//! A disk in memory, which copies of the game can share. Nothing lands until a test lets it, a step at a time.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use ghostloop::game::store::{MakeText, Store};

#[derive(Default)]
pub struct Platter {
    pub files: BTreeMap<String, Vec<u8>>,
    pub millis: u64,
    pub writes: usize,
    names_given: u64,
}

#[derive(Clone)]
pub struct Disk(pub Rc<RefCell<Platter>>);

impl Disk {
    pub fn new() -> Disk {
        Disk(Rc::new(RefCell::new(Platter { millis: 1_800_000_000_000, ..Platter::default() })))
    }

    pub fn put(&self, name: &str, contents: impl Into<Vec<u8>>) {
        self.0.borrow_mut().files.insert(name.into(), contents.into());
    }

    pub fn get(&self, name: &str) -> Vec<u8> {
        self.0.borrow().files[name].clone()
    }

    /// The names that contain `part`, sorted.
    pub fn names(&self, part: &str) -> Vec<String> {
        self.0.borrow().files.keys().filter(|name| name.contains(part)).cloned().collect()
    }
}

struct Write {
    name: String,
    text: String,
    replaces: Vec<String>,
    has_landed: bool,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Write>,
    failed: Vec<Write>,
    failures: Vec<String>,
}

/// One copy's way to the disk. It keeps the promises of `Store` as the real ones do, and no more. To drop it with
/// writes waiting is a power cut.
#[derive(Clone)]
pub struct Memory {
    disk: Disk,
    queue: Rc<RefCell<Queue>>,
}

impl Memory {
    pub fn new(disk: &Disk) -> Memory {
        Memory { disk: disk.clone(), queue: Rc::default() }
    }

    /// Writes one file, or removes one that it replaces. Returns false if there was nothing to do.
    pub fn step(&self, write_fails: bool) -> bool {
        let queue = &mut *self.queue.borrow_mut();
        let disk = &mut *self.disk.0.borrow_mut();
        let Some(mut write) = queue.waiting.pop_front() else { return false };
        if !write.has_landed && write_fails {
            queue.failures.push("the disk is full".into());
            queue.failed.retain(|other| other.name != write.name);
            queue.failed.push(write);
        } else if !write.has_landed {
            disk.files.insert(write.name.clone(), write.text.clone().into());
            disk.writes += 1;
            queue.failed.retain(|other| other.name != write.name && !write.replaces.contains(&other.name));
            write.has_landed = true;
            queue.waiting.push_front(write);
        } else if let Some(old) = write.replaces.pop() {
            if old != write.name {
                disk.files.remove(&old);
            }
            queue.waiting.push_front(write);
        } else {
            queue.retry();
        }
        true
    }

    /// Whether all that was saved has landed.
    pub fn is_idle(&self) -> bool {
        let queue = self.queue.borrow();
        queue.waiting.is_empty() && queue.failed.is_empty()
    }

    pub fn flush(&self) {
        self.queue.borrow_mut().retry();
        while self.step(false) {}
    }

    fn unwritten(&self, name: &str) -> Option<String> {
        let queue = self.queue.borrow();
        let mut writes = queue.failed.iter().chain(&queue.waiting).filter(|write| !write.has_landed);
        writes.rfind(|write| write.name == name).map(|write| write.text.clone())
    }
}

impl Queue {
    fn retry(&mut self) {
        for write in std::mem::take(&mut self.failed) {
            let is_superseded =
                self.waiting.iter().any(|it| it.name == write.name || it.replaces.contains(&write.name));
            if is_superseded { self.failed.push(write) } else { self.waiting.push_back(write) }
        }
    }
}

impl Store for Memory {
    fn list(&self, folder: &str) -> Vec<String> {
        let queue = self.queue.borrow();
        let mut names = self.disk.names("");
        names.extend(queue.waiting.iter().chain(&queue.failed).map(|write| write.name.clone()));
        names.retain(|name| name.starts_with(folder));
        names.sort();
        names.dedup();
        names
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        let stored = || self.disk.0.borrow().files.get(name).cloned();
        self.unwritten(name).map(Vec::from).or_else(stored).ok_or("no such file".into())
    }

    fn save(&self, name: &str, replaces: Vec<String>, text: MakeText) {
        let write = Write { name: name.into(), text: text(), replaces, has_landed: false };
        self.queue.borrow_mut().waiting.push_back(write);
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        while self.step(false) {}
        let was_in_memory = self.is_unwritten(name);
        self.queue.borrow_mut().failed.retain(|write| write.name != name);
        let was_on_disk = self.disk.0.borrow_mut().files.remove(name).is_some();
        if was_in_memory || was_on_disk { Ok(()) } else { Err("no such file".into()) }
    }

    fn is_unwritten(&self, name: &str) -> bool {
        self.unwritten(name).is_some()
    }

    fn failures(&self) -> Vec<String> {
        std::mem::take(&mut self.queue.borrow_mut().failures)
    }

    fn place(&self) -> String {
        "memory".into()
    }

    fn warn(&self, _line: &str) {}

    fn millis(&self) -> u64 {
        let mut disk = self.disk.0.borrow_mut();
        disk.millis += 1;
        disk.millis
    }

    fn seconds_east_of_utc(&self, _moment: u64) -> i64 {
        -9 * 3600
    }

    fn may_not_last(&self) -> bool {
        false
    }

    fn unique(&self) -> u64 {
        let mut disk = self.disk.0.borrow_mut();
        disk.names_given += 1;
        disk.names_given
    }
}

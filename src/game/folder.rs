//! The store as the rest of the game uses it: new names, files read by their format, and notices of what went wrong.
//!
//! Two copies of the game can share a store with no lock, because a file is written only by the copy that named it.
//! What changes is saved under a new name each time, and replaces only the files whose contents it holds.

use super::store::{MakeText, Store};
use crate::formats::{Fault, names, text::printable};

pub struct Folder {
    pub store: Box<dyn Store>,
    /// Things to tell the player, until a screen takes them.
    pub notices: Vec<String>,
    /// The progress and settings files whose contents this copy holds.
    merged: Vec<String>,
    last_millis: u64,
}

impl Folder {
    pub fn new(store: Box<dyn Store>) -> Folder {
        Folder { store, notices: Vec::new(), merged: Vec::new(), last_millis: 0 }
    }

    /// Milliseconds since 1970, and never the same twice.
    pub fn millis(&mut self) -> u64 {
        self.last_millis = self.store.millis().max(self.last_millis + 1);
        self.last_millis
    }

    /// A name that no file has had.
    pub fn fresh_name(&mut self, folder: &str, label: &str, ending: &str) -> String {
        names::fresh(self.millis(), self.store.unique(), folder, label, ending)
    }

    pub fn read<T>(&self, name: &str, read: fn(&[u8]) -> Result<T, Fault>) -> Result<T, String> {
        read(&self.store.read(name)?).map_err(|fault| fault.to_string())
    }

    /// A file that can't be read is left as it is, with a notice.
    pub fn load<T>(&mut self, name: &str, read: fn(&[u8]) -> Result<T, Fault>) -> Option<T> {
        self.read(name, read).map_err(|cause| self.skip(name, &cause)).ok()
    }

    pub fn skip(&mut self, name: &str, cause: &str) {
        self.complain(&format!("Skipped {name}: {cause}"));
    }

    /// Loads a progress or settings file, which the next `save_merged` of its kind takes over from.
    pub fn load_to_merge<T>(&mut self, name: &str, read: fn(&[u8]) -> Result<T, Fault>) -> Option<T> {
        let contents = self.load(name, read)?;
        self.merged.push(name.into());
        Some(contents)
    }

    /// Saves progress or settings, in place of the files with this ending that have been merged, and of `others`.
    pub fn save_merged(&mut self, ending: &str, mut others: Vec<String>, text: MakeText) {
        others.extend(self.merged.extract_if(.., |name| name.ends_with(ending)));
        let name = self.fresh_name("", "", ending);
        self.store.save(&name, others, text);
        self.merged.push(name);
    }

    pub fn save_text(&self, name: &str, text: String) {
        self.store.save(name, Vec::new(), Box::new(|| text));
    }

    pub fn tell(&mut self, notice: &str) {
        let notice = printable(notice);
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// A notice that is also worth having in the terminal.
    pub fn complain(&mut self, notice: &str) {
        self.store.warn(&printable(notice));
        self.tell(notice);
    }

    /// Saves finish in the background, and so do their failures.
    pub fn report_failures(&mut self) {
        for cause in self.store.failures() {
            self.tell(&format!("Could not save in {}: {cause}. It is kept in memory.", self.store.place()));
        }
    }
}

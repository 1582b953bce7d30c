//! Finds the file that already holds a text, so that importing twice adds nothing.

use super::folder::Folder;
use crate::{formats::text::decode, sim::maths::Hash};

/// Names by the hash of their text, in the order of the hashes.
#[derive(Default)]
pub struct Twins(Vec<(u64, String)>);

fn hash(text: &str) -> u64 {
    let mut hash = Hash::default();
    hash.text(text);
    hash.0
}

impl Twins {
    /// Of the stored files for whose names `is_wanted` holds.
    pub fn among(folder: &Folder, is_wanted: &dyn Fn(&str) -> bool) -> Twins {
        let mut twins = Twins::default();
        for name in folder.store.list("").into_iter().filter(|name| is_wanted(name)) {
            if let Ok(text) = folder.read(&name, decode) {
                twins.add(name, &text);
            }
        }
        twins
    }

    pub fn add(&mut self, name: String, text: &str) {
        let hash = hash(text);
        self.0.insert(self.0.partition_point(|twin| twin.0 <= hash), (hash, name));
    }

    pub fn find(&self, text: &str) -> Option<String> {
        let hash = hash(text);
        let twin = self.0.get(self.0.partition_point(|twin| twin.0 < hash));
        twin.filter(|twin| twin.0 == hash).map(|twin| twin.1.clone())
    }
}

//! The whole collection as one file. Every file in the store is either in it, or named as left out.

use super::{
    Collection,
    contents::{Contents, seems_ours},
    import::Added,
};
use crate::formats::{
    export::{self, Packed},
    names::{self, EXPORT, GHOST, LINK, PROGRESS, REPLAY, ROOM, SETTINGS},
    progress, settings,
};

#[derive(Default)]
pub struct Export {
    pub text: String,
    pub counts: Added,
    /// A line for each file or folder that is not in it, with the cause.
    pub left_out: Vec<String>,
    /// Whether any of those is the game's own, or may hold some. A stray note in the folder is no loss.
    pub has_lost_some: bool,
}

impl Export {
    pub fn of(collection: &Collection) -> Result<Export, String> {
        let mut export = Export::default();
        let mut packed = Vec::new();
        let mut progress = collection.progress.clone();
        let mut size = 0;
        let stored = collection.folder.list("");
        for (name, cause) in &stored.errors {
            export.leave_out(name, cause, true);
        }
        for name in stored.names.iter().filter(|name| !name.ends_with(EXPORT) && !name.ends_with(LINK)) {
            let bytes = match collection.read(name, |bytes| Ok(bytes.to_vec())) {
                Ok(bytes) => bytes,
                Err(cause) => {
                    export.leave_out(name, &cause, true);
                    continue;
                }
            };
            let (text, ending) = match Contents::of_stored(name, &bytes) {
                Ok((text, Contents::Ghost(_))) => (text, GHOST),
                Ok((text, Contents::Replay(_))) => (text, REPLAY),
                Ok((text, Contents::Room(_) | Contents::UnfinishedRoom)) => (text, ROOM),
                // Another copy of the game may have saved it since this one started.
                Ok((_, Contents::Progress(other))) => {
                    progress.merge(other, |run| stored.names.contains(run));
                    continue;
                }
                Ok((_, Contents::Settings(_))) => continue,
                Ok((_, Contents::Tuning(_))) => {
                    export.leave_out(name, "an export holds no tuning, so copy this file yourself", false);
                    continue;
                }
                Err(fault) if seems_ours(name, &bytes) || names::may_be_replay(name) => {
                    export.leave_out(name, &fault.to_string(), true);
                    continue;
                }
                Err(_) => {
                    export.leave_out(name, "not a Ghostloop file", false);
                    continue;
                }
            };
            // In an export, the name's ending says what a file is.
            let name = if name.ends_with(ending) { name.clone() } else { format!("{name}{ending}") };
            match ending {
                GHOST => export.counts.ghosts += 1,
                REPLAY => export.counts.replays += 1,
                _ => export.counts.rooms += 1,
            }
            size += text.len();
            packed.push(Packed { name, text });
            if size > export::MAX_BYTES {
                break;
            }
        }
        export.counts.bests = progress.bests.len();
        packed.push(Packed { name: format!("all{PROGRESS}"), text: progress::write(&progress) });
        packed.push(Packed { name: format!("all{SETTINGS}"), text: settings::write(&collection.settings) });
        export.text =
            export::write(packed).map_err(|cause| format!("Nothing was exported: the collection is {cause}."))?;
        Ok(export)
    }

    /// Such as `3 ghosts, 1 room and your settings`.
    pub fn in_words(&self) -> String {
        let counts = self.counts.in_words();
        if counts.is_empty() { "your settings".into() } else { format!("{counts} and your settings") }
    }

    fn leave_out(&mut self, name: &str, cause: &str, is_a_loss: bool) {
        self.left_out.push(format!("Left out {name}: {cause}"));
        self.has_lost_some |= is_a_loss;
    }
}

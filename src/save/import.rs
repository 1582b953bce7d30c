//! Files from outside: a ghost, a replay, a room, or an export of a whole collection.
//!
//! An import only adds. What it writes depends only on the file and on the store, so if it is stopped, running it
//! again finishes it.

use std::collections::{HashMap, HashSet};

use super::{Collection, Contents, RoomSource, StoredGhost, contents::seems_ours};
use crate::{
    formats::{
        self, Fault,
        export::{self, Packed},
        link::{self, Link},
        names::{self, BEST, GHOST, KEPT, PROGRESS, REPLAY, ROOM, ROOMS},
        progress::{self, Best, Progress, Seat},
        text::{decode, quote},
    },
    platform::Batch,
    run::Replay,
    sim::{maths::Hash, tuning::Tuning},
};

const NOT_OURS: &str = "this is not a Ghostloop file. You can import a ghost, a replay, a room, a tuning or an export.";

/// What came of importing a file.
pub enum Imported {
    /// With its name in the store, and whether it is new there.
    Stored {
        contents: Contents,
        name: String,
        is_new: bool,
    },
    Export(Added),
    /// These two are not kept.
    Tuning(Box<Tuning>),
    Link(Box<Link>),
}

impl Imported {
    /// What follows the file's name in a notice.
    pub fn in_words(&self) -> String {
        match self {
            Imported::Stored { contents, is_new, .. } => {
                let noun = match contents {
                    Contents::Ghost(_) => "ghost",
                    Contents::Replay(_) => "replay",
                    _ => "room",
                };
                if *is_new { format!("added this {noun}") } else { format!("you have this {noun} already") }
            }
            Imported::Export(added) if *added == Added::default() => "you have all of it already".into(),
            Imported::Export(added) => format!("added {}", added.in_words()),
            Imported::Tuning(_) => "this tuning is in use, and runs with it earn no medal".into(),
            Imported::Link(_) => "opened the link in it".into(),
        }
    }
}

/// How many of each an export holds, or has added.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Added {
    pub ghosts: usize,
    pub replays: usize,
    pub rooms: usize,
    pub bests: usize,
    pub settings: usize,
}

impl Added {
    /// Such as `3 ghosts, 1 room`.
    pub fn in_words(self) -> String {
        let Added { ghosts, replays, rooms, bests, settings } = self;
        let mut parts = Vec::new();
        for (count, noun) in
            [(ghosts, "ghost"), (replays, "replay"), (rooms, "room"), (bests, "best"), (settings, "setting")]
        {
            if count > 0 {
                parts.push(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
            }
        }
        parts.join(", ")
    }
}

/// Use one for all the files that arrive together: it starts by reading the whole store.
pub struct Import<'a> {
    collection: &'a mut Collection,
    /// The names of the stored files, by the hash of their text. So importing twice adds nothing.
    stored: HashMap<u64, Vec<String>>,
    /// Every name in the store.
    taken: HashSet<String>,
    /// What the file that is being imported adds.
    batch: Batch,
}

impl<'a> Import<'a> {
    pub fn begin(collection: &'a mut Collection) -> Import<'a> {
        let mut stored: HashMap<u64, Vec<String>> = HashMap::new();
        let taken = collection.folder.list("").names;
        for name in &taken {
            if (names::may_be_ghost(name) || names::may_be_replay(name) || names::is_room(name))
                && let Ok(text) = collection.read(name, decode)
            {
                let text = if names::is_room(name) { RoomSource::of_file(name, &text).file_text() } else { text };
                stored.entry(hash_of(&text)).or_default().push(name.clone());
            } else if name.ends_with(PROGRESS)
                && !name.contains('/')
                && let Ok(Progress { bests, .. }) = collection.read(name, progress::read)
            {
                // Another copy of the game may have set a best, whose run must not be taken for a beaten one.
                collection.progress.merge(Progress { bests, ..Progress::default() }, |run| taken.contains(run));
            }
        }
        Import { collection, stored, taken: HashSet::from_iter(taken), batch: Batch::default() }
    }

    pub fn collection(&mut self) -> &mut Collection {
        self.collection
    }

    /// `file` is its name outside. The error is a cause, and then nothing has changed.
    pub fn file(&mut self, file: &str, bytes: &[u8]) -> Result<Imported, String> {
        if let Some(link) = link::read_if_code(bytes) {
            return link.map(|link| Imported::Link(Box::new(link))).map_err(|fault| fault.to_string());
        }
        let imported = if export::is_claimed_by(bytes) { self.export(bytes) } else { self.loose_file(file, bytes) };
        imported.map_err(|fault| if seems_ours(file, bytes) { fault.explain(file) } else { NOT_OURS.into() })
    }

    /// Keeps a room that came in no file. Returns its name in the store.
    pub fn room(&mut self, source: &RoomSource) -> String {
        let file = self.collection.fresh_name("", &source.name, ROOM);
        let (name, _) = self.add(&file, &source.file_text(), ROOMS, ROOM);
        self.save();
        name
    }

    /// Keeps a run that came by link, and its room too if that is home-made.
    pub fn run(&mut self, run: &Replay) {
        let file = self.collection.fresh_name("", &run.start.room.name, REPLAY);
        self.keep_run(&file, &formats::replay::write(run));
        if !formats::is_shipped_name(&run.start.room.name) {
            self.room(&RoomSource::of_room(&run.start.room));
        }
        self.save();
    }

    /// It is stored as it came, so that what we don't read of it is not lost.
    fn loose_file(&mut self, file: &str, bytes: &[u8]) -> Result<Imported, Fault> {
        let text = decode(bytes)?;
        let mut contents = Contents::of(file, &text)?;
        let (name, is_new) = match contents {
            Contents::Tuning(tuning) => return Ok(Imported::Tuning(tuning)),
            Contents::Ghost(ref ghost) => self.add_ghost(file, &text, ghost),
            Contents::Room(ref mut room) => {
                let mut source = RoomSource::of_file(file, &text);
                let old_name = room.name.clone();
                self.collection.rooms().rename_if_taken(room);
                if room.name != old_name {
                    source.name.clone_from(&room.name);
                }
                self.add(file, &source.file_text(), ROOMS, ROOM)
            }
            _ => self.keep_run(file, &text),
        };
        self.save();
        Ok(Imported::Stored { contents, name, is_new })
    }

    /// All of it is read first, so a damaged one changes nothing.
    fn export(&mut self, bytes: &[u8]) -> Result<Imported, Fault> {
        let packed = export::read(bytes)?;
        let mut files = Vec::new();
        let mut theirs = Progress::default();
        let mut settings = self.collection.settings.clone();
        for file in &packed {
            let in_file = |fault: Fault| Fault::on_line(0, format!("in {}, {fault}", quote(&file.name)));
            match Contents::of_stored(&file.name, file.text.as_bytes()).map_err(in_file)?.1 {
                Contents::Progress(progress) => theirs.merge(progress, |run| packed.iter().any(|it| it.name == *run)),
                Contents::Settings(other) => settings.fill_in(&other, &self.collection.default_settings),
                contents => files.push((file, contents)),
            }
        }

        let mut added = Added { settings: settings.differences(&self.collection.settings).len(), ..Added::default() };
        let progress_before = self.collection.progress.clone();
        for best in &theirs.bests {
            let run = files.iter().find(|(file, it)| file.name == best.replay && matches!(it, Contents::Replay(_)));
            self.add_best(best, run.map(|(file, _)| *file), &mut added);
        }
        self.remove_copied_runs();
        // The progress is written after the runs that it names, but before the ghosts: without their seats they
        // would all play.
        let runs_of_bests = std::mem::take(&mut self.batch);
        let rooms_with_squads = self.rooms_with_squads();
        let after_all_seats = theirs.seats.values().map(|seat| seat.since).max().unwrap_or(0).saturating_add(1);
        for (Packed { name, text }, contents) in &files {
            match contents {
                Contents::Ghost(ghost) => {
                    let (new_name, is_new) = self.add_ghost(name, text, ghost);
                    if is_new {
                        added.ghosts += 1;
                        let no_seat = Seat { benched: ghost.unfinished, since: after_all_seats };
                        let mut seat = theirs.seats.get(name).copied().unwrap_or(no_seat);
                        // A squad that the player has here stays as it is.
                        if rooms_with_squads.contains(&ghost.room) {
                            seat = Seat { benched: true, since: 0 };
                        }
                        // An import that was stopped has given it its seat already.
                        self.collection.progress.seats.entry(new_name).or_insert(seat);
                    }
                }
                Contents::Room(_) | Contents::UnfinishedRoom => {
                    let text = RoomSource::of_file(name, text).file_text();
                    added.rooms += usize::from(self.add(name, &text, ROOMS, ROOM).1);
                }
                // It is kept, because as a recent run it would push another out.
                Contents::Replay(_) if self.find(text, "").is_none() => {
                    added.replays += usize::from(self.add(name, text, KEPT, REPLAY).1);
                }
                _ => {}
            }
        }
        let other_files = std::mem::replace(&mut self.batch, runs_of_bests);
        if self.collection.progress != progress_before {
            self.collection.folder.add_progress(&mut self.batch, &self.collection.progress);
        }
        self.batch.writes.extend(other_files.writes);
        self.collection.settings = settings;
        self.collection.save_settings();
        self.save();
        Ok(Imported::Export(added))
    }

    /// A better best takes the place of the player's. An equal one brings back a run that has been deleted.
    fn add_best(&mut self, best: &Best, run: Option<&Packed>, added: &mut Added) {
        let mine = self.collection.progress.best(&best.room, best.edition).cloned();
        let is_better = mine.as_ref().is_none_or(|mine| best.beats(mine));
        if let Some(mine) = mine {
            let my_run = self.collection.read(&mine.replay, decode);
            let brings_run_back = my_run.is_err() && run.is_some() && !mine.beats(best);
            if !is_better && !brings_run_back {
                return;
            }
            // The beaten run is copied to where no later win removes it.
            if let Ok(text) = my_run {
                self.add(&mine.replay, &text, KEPT, REPLAY);
            }
        }
        // The run had another name in the exported collection, so `best.replay` is replaced.
        let mut replay = String::new();
        if let Some(run) = run {
            let (name, is_new) = self.add(&run.name, &run.text, BEST, REPLAY);
            added.replays += usize::from(is_new);
            replay = name;
        }
        added.bests += usize::from(is_better);
        self.collection.progress.set_best(Best { replay, ..best.clone() });
    }

    /// Removes each beaten run that `add_best` has copied, now or in an import that was stopped.
    fn remove_copied_runs(&mut self) {
        for (&hash, files) in &mut self.stored {
            let Some(place) = files.iter().position(|name| name.starts_with(BEST)) else { continue };
            let is_copied = files.contains(&names::imported(&files[place], hash, KEPT, REPLAY));
            if is_copied && self.collection.bests().set_by(&files[place]).is_none() {
                self.batch.removes.push(files.remove(place));
            }
        }
    }

    fn rooms_with_squads(&mut self) -> HashSet<String> {
        let ghosts = self.collection.ghosts();
        let playing = ghosts.all().iter().filter(|(name, _)| !ghosts.is_benched(name));
        playing.map(|(_, ghost)| ghost.room.clone()).collect()
    }

    fn add_ghost(&mut self, file: &str, text: &str, ghost: &StoredGhost) -> (String, bool) {
        let (name, is_new) = self.add(file, text, "", GHOST);
        // Even if it is not new: another copy of the game may have saved it since this one started.
        self.collection.ghosts.entry(name.clone()).or_insert(ghost.clone());
        (name, is_new)
    }

    /// A recent run with this text moves to the kept ones.
    fn keep_run(&mut self, file: &str, text: &str) -> (String, bool) {
        let Some(recent) = self.find(text, "").filter(|name| names::is_recent(name)) else {
            return self.add(file, text, KEPT, REPLAY);
        };
        let (name, _) = self.add(&recent, text, KEPT, REPLAY);
        self.batch.removes.push(recent);
        (name, false)
    }

    /// Adds a file to `folder`, unless one there has its text. Returns its name in the store, and whether it is new.
    fn add(&mut self, file: &str, text: &str, folder: &str, ending: &str) -> (String, bool) {
        if let Some(name) = self.find(text, folder) {
            return (name, false);
        }
        let hash = hash_of(text);
        let mut name = names::imported(file, hash, folder, ending);
        // The player may have edited the file that an earlier import gave this name.
        while !self.taken.insert(name.clone()) {
            name = names::imported(file, hash_of(&name), folder, ending);
        }
        self.batch.write(&name, text);
        self.stored.entry(hash).or_default().push(name.clone());
        (name, true)
    }

    fn find(&self, text: &str, folder: &str) -> Option<String> {
        self.stored.get(&hash_of(text))?.iter().find(|name| name.starts_with(folder)).cloned()
    }

    fn save(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        if !batch.writes.is_empty() || !batch.removes.is_empty() {
            self.collection.folder.save(batch);
        }
    }
}

fn hash_of(text: &str) -> u64 {
    let mut hash = Hash::default();
    hash.text(text);
    hash.0
}

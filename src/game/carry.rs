//! Export everything, and merge such a file into another collection.
//!
//! A merge only adds. Each file comes in under a new name, and none is taken as a recent run, which would push one out.

use super::{
    collection::Collection,
    own_rooms::{self, is_own_room},
    shelved::Shelved,
    twins::Twins,
};
use crate::formats::{
    self, Fault,
    export::{self, Packed},
    names::{self, BEST, GHOST, KEPT, PROGRESS, REPLAY, ROOM, ROOMS, SETTINGS},
    progress::{self, Best, Progress, Seat},
    settings::{self, Settings},
    text::{decode, quote},
};

/// What a packed file has turned out to hold.
enum Contents {
    Ghost(Shelved),
    Replay,
    Room,
    Progress(Progress),
    Settings(Settings),
}

fn is_recording_or_room(name: &str) -> bool {
    name.ends_with(REPLAY) || is_own_room(name) || (!name.contains('/') && names::may_be_ghost(name))
}

fn unpack(Packed { name, text }: &Packed) -> Result<Contents, Fault> {
    let bytes = text.as_bytes();
    Ok(if name.ends_with(PROGRESS) {
        Contents::Progress(progress::read(bytes)?)
    } else if name.ends_with(SETTINGS) {
        Contents::Settings(settings::read(bytes)?)
    } else if name.ends_with(REPLAY) {
        formats::read_replay(bytes).map(|_| Contents::Replay)?
    } else if name.ends_with(ROOM) {
        own_rooms::read(name, bytes).map(|_| Contents::Room)?
    } else {
        Contents::Ghost(Shelved { loaded: None, ..Shelved::new(name, formats::read_ghost(bytes)?) })
    })
}

/// How many of each a merge has added.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Merged {
    pub ghosts: usize,
    pub replays: usize,
    pub rooms: usize,
    pub bests: usize,
    pub settings: usize,
}

impl Merged {
    pub fn in_words(&self) -> String {
        let Merged { ghosts, replays, rooms, bests, settings } = *self;
        let mut added = Vec::new();
        for (count, noun) in
            [(ghosts, "ghost"), (replays, "replay"), (rooms, "room"), (bests, "best"), (settings, "setting")]
        {
            if count > 0 {
                added.push(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
            }
        }
        if added.is_empty() { "you have all of it already".into() } else { format!("added {}", added.join(", ")) }
    }
}

impl Collection {
    /// The text of the file. What can't be read is left out with a notice, or the whole file would be refused.
    pub fn export(&mut self) -> Result<String, String> {
        let mut packed = vec![
            Packed { name: format!("all{PROGRESS}"), text: progress::write(&self.progress) },
            Packed { name: format!("all{SETTINGS}"), text: settings::write(&self.settings) },
        ];
        let mut size = 0;
        for name in self.folder.store.list("").into_iter().filter(|name| is_recording_or_room(name)) {
            let Some(text) = self.folder.load(&name, decode) else { continue };
            let file = Packed { name, text };
            if let Err(fault) = unpack(&file) {
                self.folder.skip(&file.name, &fault.to_string());
                continue;
            }
            size += file.text.len();
            packed.push(file);
            if size > export::MAX_BYTES {
                break;
            }
        }
        export::write(packed).map_err(|cause| format!("Nothing was exported: the collection is {cause}."))
    }

    /// All of the file is checked first, so a damaged one changes nothing.
    pub fn merge(&mut self, bytes: &[u8]) -> Result<Merged, Fault> {
        let mut recordings = Vec::new();
        let mut theirs = Progress::default();
        let mut settings = self.settings.clone();
        for file in export::read(bytes)? {
            match unpack(&file).map_err(|fault| Fault::on_line(0, format!("in {}, {fault}", quote(&file.name))))? {
                Contents::Progress(progress) => theirs.merge(progress),
                Contents::Settings(other) => settings.fill_in(&other, &self.usual_settings),
                contents => recordings.push((file, contents)),
            }
        }

        let before = self.progress.clone();
        let mut merged = Merged { settings: settings.differences(&self.settings).len(), ..Merged::default() };
        let mut twins = Twins::among(&self.folder, &is_recording_or_room);
        let rooms_with_squads = self.rooms_with_squads();
        theirs.remove_beaten_bests();
        for best in std::mem::take(&mut theirs.bests) {
            let run = recordings.iter().find(|(file, _)| file.name == best.replay && file.name.ends_with(REPLAY));
            self.merge_best(best, run.map(|(file, _)| file), &mut twins, &mut merged);
        }
        for (mut file, contents) in recordings {
            if let Contents::Room = contents {
                file.text = own_rooms::stored_text(&file.name, &file.text);
            }
            if twins.find(&file.text).is_some() {
                continue;
            }
            match contents {
                Contents::Ghost(ghost) => {
                    let name = self.add_file(&file, "", GHOST, &mut twins);
                    let mut seat = theirs.seat(&file.name).cloned();
                    // A squad that the player has here stays as it is.
                    if rooms_with_squads.contains(&ghost.room) {
                        seat = Some(Seat { benched: true, ..Seat::default() });
                    }
                    if let Some(seat) = seat {
                        self.progress.merge_seat(Seat { ghost: name.clone(), ..seat });
                    }
                    self.ghosts.push(Shelved { name, ..ghost });
                    merged.ghosts += 1;
                }
                Contents::Room => {
                    self.add_file(&file, ROOMS, ROOM, &mut twins);
                    merged.rooms += 1;
                }
                _ => {
                    self.add_file(&file, KEPT, REPLAY, &mut twins);
                    merged.replays += 1;
                }
            }
        }
        if self.progress != before {
            self.save_progress(Vec::new());
        }
        self.settings = settings;
        self.save_settings();
        Ok(merged)
    }

    /// The run of a best that it beats stays. A tie brings back a run that has been deleted.
    fn merge_best(&mut self, mut best: Best, run: Option<&Packed>, twins: &mut Twins, merged: &mut Merged) {
        let standing = self.progress.best(&best.room, best.edition).filter(|mine| !best.beats(mine)).cloned();
        let is_whole = |mine: &Best| self.folder.store.list(BEST).contains(&mine.replay);
        if standing.as_ref().is_some_and(|mine| mine.beats(&best) || run.is_none() || is_whole(mine)) {
            return;
        }
        // Its own name for the run means nothing here.
        best.replay.clear();
        best.provisional = run.is_some() && standing.is_none();
        if let Some(run) = run {
            best.replay = twins.find(&run.text).filter(|twin| twin.starts_with(BEST)).unwrap_or_else(|| {
                merged.replays += 1;
                self.add_file(run, BEST, REPLAY, twins)
            });
        }
        if let Some(mine) = self.progress.bests.iter_mut().find(|mine| Some(&**mine) == standing.as_ref()) {
            *mine = best;
            return;
        }
        let beaten = self.progress.bests.iter().filter(|mine| mine.competes_with(&best));
        self.spared_runs.extend(beaten.map(|mine| mine.replay.clone()));
        self.progress.bests.push(best);
        merged.bests += 1;
    }

    /// Returns its new name, which keeps the time in the old one.
    fn add_file(&mut self, file: &Packed, folder: &str, ending: &str, twins: &mut Twins) -> String {
        let (millis, label) = match names::parts(&file.name) {
            Some((date, label)) => (date.seconds() * 1000, label),
            None => (self.folder.millis(), names::stem(&file.name)),
        };
        let name = names::fresh(millis, self.folder.store.unique(), folder, label, ending);
        twins.add(name.clone(), &file.text);
        self.folder.save_text(&name, file.text.clone());
        name
    }

    fn rooms_with_squads(&self) -> Vec<String> {
        let mut rooms = Vec::new();
        for ghost in self.ghosts.iter().filter(|ghost| !self.is_benched(ghost)) {
            if !rooms.contains(&ghost.room) {
                rooms.push(ghost.room.clone());
            }
        }
        rooms
    }
}

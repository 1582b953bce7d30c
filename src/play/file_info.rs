//! What Recordings says of a stored file. A run's result comes from playing it again, a little on each frame.

use std::{rc::Rc, sync::Arc};

use super::campaign::Card;
use crate::{
    formats::{self, date::Date, names, shipped, text::excerpt},
    judge::RunResult,
    platform,
    run::Playback,
    save::{Collection, Contest},
    sim::{
        MAX_WORK, Outcome,
        ghost::Frame,
        medal::Medal,
        room::{Goal, Room},
    },
};

/// The most work that one tick may take here: many times the largest swarm's, and still only a moment.
const MOST_WORK_A_TICK: u64 = 20_000_000;
const TICKS_A_PATH_POINT: u32 = 6;

#[derive(Default)]
pub struct FileInfo {
    /// In the store.
    pub name: String,
    /// Of its room.
    pub title: String,
    /// Such as `won`, `score 212` or `benched`.
    pub state: String,
    /// A run's time, a ghost's length, or a room's best. A score has none.
    pub ticks: Option<u32>,
    pub medal: Medal,
    /// `best`, `earlier best`, `kept`, or how many ghosts a room has. Often empty.
    pub note: String,
    /// In local time. A file that the player named has none.
    pub date: Option<Date>,
    /// For a map. A ghost's room may be unknown.
    pub room: Option<Arc<Room>>,
    pub path: Vec<Frame>,
    rerun: Option<Playback>,
}

impl FileInfo {
    pub fn of(collection: &mut Collection, name: &str) -> FileInfo {
        let mut info = FileInfo {
            name: name.into(),
            title: names::stem(name).into(),
            state: "can't be read".into(),
            ..FileInfo::default()
        };
        if let Some((date, label)) = names::parts(name) {
            let offset = platform::seconds_east_of_utc(date.unix_seconds());
            info.date = Some(Date::at(date.unix_seconds().saturating_add_signed(offset)));
            info.title = label.into();
        }
        if names::is_room(name) {
            info.read_room(collection);
        } else if names::may_be_ghost(name) {
            info.read_ghost(collection);
        } else {
            info.read_run(collection);
        }
        info.title = excerpt(info.room.as_ref().map_or(&info.title, |room| &room.title));
        info
    }

    fn read_room(&mut self, collection: &mut Collection) {
        let Ok(source) = collection.rooms().source(&self.name) else { return };
        let Ok(room) = source.read().map(Arc::new) else {
            self.title = source.title();
            self.state = "has a mistake".into();
            return;
        };
        let card = Card::of(collection, &room);
        self.state = match &card.best {
            None => "not won".into(),
            Some(best) if room.goal == Goal::Endless => format!("score {}", best.score),
            Some(_) if card.is_earlier => "won earlier".into(),
            Some(_) => "won".into(),
        };
        self.ticks = card.best.filter(|_| room.goal != Goal::Endless).map(|best| best.ticks);
        self.medal = card.medal;
        let ghosts = collection.ghosts().all().values().filter(|ghost| ghost.room == room.name).count();
        self.note = format!("{ghosts} ghost{}", if ghosts == 1 { "" } else { "s" });
        self.room = Some(room);
    }

    fn read_ghost(&mut self, collection: &mut Collection) {
        let mut ghosts = collection.ghosts();
        let (Some(take), Some(ghost)) = (ghosts.take(&self.name), ghosts.get(&self.name)) else { return };
        self.ticks = Some(take.frames.len() as u32);
        self.path.clone_from(&take.frames);
        if ghost.room.is_empty() {
            self.state = "from GameMaker".into();
            return;
        }
        self.state = match (ghosts.is_benched(&self.name), ghost.unfinished) {
            (false, _) => "plays".into(),
            (true, true) => "cut short".into(),
            (true, false) => "benched".into(),
        };
        self.room = shipped::room(&ghost.room).or_else(|| collection.rooms().find(&ghost.room)).map(Arc::new);
        self.title = ghost.room;
    }

    fn read_run(&mut self, collection: &mut Collection) {
        let Ok(run) = collection.read(&self.name, formats::read_replay) else { return };
        let room = &run.start.room;
        let is_todays = !shipped::is_changed_copy(room);
        self.note = match collection.bests().set_by(&self.name) {
            Some(best) if is_todays && best.edition == Contest::of(room).edition => "best".into(),
            Some(_) => "earlier best".into(),
            None if self.name.starts_with(names::KEPT) => "kept".into(),
            None => String::new(),
        };
        self.room = Some(room.clone());
        if run.panic.is_some() {
            // Played again, it would crash again.
            self.state = "crash report".into();
            self.ticks = Some(run.ticks);
        } else {
            self.state = "...".into();
            self.rerun = Some(Playback::new(Rc::new(run)));
        }
    }

    /// Plays one more tick of the run. Returns false once there is no more to do.
    pub fn work(&mut self) -> bool {
        let Some(rerun) = &mut self.rerun else { return false };
        // A tick gives up when it reaches the limit of work.
        rerun.world.work = MAX_WORK - MOST_WORK_A_TICK;
        if rerun.step() && rerun.first_bad_tick.is_none() && !rerun.world.is_overworked() {
            if rerun.world.tick.is_multiple_of(TICKS_A_PATH_POINT) {
                self.path.push(rerun.world.player.frame);
            }
            return true;
        }
        self.state = match RunResult::of_rerun(&rerun.replay, &rerun.world, rerun.first_bad_tick) {
            Err(_) if rerun.world.is_overworked() => "too large to play here".into(),
            Err(_) => "out of sync".into(),
            Ok(RunResult { score: Some(score), .. }) => format!("score {score}"),
            Ok(result) => {
                self.ticks = Some(result.ticks);
                self.medal = result.medal;
                match result.outcome {
                    Outcome::Won => "won".into(),
                    Outcome::Died => "died".into(),
                    Outcome::Unfinished => "left".into(),
                }
            }
        };
        self.rerun = None;
        false
    }
}

/// The replays to list, newest first. A best is also among the last runs, and may be kept too, but is listed once.
pub fn replays_to_list(collection: &mut Collection) -> Vec<String> {
    let mut replays = collection.runs().names();
    let bytes = |name: &str| collection.read(name, |bytes| Ok(bytes.to_vec())).ok();
    let label = |name| names::parts(name).map(|(_, label)| label);
    let mut copies = Vec::new();
    for best in replays.iter().filter(|name| name.starts_with(names::BEST)) {
        for other in replays.iter().filter(|other| !other.starts_with(names::BEST) && label(other) == label(best)) {
            let may_be_copy = names::is_recent(other) || names::base(other) == names::base(best);
            if may_be_copy && bytes(other) == bytes(best) {
                copies.push(other.clone());
            }
        }
    }
    replays.retain(|name| !copies.contains(name));
    replays
}

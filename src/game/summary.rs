//! What the list of recordings says of a file. A run's result comes from playing it again, a little on each frame.

use std::{rc::Rc, sync::Arc};

use super::{
    bests::Contest, campaign::Card, collection::Collection, guide::clock, medal::Medal, own_rooms::is_own_room,
};
use crate::{
    formats::{self, date::Date, names, shipped, text::excerpt},
    judge::stock,
    run::{Playback, Replay},
    sim::{
        MAX_WORK, Outcome,
        ghost::Frame,
        room::{Goal, Room},
    },
};

/// The most work that one tick may take here: many times the largest swarm's, and still only a moment.
const MOST_WORK_A_TICK: u64 = 20_000_000;
const TICKS_A_PATH_POINT: u32 = 6;

#[derive(Default)]
pub struct Summary {
    /// In the store.
    pub name: String,
    pub room_name: String,
    /// Such as `won`, `score 212` or `on the bench`.
    pub result: String,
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

impl Summary {
    pub fn of(collection: &mut Collection, name: &str) -> Summary {
        let mut summary = Summary { name: name.into(), room_name: names::stem(name).into(), ..Summary::default() };
        if let Some((date, label)) = names::parts(name) {
            let offset = collection.folder.store.seconds_east_of_utc(date.seconds());
            summary.date = Some(Date::at(date.seconds().saturating_add_signed(offset)));
            summary.room_name = label.into();
        }
        let was_read = if is_own_room(name) {
            summary.read_room(collection)
        } else if collection.ghost(name).is_some() {
            summary.read_ghost(collection)
        } else {
            summary.read_run(collection)
        };
        if was_read.is_none() {
            summary.result = "can't be read".into();
        }
        summary.room_name = excerpt(&summary.room_name);
        summary
    }

    fn read_room(&mut self, collection: &Collection) -> Option<()> {
        let room = Arc::new(collection.own_room(&self.name).ok()?);
        let card = Card::of(collection, &room);
        self.result = match &card.best {
            None => "not won".into(),
            Some(best) if room.goal == Goal::Endless => format!("score {}", best.score),
            Some(_) if card.is_earlier => "won earlier".into(),
            Some(_) => "won".into(),
        };
        self.ticks = card.best.filter(|_| room.goal != Goal::Endless).map(|best| best.ticks);
        self.medal = card.medal;
        let ghosts = collection.ghosts.iter().filter(|ghost| ghost.room == room.name).count();
        self.note = format!("{ghosts} ghost{}", if ghosts == 1 { "" } else { "s" });
        self.room_name.clone_from(&room.name);
        self.room = Some(room);
        Some(())
    }

    fn read_ghost(&mut self, collection: &mut Collection) -> Option<()> {
        let take = collection.take(&self.name)?;
        let ghost = collection.ghost(&self.name)?;
        self.result = match (collection.is_benched(ghost), ghost.unfinished) {
            _ if ghost.room.is_empty() => "from GameMaker",
            (false, _) => "plays",
            (true, true) => "cut short",
            (true, false) => "benched",
        }
        .into();
        self.ticks = Some(take.frames.len() as u32);
        self.path.clone_from(&take.frames);
        if !ghost.room.is_empty() {
            self.room_name.clone_from(&ghost.room);
        }
        let own_rooms = collection.own_rooms().into_iter().filter(|name| name.contains(&names::slug(&ghost.room)));
        let mut own_rooms = own_rooms.filter_map(|name| collection.own_room(&name).ok());
        let room = shipped::room(&ghost.room).or_else(|| own_rooms.find(|room| room.name == ghost.room));
        self.room = room.map(Arc::new);
        Some(())
    }

    fn read_run(&mut self, collection: &Collection) -> Option<()> {
        let run = collection.folder.read(&self.name, formats::read_replay).ok()?;
        let room = &run.start.room;
        let is_todays = !formats::is_shipped_name(&room.name) || shipped::has(room);
        self.note = match collection.progress.bests.iter().find(|best| best.replay == self.name) {
            Some(best) if is_todays && best.edition == Contest::of(room).edition => "best",
            Some(_) => "earlier best",
            None if self.name.starts_with(names::KEPT) => "kept",
            None => "",
        }
        .into();
        self.room_name.clone_from(&room.name);
        self.room = Some(room.clone());
        if run.panic.is_some() {
            // Played again, it would crash again.
            self.result = "crash report".into();
            self.ticks = Some(run.ticks);
        } else {
            self.result = "...".into();
            self.rerun = Some(Playback::new(Rc::new(run)));
        }
        Some(())
    }

    /// Plays one more tick of the run. Returns false once the summary is complete.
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
        let world = &rerun.world;
        let is_sound = rerun.first_bad_tick.is_none() && !world.is_overworked();
        self.ticks = (is_sound && world.room.goal != Goal::Endless).then(|| clock(world));
        self.result = match world.outcome {
            _ if world.is_overworked() => "too large to play here".into(),
            _ if !is_sound => "out of sync".into(),
            _ if world.room.goal == Goal::Endless => format!("score {}", world.kills),
            Outcome::Won => "won".into(),
            Outcome::Died => "died".into(),
            Outcome::Unfinished => "left".into(),
        };
        if is_sound && world.outcome == Outcome::Won && could_earn_a_medal(&rerun.replay) {
            self.medal = Medal::of(&world.room, clock(world));
        }
        self.rerun = None;
        false
    }
}

/// In a shipped room it must be stock. In a room file, that room is the one doubt allowed.
fn could_earn_a_medal(run: &Replay) -> bool {
    let allowed_doubts = usize::from(!formats::is_shipped_name(&run.start.room.name));
    !run.practice && stock::doubts(run).len() <= allowed_doubts
}

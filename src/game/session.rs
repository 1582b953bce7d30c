//! The game from launch to quitting: the ways to begin a run, to play it and to leave it.

use std::{rc::Rc, sync::Arc};

use super::{
    bests::Contest,
    campaign::{Campaign, Ending},
    collection::Collection,
    guide::{Guide, Role},
    live::{Live, Mode},
    parsed::SHIPPED,
    runs::RIVALS_ROOM,
    store::Store,
};
use crate::{
    formats::{self, link, settings::Settings, shipped},
    judge::stock::has_rivals,
    run::{Replay, Run, Seeker},
    sim::{Outcome, Start, input::Input, room::Room, tuning::Tuning},
};

const MILLIS_A_DAY: u64 = 86_400_000;

pub struct Game {
    pub collection: Collection,
    pub campaign: Campaign,
    /// It waits unchanged under any menu or viewer.
    pub live: Option<Live>,
    /// How many runs have begun, by which a view knows that it must start afresh.
    pub runs_begun: u32,
    /// For the runs to come. Without a seed, each has a new one.
    pub tuning: Arc<Tuning>,
    pub seed: Option<u64>,
    /// From the win that makes every room won, until the ending has been shown.
    pub is_ending_due: bool,
    /// A link that has been asked for, while it is being made.
    pub link_due: Option<link::Writer>,
}

impl Game {
    pub fn open(store: Box<dyn Store>, usual_settings: Settings) -> Game {
        let mut collection = Collection::open(store, usual_settings);
        let campaign = Campaign::shipped();
        read_ahead(&mut collection, &campaign);
        Game {
            collection,
            campaign,
            live: None,
            runs_begun: 0,
            tuning: formats::tuning::shipped(),
            seed: None,
            is_ending_due: false,
            link_due: None,
        }
    }

    pub fn tell(&mut self, notice: &str) {
        self.collection.folder.tell(notice);
    }

    /// Call once a frame. Returns what there is to tell the player.
    pub fn attend(&mut self) -> Vec<String> {
        self.collection.confirm_bests();
        self.collection.folder.report_failures();
        if !self.is_mid_run() && self.collection.folder.store.may_not_last() {
            self.tell("This browser may clear your ghosts and medals. Export everything, in Recordings, saves a copy.");
        }
        std::mem::take(&mut self.collection.folder.notices)
    }

    /// Whether beginning another run would cut one short.
    pub fn is_mid_run(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.run.world.tick > 0 && !live.run.is_over())
    }

    /// Begins a run with the room's squad.
    pub fn enter(&mut self, mut room: Arc<Room>) {
        // Only the shipped room itself may have its name, and with that its ghosts and its best.
        if formats::is_shipped_name(&room.name) && !shipped::has(&room) {
            Arc::make_mut(&mut room).name = formats::file_room_name(&room.name);
        }
        self.enter_with(room, self.tuning.clone());
    }

    fn enter_with(&mut self, room: Arc<Room>, tuning: Arc<Tuning>) {
        self.leave();
        let collection = &mut self.collection;
        let resident = shipped::ghost(&room.name).and_then(|text| formats::read_ghost(text.as_bytes()).ok());
        let ghosts = resident.map(|file| file.take).into_iter().chain(collection.squad(&room)).collect();
        let clips = match has_rivals(&room) {
            true => collection.clips(),
            // The lab can spawn one, but seldom does, so its runs carry little.
            false if room.name == "lab" => collection.shipped_clips().into_iter().take(1).collect(),
            false => Vec::new(),
        };
        let guide = Guide::for_room(collection, &room);
        let seed = self.seed.unwrap_or_else(|| collection.folder.store.unique() % 1_000_000_000);
        self.begin(Run::new(Start { seed, room, tuning, ghosts, clips: Arc::new(clips) }), Mode::Own, guide);
    }

    /// Days since 1970, in UTC.
    pub fn today(&self) -> u64 {
        self.collection.folder.store.millis() / MILLIS_A_DAY
    }

    /// Begins the swarm as everyone has it on that day.
    pub fn enter_daily(&mut self, day: u64) {
        let room = self.campaign.swarm.clone();
        let clips = Arc::new(if has_rivals(&room) { self.collection.shipped_clips() } else { Vec::new() });
        let start = Start { seed: day, room, tuning: formats::tuning::shipped(), ghosts: Vec::new(), clips };
        self.begin(Run::new(start), Mode::Daily(day), None);
    }

    pub fn race(&mut self, opponent: Rc<Replay>) {
        let run = Run::new(Start { ghosts: Vec::new(), ..opponent.start.clone() });
        let guide = Guide::new(opponent.clone(), Role::Opponent);
        self.begin(run, Mode::Race(opponent), Some(guide));
    }

    /// Goes on from the tick that is being watched, unless the run has ended there. Returns whether it did.
    pub fn take_over(&mut self, seeker: &Seeker) -> bool {
        let can_go_on = seeker.playback.world.outcome == Outcome::Unfinished;
        if can_go_on {
            self.begin(seeker.run_so_far(), Mode::TakenOver, None);
            self.tell("The controls are yours. This run earns no medal.");
        }
        can_go_on
    }

    fn begin(&mut self, run: Run, mode: Mode, guide: Option<Guide>) {
        self.leave();
        let mut live = Live::new(&mut self.collection, run, mode);
        live.guide = guide;
        self.live = Some(live);
        self.runs_begun += 1;
    }

    /// The same again. After taking over, that is the room as it is today, with the player's own ghosts.
    pub fn restart(&mut self) {
        let Some(live) = &self.live else { return };
        let room = live.run.world.room.clone();
        match live.mode.clone() {
            Mode::Daily(day) => self.enter_daily(day),
            Mode::Race(opponent) => self.race(opponent),
            Mode::TakenOver => self.enter(shipped::room(&room.name).map_or(room, Arc::new)),
            // The lab keeps what its sliders have set.
            Mode::Own if live.is_lab() => self.enter_with(room, live.tuning()),
            Mode::Own => self.enter(room),
        }
    }

    /// One sixtieth of a second of the live run.
    pub fn tick(&mut self, input: Input) {
        let Some(live) = &mut self.live else { return };
        let was_best = live.is_best;
        if live.is_waiting() && input.undo {
            return live.bench_newest(&mut self.collection);
        }
        live.apply_choices();
        live.tick(&mut self.collection, input);

        let is_first_win = live.is_best && !was_best && live.old_best.is_none();
        if is_first_win && self.collection.earlier_best(&live.contest).is_none() {
            let is_in_campaign = self.campaign.place_of(&live.run.world.room).is_some();
            self.is_ending_due |= is_in_campaign && self.campaign.is_won(&self.collection);
        }
    }

    /// For the live run and later ones.
    pub fn retune(&mut self, tuning: Tuning) {
        if let Some(live) = &mut self.live {
            live.retune(&tuning);
        }
        self.tuning = Arc::new(tuning);
    }

    /// The room to offer after a win in the campaign: one that is still to be won, or else the next in order.
    pub fn next_room(&self) -> Option<Arc<Room>> {
        let live = self.live.as_ref().filter(|live| live.run.world.outcome == Outcome::Won && live.has_own_squad)?;
        let next = self.campaign.place_of(&live.run.world.room)? + 1;
        self.campaign.next_to_win(&self.collection, next).or(self.campaign.rooms.get(next).cloned())
    }

    pub fn show_ending(&mut self) -> Ending {
        self.leave();
        self.is_ending_due = false;
        self.campaign.ending(&self.collection)
    }

    /// Saves all that would be lost if the game stopped now. The live run may go on.
    pub fn save(&mut self) {
        if let Some(live) = &mut self.live {
            live.save(&mut self.collection);
        }
        self.collection.save_settings();
    }

    /// Saves the live run and ends it.
    pub fn leave(&mut self) {
        self.save();
        self.live = None;
    }
}

/// The runs that a room's start or a save will ask for. One that can't be read is left for whoever needs it to report.
fn read_ahead(collection: &mut Collection, campaign: &Campaign) {
    collection.read_runs_ahead();
    for room in &campaign.rooms {
        let best = collection.best(&Contest::of(room)).map(|best| best.replay.clone());
        let needs_ours = room.name == RIVALS_ROOM || (best.is_none() && room.tutorial_ticks > 0);
        for name in best.into_iter().chain(needs_ours.then(|| format!("{SHIPPED}{}", room.name))) {
            _ = collection.parsed.get(&collection.folder, &name);
        }
    }
}

//! A live run, tick by tick, and the saving that goes with it. Watching a replay does none of this.

use std::{rc::Rc, sync::Arc};

use super::{
    guide::{Guide, Role},
    race::Race,
    squad::missing_from,
};
use crate::{
    formats::{self, names::GHOST, progress::Best, shipped},
    judge::{RunResult, stock},
    run::{Replay, Run},
    save::{Collection, Contest, rescue},
    sim::{
        Command, Event, Outcome, Start, TICKS_A_SECOND,
        ghost::{Take, identity},
        input::Input,
        room::{Goal, Room},
        tuning::Tuning,
    },
};

/// How often a take in progress is saved, and so the most of it that a kill can lose.
const AUTOSAVE_TICKS: u32 = 3 * TICKS_A_SECOND;
/// A shorter run that was not won is saved as brief. Saving it never removes a full-length run from the list.
const BRIEF_TICKS: u32 = 3 * TICKS_A_SECOND;

/// How a run began, which is how a restart begins the next.
#[derive(Clone)]
pub enum Mode {
    /// With the player's own squad.
    Own,
    /// The swarm with the seed of a day, counted from 1970, and no ghosts.
    Daily(u64),
    /// Another run's start without its ghosts, and that run beside the player.
    Race(Rc<Replay>),
    TakenOver,
}

impl Mode {
    fn contest(&self, room: &Room) -> Contest {
        match self {
            Mode::Daily(day) => Contest::daily(room, *day),
            _ => Contest::of(room),
        }
    }
}

pub struct Live {
    pub run: Run,
    pub mode: Mode,
    pub guide: Option<Guide>,
    /// Against the guide, if the mode is `Race`.
    pub race: Option<Race>,
    /// For the next tick.
    pub commands: Vec<Command>,
    /// Whether a win could still earn a medal and set a best.
    pub counts: bool,
    /// As of the last save, so it is final once the run is over.
    pub result: Option<RunResult>,
    /// As the run began. `old_best` says which of the two it must beat.
    fresh_best: Option<Best>,
    best_with_ghosts: Option<Best>,
    pub is_best: bool,
    /// Whether these are the player's own ghosts for this room. If so, benching one is saved.
    pub has_own_squad: bool,
    /// The ghosts as a menu has left them, until play goes on.
    pub(super) chosen: Option<Vec<Arc<Take>>>,
    /// The ghosts that a fresh try has left out, which one press brings back.
    pub left_out: Vec<Arc<Take>>,
    /// The name that the take in progress is saved under.
    pub(super) take_name: String,
    /// The identities of the ghosts that have taken part.
    took_part: Vec<u64>,
    /// The last save of the run: its name, and how many ticks it holds.
    run_name: Option<String>,
    saved_ticks: u32,
}

impl Live {
    pub fn new(collection: &mut Collection, run: Run, mode: Mode) -> Live {
        rescue::set_live_run(&run);
        let room = &run.world.room;
        let contest = mode.contest(room);
        let guide = match &mode {
            Mode::Own => Guide::for_run(collection, &run.world),
            Mode::Race(opponent) => Some(Guide::new(opponent.clone(), Role::Opponent)),
            Mode::Daily(_) | Mode::TakenOver => None,
        };
        let counts = RunResult::of(&run.log.borrow(), &run.world).counts;
        let live = Live {
            has_own_squad: !shipped::is_changed_copy(room) && matches!(mode, Mode::Own | Mode::TakenOver),
            race: if let Mode::Race(_) = mode { Some(Race::new(room)) } else { None },
            mode,
            guide,
            counts,
            result: None,
            commands: Vec::new(),
            fresh_best: collection.bests().get(&contest),
            best_with_ghosts: collection.bests().get(&contest.with_ghosts()),
            left_out: Vec::new(),
            is_best: false,
            chosen: None,
            take_name: collection.fresh_name("", &room.name, GHOST),
            took_part: Vec::new(),
            run_name: None,
            saved_ticks: 0,
            run,
        };
        for take in live.takes_in_world() {
            live.warn_of(collection, &take);
        }
        live
    }

    /// Says so if a ghost will cost the run its medal, because no player could have recorded it.
    pub(super) fn warn_of(&self, collection: &mut Collection, take: &Take) {
        let room = &self.run.world.room;
        let has_a_best = room.exit.is_some() || room.goal == Goal::Endless;
        let has_shipped_rules = self.run.world.tuning == formats::tuning::shipped() && !self.run.log.borrow().practice;
        if has_a_best
            && has_shipped_rules
            && let Err(flaw) = stock::check_take(take, room)
        {
            collection.tell(&format!("No medal or best with a ghost that {flaw}. Bench it to play for one."));
        }
    }

    pub fn is_lab(&self) -> bool {
        self.run.world.room.name == "lab"
    }

    /// The best of this run's kind, as it was before this run.
    pub fn old_best(&self) -> Option<&Best> {
        if self.run.world.has_brought_ghosts { self.best_with_ghosts.as_ref() } else { self.fresh_best.as_ref() }
    }

    /// Whether it makes a difference here if ghosts are brought.
    pub fn has_two_kinds_of_try(&self) -> bool {
        let room = &self.run.world.room;
        self.has_own_squad && (room.medals.is_some() || room.goal == Goal::Endless)
    }

    /// Whether the run holds still until the player acts: in a race, and where they may bring ghosts or not.
    pub fn is_waiting(&self) -> bool {
        let has_ghosts = self.run.world.has_brought_ghosts || !self.left_out.is_empty();
        self.run.world.tick == 0 && (self.race.is_some() || (has_ghosts && self.has_two_kinds_of_try()))
    }

    /// The ghosts that play once the game goes on, oldest first.
    pub fn squad(&self) -> Vec<Arc<Take>> {
        self.chosen.clone().unwrap_or_else(|| self.takes_in_world())
    }

    pub(super) fn takes_in_world(&self) -> Vec<Arc<Take>> {
        self.run.world.ghosts.iter().map(|ghost| ghost.take.clone()).collect()
    }

    /// Before the first tick, other ghosts can take the place of those that were brought.
    pub(super) fn begin_again(&mut self, collection: &mut Collection, ghosts: Vec<Arc<Take>>) {
        let start = Start { ghosts, ..self.run.log.borrow().start.clone() };
        let run = Run::new(start);
        run.log.borrow_mut().practice = matches!(self.mode, Mode::TakenOver);
        let commands = std::mem::take(&mut self.commands);
        let left_out = std::mem::take(&mut self.left_out);
        *self = Live { commands, left_out, ..Live::new(collection, run, self.mode.clone()) };
    }

    /// One sixtieth of a second of play. Afterward the world's `events` are those of this call.
    pub(super) fn tick(&mut self, collection: &mut Collection, input: Input) {
        self.turn_choices_into_commands();
        let acts = input.walk != [0, 0] || input.fire || input.dash || input.record;
        if self.run.is_over() || (self.is_waiting() && !acts) {
            self.run.world.events.clear();
        } else {
            let commands = std::mem::take(&mut self.commands);
            self.run.tick(input, &commands);
            // Judging takes too long to do on every tick, and only a command can change the answer.
            if self.counts && !commands.is_empty() {
                self.counts = RunResult::of(&self.run.log.borrow(), &self.run.world).counts;
            }
            self.follow_events(collection);
            self.note_who_takes_part(!commands.is_empty());
            self.autosave(collection);
        }
        if let Some(guide) = &mut self.guide {
            guide.keep_up(&self.run.world);
            if let Some(race) = &mut self.race {
                race.follow(&self.run.world, &guide.playback.world);
            }
        }
    }

    fn turn_choices_into_commands(&mut self) {
        let Some(squad) = self.chosen.take() else { return };
        let in_world = self.takes_in_world();
        // The last first, so that the places of the others stay the same.
        for place in (0..in_world.len()).rev() {
            if !squad.contains(&in_world[place]) {
                self.commands.push(Command::Bench(place));
            }
        }
        self.commands.extend(missing_from(&in_world, &squad).into_iter().map(Command::Add));
    }

    fn follow_events(&mut self, collection: &mut Collection) {
        let world = &self.run.world;
        for event in &world.events {
            match event {
                Event::TakeBegan => self.take_name = collection.fresh_name("", &world.room.name, GHOST),
                Event::Recorded { take, full, .. } => {
                    collection.ghosts().save(&self.take_name, &world.room, take.clone(), false);
                    collection.ghosts().seat_files(vec![self.take_name.clone()], !self.has_own_squad);
                    if *full {
                        collection.tell("That is the longest ghost that this room allows. It is saved.");
                    }
                }
                Event::Benched(take) if self.has_own_squad => {
                    collection.ghosts().seat(&world.room, std::slice::from_ref(take), true);
                }
                // All of them, so that the next run has them in the same order.
                Event::Returned(_) if self.has_own_squad => {
                    collection.ghosts().seat(&world.room, &self.takes_in_world(), false)
                }
                _ => {}
            }
        }
    }

    /// A ghost that is undone has taken no part.
    fn note_who_takes_part(&mut self, had_commands: bool) {
        let world = &self.run.world;
        let mut has_changed = had_commands || world.tick == 1;
        for (index, event) in world.events.iter().enumerate() {
            has_changed |= matches!(event, Event::Recorded { .. });
            if let Event::Benched(take) = event
                && world.events.get(index + 1) == Some(&Event::Undone)
            {
                let undone = identity(take);
                self.took_part.retain(|&id| id != undone);
            }
        }
        for ghost in world.ghosts.iter().filter(|ghost| has_changed && ghost.acts()) {
            if !self.took_part.contains(&ghost.id) {
                self.took_part.push(ghost.id);
            }
        }
    }

    fn autosave(&mut self, collection: &mut Collection) {
        let world = &self.run.world;
        if world.recorder.is_on() && (world.recorder.frames().len() as u32).is_multiple_of(AUTOSAVE_TICKS) {
            self.save_take(collection);
        }
        if world.tick.is_multiple_of(TICKS_A_SECOND) && !formats::replay::fits(&self.run.log.borrow()) {
            self.run.last_tick = world.tick;
        }
        if self.run.is_over() {
            self.save(collection);
            if self.run.world.outcome == Outcome::Unfinished {
                collection.tell("This run is as long as a replay can be. It is saved.");
            }
        }
    }

    fn save_take(&self, collection: &mut Collection) {
        let world = &self.run.world;
        // A shorter one is a slip of the finger, and would not have become a ghost.
        if let Some(take) = world.take_so_far().filter(|take| take.frames.len() >= world.tuning.ghost.slip_ticks.into())
        {
            collection.ghosts().save(&self.take_name, &world.room, Arc::new(take), true);
        }
    }

    /// Saves the run so far, and a take in progress onto the bench. Both may go on, and be saved again.
    pub(super) fn save(&mut self, collection: &mut Collection) {
        let world = &self.run.world;
        if self.saved_ticks == world.tick {
            return;
        }
        self.saved_ticks = world.tick;
        self.save_take(collection);

        let run = self.run.replay();
        let text = formats::replay::write(&run);
        let result = RunResult::of(&run, world);
        let has_won = result.outcome == Outcome::Won;
        let is_brief = world.tick < BRIEF_TICKS && !has_won;
        self.run_name = Some(collection.runs().save(&world.room.name, &text, is_brief, self.run_name.take()));

        // A score counts at once, since a tab may close without the run ever finishing.
        let score = result.score.unwrap_or(0);
        if result.counts && (has_won || score > 0) {
            let mut contest = self.mode.contest(&world.room);
            if result.brought_ghosts {
                contest = contest.with_ghosts();
            }
            let best = Best {
                room: contest.room,
                edition: contest.edition,
                ticks: result.ticks,
                score,
                medal: Some(result.medal),
                ghosts: Some(self.took_part.len() as u32),
                ..Best::default()
            };
            self.is_best = self.old_best().is_none_or(|old| best.beats(old));
            collection.bests().save_if_better(best, &world.room, &text);
        }
        self.result = Some(result);
    }

    /// The tuning as the next tick will have it: a change made during a pause is still waiting.
    pub fn tuning(&self) -> Arc<Tuning> {
        let mut tuning = Tuning::clone(&self.run.world.tuning);
        for command in &self.commands {
            if let Command::Tune { group, name, value } = *command {
                tuning.set(group, name, value);
            }
        }
        Arc::new(tuning)
    }

    /// Through commands, so that the replay stays true.
    pub fn retune(&mut self, tuning: &Tuning) {
        self.commands.retain(|command| !matches!(command, Command::Tune { .. }));
        for (group, name, value) in tuning.changes_from(&self.run.world.tuning) {
            self.commands.push(Command::Tune { group, name, value });
        }
    }
}

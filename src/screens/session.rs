//! A live run, and the saving that goes with it. Watching a replay does none of this.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    sync::Arc,
};

use macroquad::math::Vec2;

use super::{guide::Guide, ui::Ui};
use crate::{
    clock::Clock,
    files::{
        self,
        library::{Library, MOST_CARRIED_FRAMES, shipped_clips},
        names::{self, GHOST, KEPT, RECENT, REPLAY},
        settings::Settings,
        shipped,
    },
    platform::store,
    replay::{Replay, Run},
    sim::{
        Command, Event, Outcome, Start, TICKS_A_SECOND,
        enemy::Kind,
        ghost::Take,
        input::Input,
        room::{Goal, Room},
        tuning::Tuning,
    },
    view::{canvas::Canvas, stage::Stage},
};

/// How often a take in progress is saved, and so the most of it that a kill can lose.
const AUTOSAVE_TICKS: u32 = 3 * TICKS_A_SECOND;

thread_local! {
    /// The live run's log, where the panic hook can reach it.
    static LIVE: RefCell<Weak<RefCell<Replay>>> = RefCell::default();
}

/// Saves the run up to the tick that panicked, and returns the file's name.
pub fn rescue(message: &str) -> Option<String> {
    let run = LIVE.with_borrow(Weak::upgrade)?.try_borrow().ok().filter(|run| run.ticks > 0)?.clone();
    let name = names::fresh(KEPT, "crash", REPLAY);
    store::save_now(&name, &files::replay::write(&Replay { panic: Some(message.into()), ..run })).then_some(name)
}

pub struct Session {
    pub run: Run,
    pub stage: Stage,
    pub clock: Clock,
    pub guide: Option<Guide>,
    /// For the next tick.
    pub commands: Vec<Command>,
    pub is_best: bool,
    pub is_lab: bool,
    /// The names that the run, and the take in progress, are saved under.
    run_name: String,
    take_name: String,
    saved_ticks: u32,
    /// When a take has stopped by itself, the press that was meant to stop it must not start another.
    deaf_until: u32,
    is_finished: bool,
}

impl Session {
    pub fn start(ui: &Ui, library: &mut Library, room: Arc<Room>, tuning: Arc<Tuning>, seed: u64) -> Session {
        let resident = shipped::ghost(&room.name)
            .filter(|_| shipped::has(&room))
            .and_then(|text| files::read_ghost(text.as_bytes()).ok());
        let ghosts = resident.map(|file| file.take).into_iter().chain(library.squad(&room)).collect();
        let has_rivals = room.enemies.iter().any(|enemy| enemy.0 == Kind::Rival)
            || room.waves.iter().any(|wave| wave[Kind::Rival as usize] > 0);
        let clips = match has_rivals {
            true => library.clips(),
            // The lab can spawn one, but seldom does, so its runs carry little.
            false if is_lab(&room) => shipped_clips().into_iter().take(1).collect(),
            false => Vec::new(),
        };
        let guide = Guide::for_room(library, &room);
        let is_tuned = tuning != files::tuning::shipped();
        let run = Run::new(Start { seed, room, tuning, ghosts, clips: Arc::new(clips) });
        run.log.borrow_mut().practice = is_tuned;
        Session { guide, ..Session::around(ui, &library.settings, run) }
    }

    pub fn around(ui: &Ui, settings: &Settings, run: Run) -> Session {
        LIVE.set(Rc::downgrade(&run.log));
        let room = &run.world.room.name;
        Session {
            stage: Stage::new(&ui.canvas, settings, &run.world, Vec2::ZERO),
            clock: Clock::default(),
            guide: None,
            commands: Vec::new(),
            is_best: false,
            is_lab: is_lab(&run.world.room),
            deaf_until: 0,
            run_name: names::fresh(RECENT, room, REPLAY),
            take_name: names::fresh("", room, GHOST),
            saved_ticks: 0,
            is_finished: false,
            run,
        }
    }

    pub fn tick(&mut self, ui: &Ui, library: &mut Library, input: Input) {
        let input = Input { record: input.record && self.run.world.tick >= self.deaf_until, ..input };
        self.run.tick(input, &std::mem::take(&mut self.commands));
        let world = &self.run.world;
        self.stage.tick(&ui.canvas, &library.settings, world, ui.controls.cursor());
        if let Some(guide) = &mut self.guide {
            guide.tick();
        }
        for event in &world.events {
            match event {
                Event::TakeBegan => self.take_name = names::fresh("", &world.room.name, GHOST),
                Event::Recorded { take, full } => {
                    library.save_take(&self.take_name, &world.room, take.clone(), false);
                    library.seat(take, false);
                    if *full {
                        self.deaf_until = world.tick + TICKS_A_SECOND;
                        library.notices.push("That is the longest ghost that this room allows. It is saved.".into());
                    }
                }
                Event::Benched(take) => _ = library.seat(take, true),
                _ => {}
            }
        }
        if world.recorder.is_on() && (world.recorder.frames().len() as u32).is_multiple_of(AUTOSAVE_TICKS) {
            self.save_take(library);
        }
        if world.tick.is_multiple_of(TICKS_A_SECOND) && !files::replay::fits(&self.run.log.borrow()) {
            self.run.last_tick = world.tick;
        }
        if self.run.is_over() {
            self.finish(library);
        }
    }

    /// Benches a ghost or brings it in, from a menu.
    pub fn seat(&mut self, ui: &Ui, library: &mut Library, take: &Arc<Take>, benched: bool) {
        let place = self.run.world.ghosts.iter().position(|ghost| Arc::ptr_eq(&ghost.take, take));
        if place.is_some() != benched {
            return;
        }
        if !benched && self.run.log.borrow().ghost_frames() + take.frames.len() > MOST_CARRIED_FRAMES {
            return library.notices.push("This run carries too many ghosts to take another. Restart first.".into());
        }
        if library.seat(take, benched) && self.run.world.tick == 0 && !self.is_lab {
            // Nothing has happened yet, so start afresh, and a ghost that never played costs no time.
            let Start { room, tuning, seed, .. } = self.run.log.borrow().start.clone();
            *self = Session::start(ui, library, room, tuning, seed);
        } else {
            // Commands enter the world with a tick, so one passes.
            self.commands.push(place.map_or(Command::Add(take.clone()), Command::Bench));
            self.tick(ui, library, Input { aim: self.run.world.input.aim, ..Input::default() });
        }
    }

    /// The tuning as the next tick will have it: a change made during a pause is still waiting.
    pub fn tuning(&self) -> Arc<Tuning> {
        let mut tuning = Tuning::clone(&self.run.world.tuning);
        for command in &self.commands {
            if let Command::Tune { group, name, value } = *command
                && let Some(mut knob) = tuning.knob(group, name)
            {
                knob.set(value);
            }
        }
        Arc::new(tuning)
    }

    /// Through commands, so that the replay stays true.
    pub fn retune(&mut self, tuning: &Tuning) {
        self.commands.retain(|command| !matches!(command, Command::Tune { .. }));
        let (mut live, mut wanted) = (Tuning::clone(&self.run.world.tuning), tuning.clone());
        for (old, new) in live.knobs().iter().zip(wanted.knobs()).filter(|(old, new)| old.get() != new.get()) {
            self.commands.push(Command::Tune { group: old.group, name: old.name, value: new.get() });
        }
    }

    /// Whether this file is the take in progress.
    pub fn is_recording(&self, name: &str) -> bool {
        self.run.world.recorder.is_on() && self.take_name == name
    }

    fn save_take(&self, library: &mut Library) {
        let world = &self.run.world;
        if world.recorder.is_on() {
            let frames = world.recorder.frames().to_vec();
            library.save_take(
                &self.take_name,
                &world.room,
                Arc::new(Take { frames, anchor: world.tick, harmless: false }),
                true,
            );
        }
    }

    /// Saves the run so far, and a take in progress onto the bench. Both may go on, and be saved again.
    pub fn save(&mut self, library: &mut Library) {
        if std::mem::replace(&mut self.saved_ticks, self.run.world.tick) != self.run.world.tick {
            self.save_take(library);
            library.save_run(&self.run_name, self.run.replay());
            self.save_best(library);
        }
    }

    /// A score counts at once, since a tab may close without the run ever finishing.
    fn save_best(&mut self, library: &mut Library) {
        let world = &self.run.world;
        let score = if world.room.goal == Goal::Endless { world.kills } else { 0 };
        if (world.outcome == Outcome::Won || score > 0) && self.counts() {
            self.is_best |= library.save_if_best(self.run.replay(), world.time_ticks(), score);
        }
    }

    /// Whether the run can set a best.
    pub fn counts(&self) -> bool {
        !self.run.log.borrow().practice
    }

    pub fn finish(&mut self, library: &mut Library) {
        if std::mem::replace(&mut self.is_finished, true) {
            return;
        }
        self.save(library);
        let world = &self.run.world;
        if self.run.is_over() && world.outcome == Outcome::Unfinished {
            library.notices.push("This run is as long as a replay can be. It is saved.".into());
        }
    }

    /// Draws the run under a menu. Once it has ended, its effects play out.
    pub fn linger(&mut self, canvas: &mut Canvas, settings: &Settings, seconds: f64) {
        if self.run.is_over() {
            self.run.world.events.clear();
            self.clock.advance(seconds, 1.0);
            while self.clock.tick() {
                self.stage.tick(canvas, settings, &self.run.world, Vec2::ZERO);
            }
        }
        self.stage.draw_ground(canvas, &self.run.world, self.clock.blend());
        self.stage.draw_action(canvas, &self.run.world, self.clock.blend());
    }
}

fn is_lab(room: &Room) -> bool {
    room.name == "lab" && shipped::has(room)
}

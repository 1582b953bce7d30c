//! A run's beginning, and the tick that moves it on.

use std::sync::Arc;

use super::{
    beams::Beams,
    bullet::{self, Side},
    crowd, enemies,
    enemy::State,
    event::Event,
    input::Input,
    maths::Rng,
    player::Player,
    room::Goal,
    squad,
    switches::{self, Switches},
    walls::Walls,
    waves,
    world::{Command, Outcome, Start, TUNE_WORK, World},
};

impl World {
    /// A sixtieth of a second. A run that has ended stays as it is.
    pub fn tick(&mut self, input: Input, commands: &[Command]) {
        self.events.clear();
        if self.outcome != Outcome::Unfinished {
            return;
        }
        for command in commands {
            self.obey(command);
        }
        let pressed_record = input.record && !self.input.record;
        let pressed_undo = input.undo && !self.input.undo;
        self.remember(input);

        self.keep_beat();
        self.move_player();
        if pressed_undo {
            squad::undo(self);
        }
        squad::record(self, pressed_record);
        squad::play(self);
        self.shine_beams();
        waves::update(self);
        enemies::think(self);
        self.separate_crowd();
        bullet::fly(self);
        switches::update(self);
        self.check_outcome();
        self.tick += 1;
    }

    pub fn new(start: &Start) -> World {
        let mut world = World {
            room: start.room.clone(),
            tuning: start.tuning.clone(),
            clips: start.clips.clone(),
            tick: 0,
            rng: Rng(start.seed),
            input: Input::default(),
            history: Default::default(),
            player: Player::new(start.room.start, &start.tuning.player),
            ghosts: Vec::new(),
            recorder: Default::default(),
            trail: Default::default(),
            late_press: Default::default(),
            fees: Default::default(),
            has_brought_ghosts: false,
            has_brought_a_ghost_twice: false,
            enemies: Vec::new(),
            enemies_made: 0,
            puppets: Default::default(),
            bullets: Vec::with_capacity(256),
            switches: Switches::new(&start.room),
            beams: Beams::new(&start.room),
            waves: Default::default(),
            kills: 0,
            goal_met: start.room.goal == Goal::Reach,
            outcome: Outcome::Unfinished,
            events: Vec::with_capacity(256),
            work: 0,
            scratch: Default::default(),
        };
        for take in &start.ghosts {
            squad::bring(&mut world, take.clone());
        }
        for &(kind, at) in &start.room.enemies {
            enemies::spawn(&mut world, kind, at, State::Idle);
        }
        world
    }

    fn obey(&mut self, command: &Command) {
        if self.is_overworked() {
            return;
        }
        self.remember_command(command);
        match *command {
            Command::Add(ref take) => squad::bring(self, take.clone()),
            Command::Bench(index) => squad::bench(self, index),
            Command::Tune { group, name, value } => self.tune(group, name, value),
            Command::Spawn { kind, at } => enemies::spawn(self, kind, at, State::Idle),
        }
    }

    fn tune(&mut self, group: &str, name: &str, value: f32) {
        self.work += TUNE_WORK;
        let Some(mut knob) = Arc::make_mut(&mut self.tuning).knob(group, name) else { return };
        // A slider may ask for a fraction of a whole number.
        if knob.check(value.trunc().into()).is_ok() {
            knob.set(value);
        }
    }

    fn keep_beat(&mut self) {
        if self.room.beat_ticks > 0 && self.tick.is_multiple_of(self.room.beat_ticks) {
            self.events.push(Event::Beat);
        }
    }

    fn move_player(&mut self) {
        let walls = Walls::for_bodies(&self.room, self.switches.shut);
        self.player.act(self.input, walls, &self.tuning, self.tick, &mut self.events);
        self.work += self.room.pads.len() as u64;
        // Fired from the rounded frame, so a ghost's shots go exactly where these went.
        bullet::fire(self, self.player.frame, Side::Player);
    }

    fn shine_beams(&mut self) {
        let mut beams = std::mem::take(&mut self.beams);
        beams.shade(&self.room, &self.tuning, self.bodies());
        let at = self.player.at;
        if beams.throw_back(&mut self.player, &self.room, &self.tuning) {
            self.events.push(Event::Zapped { at });
            // No take holds a jump.
            squad::drop_take(self);
        }
        self.beams = beams;
        self.work += (self.room.beams.len() * (8 + self.ghosts.len()) / 4) as u64;
    }

    fn separate_crowd(&mut self) {
        let walls = Walls::for_bodies(&self.room, self.switches.shut);
        self.work += crowd::separate(&mut self.enemies, &mut self.scratch.grid, walls, &self.tuning);
    }

    fn check_outcome(&mut self) {
        let met = match self.room.goal {
            Goal::Reach => true,
            Goal::Clear => self.enemies.is_empty() && self.waves.are_over(&self.room),
            Goal::Switches => self.switches.all_held(),
            Goal::Endless => false,
        };
        if met && !self.goal_met {
            self.goal_met = true;
            // Nobody should lose a room to the last shot of an enemy that is already dead.
            self.bullets.retain(|bullet| bullet.side != Side::Enemy);
            self.events.push(Event::GoalMet);
        }
        if self.player.health == 0 {
            self.outcome = Outcome::Died;
            self.events.push(Event::Died);
        } else if self.goal_met && self.room.exit.is_some_and(|exit| self.within_touch(self.player.at, exit)) {
            self.outcome = Outcome::Won;
            self.events.push(Event::Won);
        }
    }
}

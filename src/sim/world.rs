//! The state of a run, and the tick that moves it on.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::{
    Event,
    bullet::{self, Bullet, Side},
    crowd::{self, Grid},
    enemy::{self, Enemy, Kind, State, rival::Puppet},
    ghost::{self, Frame, Ghost, Take},
    input::Input,
    maths::{Hash, Rng},
    paths::Paths,
    player::{self, Player},
    room::{Goal, Room},
    switches::{self, Switches},
    tuning::Tuning,
    waves::{self, Waves},
};

/// All that a run begins with. With the input and the commands, it decides everything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    pub seed: u64,
    pub room: Arc<Room>,
    pub tuning: Arc<Tuning>,
    pub ghosts: Vec<Arc<Take>>,
    /// Stretches of earlier runs' input, for rivals to play.
    pub clips: Arc<Vec<Vec<Input>>>,
}

/// The only way into the world besides `Input`. Commands are logged with their tick, and applied just before it.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Add(Arc<Take>),
    /// By its place in `World::ghosts`.
    Bench(usize),
    Tune {
        group: &'static str,
        name: &'static str,
        value: f32,
    },
    /// Ignored inside a wall.
    Spawn {
        kind: Kind,
        at: Vec2,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Unfinished,
    Won,
    Died,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        ["unfinished", "won", "died"][self as usize]
    }
}

/// Plain data: a clone is a snapshot.
#[derive(Clone)]
pub struct World {
    pub room: Arc<Room>,
    pub tuning: Arc<Tuning>,
    pub clips: Arc<Vec<Vec<Input>>>,
    /// How many ticks have run: the room's clock.
    pub tick: u32,
    pub rng: Rng,
    /// The last tick's input, and a hash of all input and commands so far.
    pub input: Input,
    pub history: Hash,
    pub player: Player,
    /// Oldest first.
    pub ghosts: Vec<Ghost>,
    /// The frames so far, while a take is being recorded.
    pub recording: Option<Vec<Frame>>,
    /// The length of the ghosts that were brought in ready-made, which counts toward the run's time.
    pub borrowed_ticks: u32,
    /// In the grid's order, which changes every tick: hold on to an `id`, never an index.
    pub enemies: Vec<Enemy>,
    pub enemies_made: u32,
    pub puppets: Vec<Puppet>,
    pub bullets: Vec<Bullet>,
    pub switches: Switches,
    pub waves: Waves,
    pub kills: u32,
    pub goal_met: bool,
    pub outcome: Outcome,
    /// What the last tick did.
    pub events: Vec<Event>,
    pub grid: Scratch<Grid>,
    pub paths: Scratch<Paths>,
}

/// Memory that a tick works in and can rebuild from the rest of the world. Snapshots leave it out.
#[derive(Default)]
pub struct Scratch<T>(pub T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Scratch::default()
    }
}

impl World {
    pub fn new(start: &Start) -> World {
        let mut world = World {
            room: start.room.clone(),
            tuning: start.tuning.clone(),
            clips: start.clips.clone(),
            tick: 0,
            rng: Rng(start.seed),
            input: Input::default(),
            history: Hash::default(),
            player: Player::new(start.room.start, &start.tuning.player),
            ghosts: Vec::new(),
            recording: None,
            borrowed_ticks: 0,
            enemies: Vec::new(),
            enemies_made: 0,
            puppets: Vec::new(),
            bullets: Vec::with_capacity(256),
            switches: Switches::new(&start.room),
            waves: Waves::default(),
            kills: 0,
            goal_met: start.room.goal == Goal::Reach,
            outcome: Outcome::Unfinished,
            events: Vec::with_capacity(256),
            grid: Scratch::default(),
            paths: Scratch::default(),
        };
        for take in &start.ghosts {
            ghost::bring(&mut world, take.clone());
        }
        for &(kind, at) in &start.room.enemies {
            enemy::spawn(&mut world, kind, at, State::Idle);
        }
        world
    }

    /// A sixtieth of a second. A run that has ended stays as it is.
    pub fn tick(&mut self, input: Input, commands: &[Command]) {
        self.events.clear();
        if self.outcome != Outcome::Unfinished {
            return;
        }
        commands.iter().for_each(|command| self.obey(command));
        let toggles_recording = input.record && !self.input.record;
        self.remember(input);

        let frame = player::act(self, input);
        ghost::record(self, frame, toggles_recording);
        ghost::play(self);
        waves::release(self);
        enemy::think(self);
        crowd::jostle(self);
        bullet::fly(self);
        switches::work(self);
        self.judge();
        self.tick += 1;
    }

    /// The run's time for a medal.
    pub fn time_ticks(&self) -> u32 {
        self.tick.saturating_add(self.borrowed_ticks)
    }

    fn obey(&mut self, command: &Command) {
        self.remember_command(command);
        match *command {
            Command::Add(ref take) => ghost::bring(self, take.clone()),
            Command::Bench(index) => ghost::bench(self, index),
            Command::Tune { group, name, value } => {
                if let Some(mut knob) = Arc::make_mut(&mut self.tuning).knob(group, name) {
                    knob.set(value);
                }
            }
            Command::Spawn { kind, at } => enemy::spawn(self, kind, at, State::Idle),
        }
    }

    fn judge(&mut self) {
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

    pub fn within_touch(&self, body: Vec2, thing: Vec2) -> bool {
        body.distance(thing) <= self.tuning.room.touch_radius
    }
}

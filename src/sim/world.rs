//! The state of a run. `tick.rs` moves it on.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use macroquad::math::Vec2;

use super::{
    beams::Beams,
    bullet::Bullet,
    crowd::Grid,
    enemy::{Enemy, EnemyAction, Puppets},
    event::Event,
    ghost::{Frame, Ghost, Take},
    input::Input,
    kind::Kind,
    loops::Trail,
    maths::{Hash, Rng},
    paths::Paths,
    player::Player,
    room::{Goal, Room},
    squad::{Fees, LatePress},
    switches::Switches,
    tuning::Tuning,
    walls::Walls,
    waves::Waves,
};
use crate::ghost::Recorder;

/// The most `World::work` that a run may take. No step counts for more units than it takes nanoseconds on a fast
/// machine, so this is over a minute of any computer's time. Every step whose cost a file can raise must be counted.
pub const MAX_WORK: u64 = 60_000_000_000;
/// What an enemy counts for on each tick.
pub const ENEMY_WORK: u64 = 35;
/// What it counts for to find a tuning value by its name.
pub(super) const TUNE_WORK: u64 = 1000;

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
        match self {
            Outcome::Unfinished => "unfinished",
            Outcome::Won => "won",
            Outcome::Died => "died",
        }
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
    pub recorder: Recorder<Frame>,
    /// The path of the take in progress.
    pub trail: Trail,
    pub late_press: LatePress,
    /// Only runs from before version 0.3 have any.
    pub(super) fees: Fees,
    /// For `judge`, and no rule reads them: whether a ghost has been brought in, and one that was playing already.
    pub has_brought_ghosts: bool,
    pub has_brought_a_ghost_twice: bool,
    /// In the grid's order, which changes every tick: hold on to an `id`, never an index.
    pub enemies: Vec<Enemy>,
    pub enemies_made: u32,
    pub puppets: Puppets,
    pub bullets: Vec<Bullet>,
    pub switches: Switches,
    pub beams: Beams,
    pub waves: Waves,
    pub kills: u32,
    pub goal_met: bool,
    pub outcome: Outcome,
    /// What the last tick did.
    pub events: Vec<Event>,
    /// A count of the steps taken so far, which unlike a time is the same on every machine.
    pub work: u64,
    pub(super) scratch: Scratch,
}

/// Memory that a tick works in and can rebuild from the rest of the world. Snapshots leave it out.
#[derive(Default)]
pub(super) struct Scratch {
    pub grid: Grid,
    pub paths: Paths,
    pub actions: Vec<EnemyAction>,
    /// The enemies on one bullet's path, nearest first.
    pub in_line: BinaryHeap<Reverse<(u32, usize)>>,
}

impl Clone for Scratch {
    fn clone(&self) -> Scratch {
        Scratch::default()
    }
}

impl World {
    /// The run's time, as the clock shows it and as medals and bests go by it. It is `tick`, except in a run from
    /// before version 0.3 that brought ghosts.
    pub fn time_ticks(&self) -> u32 {
        self.tick.saturating_add(self.fees.ticks)
    }

    /// The take in progress, as a ghost that is saved before it ends.
    pub fn take_so_far(&self) -> Option<Take> {
        let frames = self.recorder.frames();
        Take::new(frames.to_vec(), self.anchor_of(frames.len()))
    }

    /// The tick at which a take that ends now shows its first frame. With a beat, that is when it was recorded.
    pub(super) fn anchor_of(&self, frames: usize) -> u32 {
        if self.room.beat_ticks > 0 { self.tick - frames as u32 } else { self.tick }
    }

    /// How many ghosts may act now. The squad grows with the waves of an endless room.
    pub fn ghost_limit(&self) -> usize {
        let earned = self.waves.number.saturating_sub(1) / u32::from(self.tuning.waves.waves_a_ghost.max(1));
        self.room.ghosts.max(1) + if self.room.goal == Goal::Endless { earned as usize } else { 0 }
    }

    /// Where the player is, and each ghost that can touch things now.
    pub fn bodies(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.ghosts.iter().filter(|ghost| ghost.is_present()).map(|ghost| ghost.frame.at).chain([self.player.at])
    }

    pub fn shot_walls(&self) -> Walls<'_> {
        Walls::for_shots(&self.room, self.switches.shut)
    }

    pub fn body_walls(&self) -> Walls<'_> {
        Walls::for_bodies(&self.room, self.switches.shut)
    }

    pub fn within_touch(&self, body: Vec2, thing: Vec2) -> bool {
        body.distance(thing) <= self.tuning.room.touch_radius
    }

    /// Past this, the world is not to be trusted: a tick gives up part way.
    pub fn is_overworked(&self) -> bool {
        self.work > MAX_WORK
    }
}

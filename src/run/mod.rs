//! Replays: a run kept as its start and its input, and made again by running the same ticks.
//!
//! **The idea.** The world is a pure function of a `Start` and one `Input` a tick. So keep those, and nothing that
//! follows from them. To watch, feed them to a new world, as if from a controller.
//!
//! **The reason.** Minutes of play take kilobytes, any bug comes with the means to reproduce it, and a test is a few
//! lines of input.
//!
//! **The usual mistake** is to let something reach the world unlogged: the camera, the frame time, a setting, a file
//! edited since. Here `Run::tick` is the only door, and a checksum each second says when something got round it.

mod forecast;
mod playback;
mod seek;

use std::{cell::RefCell, rc::Rc};

use macroquad::math::Vec2;

pub use forecast::least_work_left;
pub use playback::{Playback, TOO_MUCH_WORK, Verdict, verify};
pub use seek::{Mark, Seeker};

use crate::sim::{Command, MAX_WORK, Outcome, Start, TICKS_A_SECOND, World, input::Input};

/// Four hours.
pub const MAX_TICKS: u32 = 4 * 3600 * TICKS_A_SECOND;
/// Ticks between checksums.
pub const CHECK_EVERY: u32 = TICKS_A_SECOND;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub start: Start,
    pub ticks: u32,
    /// Each change of input, with the tick that first had it, counted from 0. Ticks only go up.
    pub changes: Vec<(u32, Input)>,
    /// Each command, with the tick that it came before. Ticks never go down.
    pub commands: Vec<(u32, Command)>,
    /// The world's checksum after every `CHECK_EVERY` ticks and after the last one. A playtest has none.
    pub checksums: Vec<u64>,
    pub expectations: Vec<Expectation>,
    /// Taken over, tuned or spawned into: it earns no medal.
    pub practice: bool,
    /// The message, if the game panicked. The last tick may then have no checksum.
    pub panic: Option<String>,
}

/// What a playtest says must be true.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expectation {
    /// After this many ticks, or else at the end.
    pub tick: Option<u32>,
    pub outcome: Option<Outcome>,
    pub health: Option<u32>,
    pub kills: Option<u32>,
    /// A point, and how many pixels from it the player may be.
    pub position: Option<(Vec2, f32)>,
}

impl Replay {
    /// The virtual controller: the last change at or before a tick. It has no cursor, so seeking can't upset it.
    pub fn input_at(&self, tick: u32) -> Input {
        let made = self.changes.partition_point(|change| change.0 <= tick);
        self.changes[..made].last().map_or(Input::default(), |change| change.1)
    }

    pub fn commands_at(&self, tick: u32) -> Vec<Command> {
        let earlier = self.commands.partition_point(|command| command.0 < tick);
        self.commands[earlier..]
            .iter()
            .take_while(|command| command.0 == tick)
            .map(|command| command.1.clone())
            .collect()
    }

    /// How many frames of ghosts it carries.
    pub fn ghost_frames(&self) -> usize {
        let added = self
            .commands
            .iter()
            .filter_map(|(_, command)| if let Command::Add(take) = command { Some(take) } else { None });
        self.start.ghosts.iter().chain(added).map(|take| take.frames.len()).sum()
    }

    /// The checksum that the world should have after `ticks` ticks, where there is one.
    pub fn checksum_after(&self, ticks: u32) -> Option<u64> {
        let is_checked = ticks > 0 && (ticks.is_multiple_of(CHECK_EVERY) || ticks == self.ticks);
        self.checksums.get((ticks.div_ceil(CHECK_EVERY) as usize).checked_sub(1)?).copied().filter(|_| is_checked)
    }
}

/// A live world and the log of all that went into it.
pub struct Run {
    pub world: World,
    /// Shared with the panic hook, which is why it is never borrowed during a tick.
    pub log: Rc<RefCell<Replay>>,
    /// The run ends here at the latest.
    pub last_tick: u32,
}

impl Run {
    pub fn new(start: Start) -> Run {
        Run {
            world: World::new(&start),
            log: Rc::new(RefCell::new(Replay { start, ..Replay::default() })),
            last_tick: MAX_TICKS,
        }
    }

    pub fn is_over(&self) -> bool {
        // Well short of the limit, so that its replay can always be verified.
        let is_worn_out = self.world.work > MAX_WORK / 2;
        self.world.outcome != Outcome::Unfinished || self.world.tick >= self.last_tick || is_worn_out
    }

    pub fn tick(&mut self, input: Input, commands: &[Command]) {
        if self.is_over() {
            return;
        }
        // Logged first: if the tick panics, the log holds what made it.
        let (tick, mut log) = (self.world.tick, self.log.borrow_mut());
        if input != self.world.input {
            log.changes.push((tick, input));
        }
        log.commands.extend(commands.iter().map(|command| (tick, command.clone())));
        log.practice |= commands.iter().any(|command| matches!(command, Command::Tune { .. } | Command::Spawn { .. }));
        log.ticks = tick + 1;
        drop(log);

        self.world.tick(input, commands);
        if self.world.tick.is_multiple_of(CHECK_EVERY) {
            self.log.borrow_mut().checksums.push(self.world.checksum());
        }
    }

    /// The run so far, with the checksum of its last tick.
    pub fn replay(&self) -> Replay {
        let mut replay = self.log.borrow().clone();
        if !replay.ticks.is_multiple_of(CHECK_EVERY) {
            replay.checksums.push(self.world.checksum());
        }
        replay
    }
}

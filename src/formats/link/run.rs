//! A run in a link: how it starts, all that goes into it, and how it must end.

use std::{rc::Rc, sync::Arc};

use macroquad::math::Vec2;

use super::{
    coder::{Coder, Topic},
    input::inputs,
    take::{point, take},
    text::words,
    tuning::{setting, tuning},
};
use crate::{
    run::{self, Expectation, MAX_TICKS, Playback, Replay},
    sim::{
        Command, Event, Outcome, Start, World,
        ghost::{MAX_GHOSTS, Take},
        input::Input,
        kind::Kind,
        room::Room,
    },
};

/// What a writer has learned by playing the run. A reader starts from the default.
#[derive(Default)]
pub struct Findings {
    replay: Rc<Replay>,
    inputs: Vec<Input>,
    is_aim_read: Vec<bool>,
    end: Expectation,
}

pub struct Study {
    playback: Playback,
    findings: Findings,
}

impl Study {
    pub fn of(replay: Rc<Replay>) -> Study {
        Study { playback: Playback::new(replay.clone()), findings: Findings { replay, ..Findings::default() } }
    }

    /// Plays a tick. Returns false if there was none.
    pub fn step(&mut self) -> bool {
        let Study { playback, findings } = self;
        let has_stepped = playback.replay.panic.is_none() && playback.first_bad_tick.is_none() && playback.step();
        if has_stepped {
            let world = &playback.world;
            let dashes_toward_aim = world.events.contains(&Event::Dashed) && world.input.walk == [0, 0];
            findings.inputs.push(world.input);
            findings.is_aim_read.push(world.player.frame.shot || dashes_toward_aim);
        }
        has_stepped
    }

    pub fn percent_done(&self) -> u32 {
        100 * self.playback.world.tick / self.playback.replay.ticks.max(1)
    }

    pub fn finish(self) -> Result<Findings, String> {
        let Playback { replay, world, first_bad_tick } = self.playback;
        match first_bad_tick {
            _ if replay.panic.is_some() => Err("the run ends in a crash, which only its file can carry".into()),
            _ if world.is_overworked() => Err(run::TOO_MUCH_WORK.into()),
            Some(tick) => Err(format!("out of sync at tick {tick}")),
            None => Ok(Findings { end: end_of(&world), ..self.findings }),
        }
    }
}

/// A checksum covers the aim on every tick, which a link doesn't keep. This stands in for them.
fn end(outcome: Outcome, health: u32, kills: u32, at: Vec2) -> Expectation {
    let position = Some((at, 1.0));
    Expectation { tick: None, outcome: Some(outcome), health: Some(health), kills: Some(kills), position }
}

fn end_of(world: &World) -> Expectation {
    end(world.outcome, world.player.health.into(), world.kills, world.player.at.round())
}

/// Whether a link's run has ended, in `world`, as the original did. `None` for a run that came from no link.
pub fn ends_as_told(run: &Replay, world: &World) -> Option<bool> {
    let [told] = &run.expectations[..] else { return None };
    let is_a_links = *told == end(told.outcome?, told.health?, told.kills?, told.position?.0);
    is_a_links.then(|| *told == end_of(world))
}

pub fn run(coder: &mut Coder, given: &Findings, room: Arc<Room>) -> Replay {
    let mut replay = Replay { start: start(coder, &given.replay.start, room), ..Replay::default() };
    replay.practice = coder.plain(given.replay.practice.into()) == 1;

    for input in inputs(coder, &given.inputs, &given.is_aim_read) {
        replay.tape.record(input);
    }
    coder.require(replay.ticks <= MAX_TICKS);

    let obeyed = given.replay.commands.partition_point(|command| command.0 < replay.ticks);
    let mut tick: u32 = 0;
    for index in 0..coder.length(Topic::Length, &[], obeyed) {
        let (given_tick, given) = given.replay.commands.get(index).cloned().unwrap_or((tick, Command::Bench(0)));
        tick = tick.saturating_add(coder.plain(given_tick - tick));
        let Some(command) = command(coder, &given).filter(|_| coder.require(tick < replay.ticks)) else { break };
        replay.commands.push((tick, command));
    }

    let outcomes = [Outcome::Unfinished, Outcome::Won, Outcome::Died];
    let outcome = coder.choice(Topic::Plain, &[], given.end.outcome.unwrap_or_default() as usize, &outcomes);
    let health = coder.plain(given.end.health.unwrap_or(0)).min(u16::MAX.into());
    let kills = coder.plain(given.end.kills.unwrap_or(0));
    let at = point(coder, given.end.position.unwrap_or_default().0);
    replay.expectations.push(end(outcome, health, kills, at));
    replay
}

fn start(coder: &mut Coder, given: &Start, room: Arc<Room>) -> Start {
    let seed = u64::from(coder.plain((given.seed >> 32) as u32)) << 32 | u64::from(coder.plain(given.seed as u32));
    let tuning = Arc::new(tuning(coder, &given.tuning));
    let mut ghosts = Vec::new();
    for index in 0..coder.length(Topic::Length, &[], given.ghosts.len()).min(MAX_GHOSTS + 1) {
        ghosts.push(Arc::new(take(coder, &given.ghosts.get(index).cloned().unwrap_or_default())));
    }
    // A rival turns its steps by the aim, and whoever races the run may meet any of the clips: so all are kept whole.
    let mut clips = Vec::new();
    for index in 0..coder.length(Topic::Length, &[], given.clips.len()) {
        let clip = given.clips.get(index).map_or(&[][..], Vec::as_slice);
        clips.push(inputs(coder, clip, &vec![true; clip.len()]));
    }
    Start { seed, room, tuning, ghosts, clips: Arc::new(clips) }
}

fn command(coder: &mut Coder, given: &Command) -> Option<Command> {
    let mut added = &Take::default();
    let mut benched = 0;
    let mut tuned = Default::default();
    let mut spawned = Default::default();
    let sort = match *given {
        Command::Add(ref take) => {
            added = take;
            0
        }
        Command::Bench(index) => {
            benched = index as u32;
            1
        }
        Command::Tune { group, name, value } => {
            tuned = (group, name, value);
            2
        }
        Command::Spawn { kind, at } => {
            spawned = (kind.name(), at);
            3
        }
    };
    let command = match coder.plain(sort) {
        0 => Some(Command::Add(Arc::new(take(coder, added)))),
        1 => Some(Command::Bench(coder.plain(benched) as usize)),
        2 => setting(coder, tuned, true).map(|(group, name, value)| Command::Tune { group, name, value }),
        3 => Kind::named(&words(coder, spawned.0)).map(|kind| Command::Spawn { kind, at: point(coder, spawned.1) }),
        _ => None,
    };
    coder.require(command.is_some());
    command
}

//! Playing a replay forward, and checking it on the way.

use std::{cmp::Reverse, collections::BinaryHeap, rc::Rc};

use super::{CHECK_EVERY, Expectation, Replay, least_work_left};
use crate::sim::{ENEMY_WORK, MAX_WORK, Outcome, World};

/// Why a replay is given up on when its world `is_overworked`.
pub const TOO_MUCH_WORK: &str =
    "it takes more work to play than the limit allows (too many enemies or shots for too long)";

pub struct Playback {
    pub replay: Rc<Replay>,
    pub world: World,
    /// The first checkpoint at which the world was not what the replay says.
    pub first_bad_tick: Option<u32>,
}

impl Playback {
    pub fn new(replay: Rc<Replay>) -> Playback {
        Playback { world: World::new(&replay.start), replay, first_bad_tick: None }
    }

    pub fn is_over(&self) -> bool {
        self.world.tick >= self.replay.ticks || self.world.outcome != Outcome::Unfinished || self.world.is_overworked()
    }

    /// Runs the next tick. Returns false if there was none.
    pub fn step(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        let (replay, tick) = (&self.replay, self.world.tick);
        self.world.tick(replay.input_at(tick), &replay.commands_at(tick));

        let ticks = tick + 1;
        let differs = replay.checksum_after(ticks).is_some_and(|checksum| checksum != self.world.checksum());
        let ended_early = self.is_over() && ticks < replay.ticks && !replay.checksums.is_empty();
        if (differs || ended_early) && !self.world.is_overworked() {
            self.first_bad_tick = Some(self.first_bad_tick.map_or(ticks, |first| first.min(ticks)));
        }
        if tick.is_multiple_of(CHECK_EVERY) && !self.is_over() && self.is_sure_to_overwork() {
            self.world.work = MAX_WORK + 1;
        }
        true
    }

    /// The first test spares any ordinary run the second.
    fn is_sure_to_overwork(&self) -> bool {
        let Playback { replay, world, .. } = self;
        ENEMY_WORK * world.enemies.len() as u64 * u64::from(replay.ticks) > MAX_WORK
            && least_work_left(replay, world) > MAX_WORK
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub ticks: u32,
    pub outcome: Outcome,
    pub hash: u64,
    pub first_bad_tick: Option<u32>,
    /// The expectations that were not met, or the refusal to go on, in words.
    pub unmet: Vec<String>,
}

impl Verdict {
    pub fn is_ok(&self) -> bool {
        self.first_bad_tick.is_none() && self.unmet.is_empty()
    }
}

/// Reruns a replay to its end or its first bad checkpoint. `each` sees the world after every tick.
pub fn verify(replay: Rc<Replay>, mut each: impl FnMut(&World)) -> Verdict {
    let mut playback = Playback::new(replay.clone());
    // The place of each expectation in the list, with the one that is due soonest on top.
    let due = replay.expectations.iter().map(|expectation| Reverse(expectation.tick.unwrap_or(u32::MAX)));
    let mut waiting: BinaryHeap<(Reverse<u32>, usize)> = due.zip(0..).collect();
    let mut unmet = Vec::new();
    while playback.first_bad_tick.is_none() {
        let (world, is_over) = (&playback.world, playback.is_over());
        while let Some(&(Reverse(tick), index)) = waiting.peek()
            && (is_over || tick == world.tick)
        {
            replay.expectations[index].check(world, &mut unmet);
            waiting.pop();
        }
        if !playback.step() {
            break;
        }
        each(&playback.world);
    }
    let Playback { world, first_bad_tick, .. } = playback;
    if world.is_overworked() {
        unmet = vec![format!("refused at tick {}: {TOO_MUCH_WORK}", world.tick)];
    }
    Verdict { ticks: world.tick, outcome: world.outcome, hash: world.checksum(), first_bad_tick, unmet }
}

impl Expectation {
    fn check(&self, world: &World, unmet: &mut Vec<String>) {
        let mut fail = |what: &str, wanted: String, found: String| {
            unmet.push(format!("at tick {}, expected {what} {wanted} but found {found}", world.tick));
        };
        if let Some(tick) = self.tick.filter(|&tick| tick != world.tick) {
            return fail("the run to reach tick", tick.to_string(), "that it had ended".into());
        }
        if let Some(outcome) = self.outcome.filter(|&outcome| outcome != world.outcome) {
            fail("outcome", outcome.name().into(), world.outcome.name().into());
        }
        for (what, wanted, found) in
            [("health", self.health, world.player.health.into()), ("kills", self.kills, world.kills)]
        {
            if let Some(wanted) = wanted.filter(|&wanted| wanted != found) {
                fail(what, wanted.to_string(), found.to_string());
            }
        }
        if let Some((point, _)) = self.position.filter(|(point, within)| point.distance(world.player.at) > *within) {
            fail("position", point.to_string(), world.player.at.to_string());
        }
    }
}

//! Going to any tick of a replay. Input only plays forward, so a seek starts from the snapshot before its tick.

use std::rc::Rc;

use super::{CHECK_EVERY, Playback, Replay, Run};
use crate::sim::{Event, World, bullet::Bullet, enemy::Enemy, ghost::Ghost};

/// When the snapshots outgrow this, every other one goes and the rest are twice as far apart.
const BUDGET_BYTES: usize = 32 << 20;
const FIRST_SPACING: u32 = 120;

/// Something to show on a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Kill,
    Hurt,
    Ghost,
}

pub struct Seeker {
    /// What is being watched.
    pub playback: Playback,
    /// Runs ahead once, to take the snapshots, find the marks and check the checksums.
    pub scout: Playback,
    pub marks: Vec<(u32, Mark)>,
    /// The scout's, after every `CHECK_EVERY` ticks, for `run_until`.
    checksums: Vec<u64>,
    /// Snapshot `n` is the world after `n * spacing` ticks.
    snapshots: Vec<World>,
    spacing: u32,
}

impl Seeker {
    pub fn new(replay: Rc<Replay>) -> Seeker {
        let (playback, scout) = (Playback::new(replay.clone()), Playback::new(replay));
        Seeker {
            snapshots: vec![scout.world.clone()],
            playback,
            scout,
            marks: Vec::new(),
            checksums: Vec::new(),
            spacing: FIRST_SPACING,
        }
    }

    /// Scouts one more tick, so that a viewer can spread a long replay over its frames. Returns false at the end.
    pub fn load_a_tick(&mut self) -> bool {
        if !self.scout.step() {
            return false;
        }
        let world = &self.scout.world;
        for event in &world.events {
            let mark = match event {
                Event::Killed { .. } => Mark::Kill,
                Event::Hurt => Mark::Hurt,
                Event::Recorded { .. } => Mark::Ghost,
                _ => continue,
            };
            // A swarm would otherwise leave thousands a second.
            if !self.marks.iter().rev().take(3).any(|&(tick, last)| last == mark && tick + 6 > world.tick) {
                self.marks.push((world.tick, mark));
            }
        }
        if world.tick.is_multiple_of(CHECK_EVERY) {
            self.checksums.push(world.checksum());
        }
        if world.tick.is_multiple_of(self.spacing) {
            let mut snapshot = world.clone();
            snapshot.events = Vec::new();
            self.snapshots.push(snapshot);
            while self.snapshot_bytes() > BUDGET_BYTES && self.snapshots.len() > 2 {
                self.spacing *= 2;
                self.snapshots.retain(|snapshot| snapshot.tick.is_multiple_of(self.spacing));
            }
        }
        true
    }

    pub fn snapshot_bytes(&self) -> usize {
        let bytes = |world: &World| {
            size_of::<World>()
                + world.enemies.len() * size_of::<Enemy>()
                + world.bullets.len() * size_of::<Bullet>()
                + world.ghosts.len() * size_of::<Ghost>()
                + size_of_val(world.recorder.frames())
        };
        self.snapshots.iter().map(bytes).sum()
    }

    /// Goes to the world after `ticks` ticks, or as far as has been loaded.
    pub fn seek(&mut self, ticks: u32) {
        let ticks = ticks.min(self.scout.world.tick);
        let snapshot = &self.snapshots[((ticks / self.spacing) as usize).min(self.snapshots.len() - 1)];
        if !(snapshot.tick..=ticks).contains(&self.playback.world.tick) {
            self.playback.world = snapshot.clone();
        }
        while self.playback.world.tick < ticks && self.playback.step() {}
    }

    /// The watched world, to go on from as practice.
    pub fn run_so_far(&self) -> Run {
        let run = self.run_until(&self.playback.world);
        run.log.borrow_mut().practice = true;
        run
    }

    /// All that has been loaded, with checksums, as a link's run must be saved. Without them its file would be a
    /// playtest, which follows the shipped tuning wherever that goes.
    pub fn recorded(&self) -> Replay {
        self.run_until(&self.scout.world).replay()
    }

    /// The checksums are the scout's own, so the log is true even of a playtest or of a replay that is out of sync.
    fn run_until(&self, world: &World) -> Run {
        let (replay, ticks) = (&self.scout.replay, world.tick);
        let mut run = Run::new(replay.start.clone());
        run.world = world.clone();
        run.log.replace(Replay {
            start: replay.start.clone(),
            ticks,
            changes: replay.changes.iter().take_while(|(tick, _)| *tick < ticks).copied().collect(),
            commands: replay.commands.iter().take_while(|(tick, _)| *tick < ticks).cloned().collect(),
            checksums: self.checksums.iter().take((ticks / CHECK_EVERY) as usize).copied().collect(),
            practice: replay.practice,
            ..Replay::default()
        });
        run
    }
}

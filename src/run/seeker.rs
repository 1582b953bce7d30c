//! Going to any tick of a replay, for the viewer.

use std::rc::Rc;

use super::{Playback, Replay, Run};
use crate::{
    replay::{Snapshots, Tape},
    sim::{Event, World, input::Input},
};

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
    /// What the scout has played, with its own checksums: true even for a playtest or a replay that is out of sync.
    tape: Tape<Input>,
    snapshots: Snapshots<World>,
}

impl Seeker {
    pub fn new(replay: Rc<Replay>) -> Seeker {
        let playback = Playback::new(replay.clone());
        let scout = Playback::new(replay);
        Seeker { snapshots: Snapshots::new(&scout.world), playback, scout, marks: Vec::new(), tape: Tape::default() }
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
            let mut latest = self.marks.iter().rev().take(3);
            let is_repeat = latest.any(|&(tick, other)| other == mark && world.tick - tick < 6);
            if !is_repeat {
                self.marks.push((world.tick, mark));
            }
        }
        self.tape.record(world.input);
        self.tape.record_checksum(world);
        self.snapshots.keep(world);
        true
    }

    pub fn snapshot_bytes(&self) -> usize {
        self.snapshots.bytes()
    }

    /// Goes to the world after `ticks` ticks, or as far as has been loaded.
    pub fn seek(&mut self, ticks: u32) {
        let goal = ticks.min(self.scout.world.tick);
        self.snapshots.jump_toward(goal, &mut self.playback.world);
        while self.playback.world.tick < goal && self.playback.step() {}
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

    fn run_until(&self, world: &World) -> Run {
        let replay = &self.scout.replay;
        let log = Replay {
            start: replay.start.clone(),
            tape: self.tape.until(world.tick),
            commands: replay.commands.iter().filter(|(tick, _)| *tick < world.tick).cloned().collect(),
            practice: replay.practice,
            ..Replay::default()
        };
        Run::resume(world.clone(), log)
    }
}

//! A replay that plays beside the player, in a world of its own, so that it touches nothing.

use std::rc::Rc;

use super::game::tutorial_run;
use crate::{
    formats,
    run::{Playback, Replay},
    save::{Collection, Contest},
    sim::{
        Event, World,
        room::{Goal, Room},
    },
};

/// How long a tutorial rests before it starts again.
const REST_TICKS: u32 = 50;
/// When a fee puts the player's clock ahead, a pace ghost makes it up over a few frames, so that none is long.
const MOST_STEPS_AT_ONCE: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Loops the start of the shipped run, for this many ticks.
    Tutorial(u32),
    /// Pace ghosts: the player's best run, or one that they race.
    Best,
    Opponent,
}

/// A button that the guide has shown the use of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Fire,
    Dash,
    Record,
}

pub struct Guide {
    pub playback: Playback,
    pub role: Role,
    /// Ticks since it came to its end.
    pub rested: u32,
    /// Whether it moved in the last tick.
    pub has_stepped: bool,
    /// With the tick of its own world.
    pub last_press: Option<(Press, u32)>,
}

impl Guide {
    pub fn new(run: Rc<Replay>, role: Role) -> Guide {
        Guide { playback: Playback::new(run), role, rested: 0, has_stepped: false, last_press: None }
    }

    /// The tutorial until this edition of the room has been won, and then the best run.
    pub fn for_room(collection: &mut Collection, room: &Room) -> Option<Guide> {
        let contest = Contest::of(room);
        let (run, role) = match collection.bests().get(&contest) {
            None if room.tutorial_ticks > 0 && formats::is_shipped_name(&room.name) => {
                (tutorial_run(&room.name)?, Role::Tutorial(room.tutorial_ticks))
            }
            Some(_) if room.goal != Goal::Endless => (collection.bests().run(&contest)?, Role::Best),
            _ => return None,
        };
        if run.start.room.layout == room.layout { Some(Guide::new(Rc::new(run), role)) } else { None }
    }

    pub fn is_tutorial(&self) -> bool {
        matches!(self.role, Role::Tutorial(_))
    }

    /// Call once a tick, after the `live` world's.
    pub fn keep_up(&mut self, live: &World) {
        self.has_stepped = false;
        if let Role::Tutorial(length) = self.role {
            if self.playback.world.tick < length {
                self.step();
            }
            self.rested += u32::from(!self.has_stepped);
            if self.rested >= REST_TICKS {
                *self = Guide::new(self.playback.replay.clone(), self.role);
            }
            return;
        }
        // By the clock and not by the tick, so that to beat it to the exit is to beat its time.
        for _ in 0..MOST_STEPS_AT_ONCE {
            if shown_ticks(&self.playback.world) < shown_ticks(live) {
                self.step();
            }
        }
        self.rested += u32::from(!self.has_stepped && self.playback.is_over());
    }

    fn step(&mut self) {
        let was_firing = self.playback.world.input.fire;
        if !self.playback.step() {
            return;
        }
        self.has_stepped = true;
        let world = &self.playback.world;
        if world.input.fire && !was_firing && self.last_press.is_none() {
            self.last_press = Some((Press::Fire, world.tick));
        }
        for event in &world.events {
            match event {
                Event::TakeBegan => self.last_press = Some((Press::Record, world.tick)),
                // A take that stops by itself needs no key.
                Event::Recorded { .. } if world.input.record => self.last_press = Some((Press::Record, world.tick)),
                Event::Dashed => self.last_press = Some((Press::Dash, world.tick)),
                _ => {}
            }
        }
    }
}

/// The time that a run shows. An endless room is scored by kills, so ghosts cost no time there.
pub fn shown_ticks(world: &World) -> u32 {
    if world.room.goal == Goal::Endless { world.tick } else { world.time_ticks() }
}

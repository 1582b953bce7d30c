//! Ghosts: the player's own frames, played back inside the live game.
//!
//! **The idea.** While recording, keep one small `Frame` a tick: where the player stood, how they looked, whether
//! they fired. To play, index the frames by the room's clock. There is no cursor to advance and no physics to run.
//!
//! **The reason.** Input played back into a world that has changed goes astray at the first shut door. Frames are on
//! rails, so a ghost does what it did however the room has changed, and the player can build a plan on it.
//!
//! **The usual mistake** is to record once a rendered frame, so that the ghost's speed depends on the screen; or to
//! keep full floats in memory and round them on saving, so that tomorrow's ghost misses the plate that today's holds.

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};

use super::{
    Event, World,
    bullet::{self, Side, Weapon},
};

/// The most ghosts, harmless ones included, that a world holds.
pub const MAX_GHOSTS: usize = 2000;

/// Files store these numbers, so they stay the same wherever the sprites go in the atlas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Idle = 0,
    Run = 1,
    Dash = 2,
}

impl Pose {
    pub const ALL: [Pose; 3] = [Pose::Idle, Pose::Run, Pose::Dash];

    /// Which image of the pose shows at a tick. No rule reads it.
    pub fn image(self, tick: u32) -> u8 {
        let (ticks_each, images) = [(10, 4), (5, 6), (3, 2)][self as usize];
        (tick / ticks_each % images) as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// Whole pixels when we recorded it.
    pub at: Vec2,
    /// As in `Input`. The sprite faces the side that it aims at.
    pub aim: [i16; 2],
    pub pose: Pose,
    pub image: u8,
    pub weapon: Weapon,
    pub shot: bool,
}

impl Frame {
    pub fn aim_offset(&self) -> Vec2 {
        vec2(self.aim[0].into(), self.aim[1].into())
    }
}

/// A finished recording: what a ghost file holds. It has at least one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Take {
    pub frames: Vec<Frame>,
    /// A tick of the room's clock at which the first frame shows.
    pub anchor: u32,
    /// It is only seen: it touches nothing, and doesn't count toward the room's limit.
    pub harmless: bool,
}

impl Take {
    /// The frames and the fade after them.
    pub fn loop_ticks(&self, fade_ticks: u16) -> u32 {
        self.frames.len() as u32 + u32::from(fade_ticks)
    }

    /// The place in the loop at a tick, before the anchor or after it. It depends on nothing else, so after a restart
    /// or a seek the ghost does the same thing at the same time.
    pub fn phase(&self, tick: u32, fade_ticks: u16) -> u32 {
        let length = self.loop_ticks(fade_ticks);
        (tick % length + length - self.anchor % length) % length
    }

    /// While it fades it stands on its last frame, holding its plate and its fire.
    pub fn frame(&self, phase: u32) -> Frame {
        let fading = || Frame { shot: false, ..self.frames[self.frames.len() - 1] };
        self.frames.get(phase as usize).copied().unwrap_or_else(fading)
    }
}

/// A take at work in a room.
#[derive(Clone, Debug)]
pub struct Ghost {
    pub take: Arc<Take>,
    /// From 1, and kept while others come and go. 0 if it is harmless.
    pub number: u16,
    pub phase: u32,
    pub frame: Frame,
    /// Ticks left in which it neither shoots nor lures.
    pub dazed: u16,
}

impl Ghost {
    pub fn acts(&self) -> bool {
        !self.take.harmless
    }

    pub fn lures(&self) -> bool {
        self.acts() && self.dazed == 0
    }
}

/// Adds the player's frame to the take. `toggle` starts one, or ends it and sets it looping.
pub(super) fn record(world: &mut World, frame: Frame, toggle: bool) {
    let full = world.recording.as_ref().is_some_and(|frames| frames.len() as u32 >= world.room.ghost_ticks);
    match world.recording.take() {
        Some(frames) if toggle || full => {
            let take = Arc::new(Take { frames, anchor: world.tick, harmless: false });
            world.events.push(Event::Recorded { take: take.clone(), full });
            add(world, take);
        }
        Some(mut frames) => {
            frames.push(frame);
            world.recording = Some(frames);
        }
        None if toggle => {
            world.recording = Some(vec![frame]);
            world.events.push(Event::Recording);
        }
        None => {}
    }
}

pub(super) fn play(world: &mut World) {
    for index in 0..world.ghosts.len() {
        let ghost = &mut world.ghosts[index];
        ghost.phase = ghost.take.phase(world.tick, world.tuning.ghost.fade_ticks);
        ghost.frame = ghost.take.frame(ghost.phase);
        ghost.dazed = ghost.dazed.saturating_sub(1);
        if ghost.lures() {
            let frame = ghost.frame;
            bullet::fire(world, &frame, Side::Ghost);
        }
    }
}

/// Adds a take from outside this run, which pays for it with the time that it took to record.
pub(super) fn bring(world: &mut World, take: Arc<Take>) {
    if !take.harmless {
        world.borrowed_ticks = world.borrowed_ticks.saturating_add(take.frames.len() as u32);
    }
    add(world, take);
}

/// One more than the room allows benches the oldest.
fn add(world: &mut World, take: Arc<Take>) {
    let acting = world.ghosts.iter().filter(|ghost| ghost.acts()).count();
    if world.ghosts.len() >= MAX_GHOSTS {
        bench(world, 0);
    } else if !take.harmless && acting >= world.ghost_limit() {
        bench(world, world.ghosts.iter().position(Ghost::acts).unwrap_or(0));
    }
    let mut taken = [false; MAX_GHOSTS + 1];
    world.ghosts.iter().for_each(|ghost| taken[usize::from(ghost.number)] = true);
    let number = if take.harmless { 0 } else { 1 + taken[1..].iter().take_while(|&&taken| taken).count() as u16 };
    let phase = take.phase(world.tick, world.tuning.ghost.fade_ticks);
    world.ghosts.push(Ghost { frame: take.frame(phase), take, number, phase, dazed: 0 });
}

pub(super) fn bench(world: &mut World, index: usize) {
    if index < world.ghosts.len() {
        world.events.push(Event::Benched(world.ghosts.remove(index).take));
    }
}

/// Whether a blow or a bullet of this radius dazed any ghost. None is ever killed or moved: it would leave its rails.
pub(super) fn strike(world: &mut World, at: Vec2, radius: f32) -> bool {
    let reach = radius + world.tuning.ghost.radius;
    let mut hit = false;
    for ghost in world.ghosts.iter_mut().filter(|ghost| ghost.frame.at.distance(at) <= reach && ghost.lures()) {
        ghost.dazed = world.tuning.ghost.daze_ticks;
        world.events.push(Event::Dazed { at: ghost.frame.at });
        hit = true;
    }
    hit
}

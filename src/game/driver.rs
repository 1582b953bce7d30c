//! A world's camera, stepped with it. Live play, the viewer, the title and `verify --trace` all go through here.

use macroquad::math::Vec2;

use crate::{
    camera::{Camera, Rig},
    replay::Playback,
    sim::World,
};

pub struct Driver {
    pub camera: Camera,
    pub rig: Rig,
    /// The share of the tuning's lean that the player wants.
    pub lean_share: f32,
}

impl Driver {
    /// `view` is in world pixels. A `cursor`, here and below, is measured from the view's centre.
    pub fn new(world: &World, view: Vec2, lean_share: f32, cursor: Vec2) -> Driver {
        let rig = rig(world, view, lean_share, true);
        Driver { camera: Camera::snapped(&rig, world.player.at, cursor), rig, lean_share }
    }

    /// Runs the next tick of a replay. Returns false if there was none.
    pub fn step(&mut self, playback: &mut Playback) -> bool {
        let has_stepped = playback.step();
        if has_stepped {
            self.follow_aim(&playback.world);
        }
        has_stepped
    }

    /// Call after each tick of a live world.
    pub fn follow(&mut self, world: &World, cursor: Vec2) {
        self.rig = rig(world, self.rig.view, self.lean_share, self.rig.clamp);
        self.camera.tick(&self.rig, world.player.at, cursor);
    }

    /// Call after each tick of a recorded one.
    pub fn follow_aim(&mut self, world: &World) {
        self.follow(world, self.cursor_for(world));
    }

    /// Where the cursor would be for a recorded aim.
    pub fn cursor_for(&self, world: &World) -> Vec2 {
        world.player.at + world.input.aim_offset() - self.camera.centre
    }

    /// After a seek: the camera is on its target at once.
    pub fn snap(&mut self, world: &World) {
        self.camera = Camera::snapped(&self.rig, world.player.at, world.input.aim_offset() / 2.0);
    }
}

fn rig(world: &World, view: Vec2, lean_share: f32, clamp: bool) -> Rig {
    let tuning = world.tuning.camera;
    Rig { view, room: world.room.pixels(), lean: tuning.lean * lean_share, easing: tuning.easing, clamp }
}

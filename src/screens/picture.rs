//! A whole room as it looks before the first move.

use std::sync::Arc;

use macroquad::math::{Rect, Vec2};

use crate::{
    camera,
    formats::{self, settings::Settings},
    sim::{Start, World, room::Room},
    view::{
        canvas::{Canvas, centred},
        stage::Stage,
    },
};

/// So that a tiny room's tiles don't fill the window.
const MOST_UNITS_A_PIXEL: f32 = 2.0;

pub struct Picture {
    world: World,
    stage: Stage,
}

impl Picture {
    pub fn new(canvas: &Canvas, settings: &Settings, room: Arc<Room>) -> Picture {
        let world = World::new(&Start { room, tuning: formats::tuning::shipped(), ..Start::default() });
        Picture { stage: Stage::new(canvas, settings, &world, Vec2::ZERO), world }
    }

    pub fn room(&self) -> &Arc<Room> {
        &self.world.room
    }

    /// Fits the world from its corner to `extent` into `within`, and returns the place that it takes. Both places
    /// are in view units. Leaves the canvas in the world's space.
    pub fn draw(&self, canvas: &mut Canvas, within: Rect, extent: Vec2) -> Rect {
        canvas.cover(0.0, 0.0);
        let window = canvas.shown;
        let scale = (within.size().max(Vec2::ONE) / extent).min_element().min(MOST_UNITS_A_PIXEL);
        let centre = extent / 2.0 + (window.center() - within.center()) / scale;
        canvas.use_world(centre, scale * camera::view_size(window.size()).x / window.w);
        self.stage.draw_floor(canvas, &self.world, 1.0);
        self.stage.draw_action(canvas, &self.world, 1.0);
        centred(within.center(), extent * scale)
    }
}

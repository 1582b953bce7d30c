//! An image's rotation, scale and colour.

use macroquad::prelude::*;

use super::canvas::ART;

/// How to draw an image.
#[derive(Clone, Copy)]
pub struct Look {
    /// Where the image's right side points.
    pub turn: Vec2,
    /// Negative to mirror.
    pub scale: Vec2,
    pub colour: Color,
    /// From 0 to 1: toward white, and toward a ghost's blue-green.
    pub flash: f32,
    pub ghost: f32,
    /// Adds its light to what is under it, and hides nothing.
    pub shines: bool,
}

impl Look {
    pub const PLAIN: Look =
        Look { turn: Vec2::X, scale: Vec2::splat(ART), colour: WHITE, flash: 0.0, ghost: 0.0, shines: false };

    pub const fn tinted(colour: Color) -> Look {
        Look { colour, ..Look::PLAIN }
    }

    pub fn faded(self, alpha: f32) -> Look {
        Look { colour: self.colour.with_alpha(self.colour.a * alpha), ..self }
    }

    pub fn scaled(self, factor: f32) -> Look {
        Look { scale: self.scale * factor, ..self }
    }

    /// Mirrored if `direction` is leftward.
    pub fn facing(self, direction: Vec2) -> Look {
        let mirror = if direction.x < 0.0 { -1.0 } else { 1.0 };
        Look { scale: self.scale * vec2(mirror, 1.0), ..self }
    }

    /// Turned to `direction`, and never upside down.
    pub fn pointing(self, direction: Vec2) -> Look {
        let mirror = if direction.x < 0.0 { -1.0 } else { 1.0 };
        Look { turn: direction, scale: self.scale * vec2(1.0, mirror), ..self }
    }
}

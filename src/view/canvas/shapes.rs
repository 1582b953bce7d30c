//! Boxes, lines and circles, all drawn as images from the atlas.

use macroquad::prelude::*;

use super::{ART, Canvas, Look, centred, grown};
use crate::{
    sim::maths::{heading, turned},
    view::{Atlas, ink},
};

impl Canvas {
    pub fn fill(&mut self, rect: Rect, colour: Color) {
        if rect.w > 0.0 && rect.h > 0.0 {
            self.draw(Atlas::SOLID, rect.center(), Look { scale: rect.size(), ..Look::tinted(colour) });
        }
    }

    /// A border inside `rect`.
    pub fn frame(&mut self, rect: Rect, width: f32, colour: Color) {
        for y in [rect.y, rect.bottom() - width] {
            self.fill(Rect { y, h: width, ..rect }, colour);
        }
        for x in [rect.x, rect.right() - width] {
            self.fill(Rect::new(x, rect.y + width, width, rect.h - 2.0 * width), colour);
        }
    }

    /// A meter that is `share` full.
    pub fn bar(&mut self, rect: Rect, share: f32, colour: Color) {
        self.fill(grown(rect, 2.0), ink::BLACK);
        self.fill(rect, ink::STONE);
        self.fill(Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect }, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let look =
            Look { turn: heading(to - from, Vec2::X), scale: vec2(from.distance(to), width), ..Look::tinted(colour) };
        self.draw(Atlas::SOLID, from.midpoint(to), look);
    }

    /// `share` of a circle, clockwise from the top.
    pub fn arc(&mut self, centre: Vec2, radius: f32, share: f32, width: f32, colour: Color) {
        let pieces = (radius.sqrt() * 4.0 * share).ceil().clamp(1.0, 96.0);
        let step = turned(Vec2::X, 360.0 * share / pieces);
        let mut spoke = vec2(0.0, -radius);
        for _ in 0..pieces as u32 {
            let next = step.rotate(spoke);
            self.line(centre + spoke, centre + next, width, colour);
            spoke = next;
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        for strip in 0..radius as u32 {
            let y = 1.0 + ART * strip as f32 - radius;
            self.fill(centred(centre + vec2(0.0, y), vec2(2.0 * (radius * radius - y * y).sqrt(), ART)), colour);
        }
    }

    pub fn glow(&mut self, at: Vec2, radius: f32, colour: Color) {
        self.draw(Atlas::GLOW, at, Look { scale: Vec2::splat(radius / 16.0), shines: true, ..Look::tinted(colour) });
    }
}

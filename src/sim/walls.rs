//! What stops bodies and bullets.

use macroquad::math::{IVec2, Vec2, ivec2, vec2};

use super::room::{Room, TILE, Tile, cell_of, centre_of};

/// A room with a mask of the tiles that count as solid.
#[derive(Clone, Copy)]
pub struct Walls<'a> {
    pub room: &'a Room,
    pub solid: u8,
}

/// Every body fits through a gap of one tile, however large it is to bullets.
#[inline]
fn footprint(radius: f32) -> f32 {
    radius.clamp(3.0, TILE / 2.0 - 1.0)
}

impl Walls<'_> {
    /// What stops bullets and sight. `shut` has the bits of the doors that are shut.
    pub fn for_shots(room: &Room, shut: u8) -> Walls<'_> {
        Walls { room, solid: Tile::Wall as u8 | shut }
    }

    /// What stops bodies.
    pub fn for_bodies(room: &Room, shut: u8) -> Walls<'_> {
        Walls { room, solid: Tile::Wall as u8 | Tile::Gap as u8 | shut }
    }

    #[inline]
    pub fn blocks(&self, cell: IVec2) -> bool {
        self.room.tile(cell) as u8 & self.solid != 0
    }

    /// Whether the square round a body overlaps a solid tile.
    pub fn touches(&self, at: Vec2, radius: f32) -> bool {
        let (low, high) = (cell_of(at - footprint(radius)), cell_of(at + footprint(radius)));
        let tile = |x, y| self.room.tile(ivec2(x, y)) as u8;
        (tile(low.x, low.y) | tile(high.x, low.y) | tile(low.x, high.y) | tile(high.x, high.y)) & self.solid != 0
    }

    /// Where a round body ends up when it tries to go from `from` to `to`. It slides along walls and round corners.
    #[inline(always)]
    pub fn slide(&self, from: Vec2, to: Vec2, radius: f32) -> Vec2 {
        let radius = footprint(radius);
        let short = from.distance_squared(to) < radius * radius;
        let is_open = self.room.index(cell_of(to)).is_some_and(|tile| self.room.nearby[tile] & self.solid == 0);
        if short && (is_open || !self.touches(to, radius)) { to } else { self.slide_in_steps(from, to, radius) }
    }

    /// Each step is shorter than the radius, so the centre never gets into a wall, let alone through it.
    fn slide_in_steps(&self, from: Vec2, to: Vec2, radius: f32) -> Vec2 {
        let steps = (from.distance(to) / (radius - 1.0)) as u32 + 1;
        let step = (to - from) / steps as f32;
        (0..steps)
            .fold(from, |at, _| if self.blocks(cell_of(at + step)) { at } else { self.push_out(at + step, radius) })
    }

    fn push_out(&self, mut at: Vec2, radius: f32) -> Vec2 {
        let cell = cell_of(at);
        let centre = centre_of(cell);
        // A body is narrower than a tile, so only the three tiles round the nearest corner can touch it.
        let side = ivec2(if at.x < centre.x { -1 } else { 1 }, if at.y < centre.y { -1 } else { 1 });
        let beside = self.blocks(cell + ivec2(side.x, 0));
        let above = self.blocks(cell + ivec2(0, side.y));
        let inside = at.clamp(centre - (TILE / 2.0 - radius), centre + (TILE / 2.0 - radius));
        at = vec2(if beside { inside.x } else { at.x }, if above { inside.y } else { at.y });

        let corner = centre + side.as_vec2() * (TILE / 2.0);
        let distance = at.distance(corner);
        if !beside && !above && self.blocks(cell + side) && distance < radius && distance > 0.0 {
            at = corner + (at - corner) / distance * radius;
        }
        at
    }

    /// The nearest place, in this tile or one beside it, where a body touches nothing.
    pub fn nearest_clear(&self, at: Vec2, radius: f32) -> Option<Vec2> {
        let play = TILE / 2.0 - footprint(radius) - 0.5;
        let cells = [IVec2::ZERO, IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| cell_of(at) + side);
        let centres = cells.into_iter().filter(|&cell| !self.blocks(cell)).map(centre_of);
        let places = centres.map(|centre| at.clamp(centre - play, centre + play));
        places.min_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)))
    }

    /// The share of the way from `from` to `to` at which a line first meets a solid tile. It visits every tile that
    /// the line crosses, so nothing is too fast to be stopped.
    pub fn ray(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let (mut cell, last) = (cell_of(from), cell_of(to));
        let line = to - from;
        let mut share = 0.0;
        while !self.blocks(cell) {
            if cell == last {
                return None;
            }
            let step = (last - cell).signum();
            let edge = centre_of(cell) + step.as_vec2() * (TILE / 2.0) - from;
            let across = step.y == 0 || (step.x != 0 && edge.x / line.x < edge.y / line.y);
            if across {
                share = edge.x / line.x;
                cell.x += step.x;
            } else {
                share = edge.y / line.y;
                cell.y += step.y;
            }
        }
        Some(share.clamp(0.0, 1.0))
    }

    pub fn clear(&self, from: Vec2, to: Vec2) -> bool {
        self.ray(from, to).is_none()
    }
}

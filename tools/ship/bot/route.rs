//! Where the scripted player wants to be, as a distance from every tile.

use std::collections::VecDeque;

use ghostloop::sim::{
    World,
    enemy::Shield,
    kind::Kind,
    room::{TILE, Tile, cell_of, centre_of},
    walls::Walls,
};
use macroquad::math::{IVec2, Vec2, ivec2};

use super::sight::Sight;

const FAR: f32 = 100_000.0;

pub struct Route<'a> {
    /// Doors count as open, so it walks up to a shut one and waits.
    walls: Walls<'a>,
    /// The exact place, if the goal is not just any of a set of tiles.
    point: Option<Vec2>,
    /// Nothing lies between the player and that place.
    is_straight: bool,
    distances: Vec<f32>,
}

impl<'a> Route<'a> {
    pub fn to(world: &'a World, point: Vec2) -> Route<'a> {
        let (walls, from) = (world.body_walls(), world.player.at);
        let side = (point - from).normalize_or_zero().perp() * 12.0;
        let is_straight = walls.clear(from + side, point + side) && walls.clear(from - side, point - side);
        Route { point: Some(point), is_straight, ..Route::to_tiles(world, vec![cell_of(point)]) }
    }

    /// To any tile with a good shot at the quarry. Waves come by themselves, so in a crowd it keeps to `post`.
    pub fn to_fight(world: &'a World, sight: &Sight, post: Vec2) -> Route<'a> {
        // Husks follow, so it waits for them inside its newest loop.
        let newest_loop = world.ghosts.iter().rev().find_map(|ghost| ghost.shape.as_ref());
        let post = newest_loop.map_or(post, |shape| shape.low.midpoint(shape.high));
        let crowded = !world.room.waves.is_empty() && sight.foes.iter().any(|foe| foe.enemy.kind == Kind::Mite);
        let Some(foe) = sight.quarry(world.player.at).filter(|foe| !crowded && !foe.is_following()) else {
            return Route::to_ring(world, post, 0.0, 90.0, |_| true);
        };
        let furthest = (world.tuning.weapons[world.player.weapon as usize].range * 0.75).min(230.0);
        let flanks = foe.shield == Shield::Front && foe.enemy.target != 0;
        Route::to_ring(world, foe.enemy.at, 90.0, furthest, |at| !flanks || foe.is_open_to(at))
    }

    fn to_ring(world: &'a World, centre: Vec2, inner: f32, outer: f32, suits: impl Fn(Vec2) -> bool) -> Route<'a> {
        let in_ring = |at: Vec2| (inner..outer).contains(&at.distance(centre));
        let good = |at: Vec2| in_ring(at) && suits(at) && world.shot_walls().clear(at, centre);
        let place = |cell: IVec2| if cell == cell_of(world.player.at) { world.player.at } else { centre_of(cell) };
        let tiles = world.room.cells().filter(|&cell| !world.body_walls().blocks(cell) && good(place(cell)));
        let route = Route::to_tiles(world, tiles.collect());
        if route.distance(world.player.at) < FAR { route } else { Route::to(world, centre) }
    }

    fn to_tiles(world: &'a World, goals: Vec<IVec2>) -> Route<'a> {
        let walls = Walls { room: &world.room, solid: Tile::Wall as u8 | Tile::Gap as u8 };
        let mut distances = vec![FAR; world.room.tiles.len()];
        let mut queue: VecDeque<_> = goals.into_iter().map(|cell| (cell, 0.0)).collect();
        while let Some((cell, distance)) = queue.pop_front() {
            if let Some(tile) = world.room.index(cell).filter(|&tile| distance < distances[tile]) {
                distances[tile] = distance;
                queue.extend(steps(walls, cell).map(|(next, length)| (next, distance + length)));
            }
        }
        Route { walls, point: None, is_straight: false, distances }
    }

    /// In pixels, round walls.
    pub fn distance(&self, from: Vec2) -> f32 {
        let cell = cell_of(from);
        let of = |cell: IVec2| self.walls.room.index(cell).map_or(FAR, |tile| self.distances[tile]);
        match self.point {
            Some(point) if of(cell) < 1.5 * TILE || self.is_straight => from.distance(point),
            None if of(cell) == 0.0 => 0.0,
            _ => steps(self.walls, cell).map(|(next, _)| of(next) + from.distance(centre_of(next))).fold(FAR, f32::min),
        }
    }
}

/// The tiles that are a step away, without cutting a corner, and how long each step is.
fn steps(walls: Walls, cell: IVec2) -> impl Iterator<Item = (IVec2, f32)> {
    const SIDES: [[i32; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
    let is_open = move |&[x, y]: &[i32; 2]| {
        !walls.blocks(cell + ivec2(x, y)) && !walls.blocks(cell + ivec2(x, 0)) && !walls.blocks(cell + ivec2(0, y))
    };
    SIDES.into_iter().filter(is_open).map(move |[x, y]| (cell + ivec2(x, y), if x * y == 0 { TILE } else { 45.0 }))
}

//! Keeps enemies apart and out of walls, and finds those near a point.
//!
//! Every tick the enemies themselves are sorted by grid cell, row by row. Neighbours in the room are then neighbours
//! in memory, and the cells of one row of a search are one slice.

use std::ops::Range;

use macroquad::math::{Vec2, vec2};

use super::{enemy::Enemy, tuning::Tuning, walls::Walls};

/// How far an enemy may be from where the grid has it, having been pushed since the sort.
pub const SLACK: f32 = 8.0;
const SMALLEST_CELL: f32 = 12.0;
/// The most neighbours in one row of cells that push an enemy. It keeps a heap on one spot from costing its square.
const MOST_NEIGHBOURS: usize = 32;
/// Neighbours are taken this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 4;

#[derive(Default)]
pub struct Grid {
    cells_a_pixel: f32,
    columns: usize,
    rows: usize,
    /// The enemies of cell `n` are `starts[n]..starts[n + 1]`.
    starts: Vec<u32>,
    /// Each enemy's cell, before the sort.
    cells: Vec<u32>,
    /// The list that the next sort fills.
    spare: Vec<Enemy>,
    /// Positions at the time of the sort, and `LANES` more to read past the end.
    xs: Vec<f32>,
    ys: Vec<f32>,
}

impl Grid {
    #[inline]
    fn cell(&self, at: Vec2) -> (usize, usize) {
        let along = |pixels: f32, count: usize| (((pixels * self.cells_a_pixel) as i32).max(0) as usize).min(count - 1);
        (along(at.x, self.columns), along(at.y, self.rows))
    }

    /// The places in the list of all enemies between two corners, and of some round about, a row at a time.
    #[inline]
    pub fn near(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = Range<usize>> + '_ {
        let ((left, top), (right, bottom)) = (self.cell(low), self.cell(high));
        (top..bottom + 1).map(move |row| self.start(row, left)..self.start(row, right + 1))
    }

    #[inline]
    fn start(&self, row: usize, column: usize) -> usize {
        self.starts[row * self.columns + column] as usize
    }

    /// A counting sort. Cells are larger for a thin crowd, so that there are about four to an enemy at most.
    fn sort(&mut self, enemies: &mut Vec<Enemy>, room: Vec2) {
        let side = (room.x * room.y / (4 * enemies.len() + 1) as f32).sqrt().max(SMALLEST_CELL);
        self.cells_a_pixel = 1.0 / side;
        (self.columns, self.rows) = ((room.x / side) as usize + 1, (room.y / side) as usize + 1);
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 2, 0);
        self.cells.clear();
        for enemy in enemies.iter() {
            let (column, row) = self.cell(enemy.at);
            let cell = row * self.columns + column;
            self.cells.push(cell as u32);
            self.starts[cell + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        // Each cell's start is kept one place on, and is counted up into the start of the next cell.
        self.spare.truncate(enemies.len());
        self.spare.extend_from_slice(&enemies[self.spare.len()..]);
        self.xs.resize(enemies.len() + LANES, 0.0);
        self.ys.resize(enemies.len() + LANES, 0.0);
        for (enemy, &cell) in enemies.iter().zip(&self.cells) {
            let place = self.starts[cell as usize + 1] as usize;
            self.starts[cell as usize + 1] += 1;
            self.spare[place] = *enemy;
            (self.xs[place], self.ys[place]) = enemy.at.into();
        }
        std::mem::swap(enemies, &mut self.spare);
    }

    /// The sum of the offsets from each neighbour within `spacing`, weighted from 1 (on the spot) to 0 (at the edge).
    /// Those lie at most `rings` cells away.
    #[inline(always)]
    fn pressure(&self, at: Vec2, spacing: f32, rings: usize, work: &mut u64) -> Vec2 {
        let (mut x, mut y) = ([0.0; LANES], [0.0; LANES]);
        let squared = spacing * spacing;
        let (column, row) = self.cell(at);
        let (left, right) = (column.saturating_sub(rings), (column + rings + 1).min(self.columns));
        for row in row.saturating_sub(rings)..(row + rings + 1).min(self.rows) {
            let (mut start, end) = (self.start(row, left), self.start(row, right));
            let excess = (end - start).saturating_sub(MOST_NEIGHBOURS) / 2;
            let mut count = (end - start - 2 * excess) as f32;
            start += excess;
            // Once even for an empty row, and with masks for branches: a wrong guess costs more than the sums.
            loop {
                let (xs, ys) = (&self.xs[start..start + LANES], &self.ys[start..start + LANES]);
                for lane in 0..LANES {
                    let (dx, dy) = (at.x - xs[lane], at.y - ys[lane]);
                    let weight = squared - dx * dx - dy * dy;
                    let weight = if (weight > 0.0) & ((lane as f32) < count) { weight } else { 0.0 };
                    x[lane] += dx * weight;
                    y[lane] += dy * weight;
                }
                *work += 1;
                start += LANES;
                count -= LANES as f32;
                if count <= 0.0 {
                    break;
                }
            }
        }
        vec2(x.iter().sum(), y.iter().sum()) / squared.max(1.0)
    }
}

/// State functions move enemies freely. Here neighbours push them apart, and walls stop them. Returns the work done.
pub(super) fn separate(enemies: &mut Vec<Enemy>, grid: &mut Grid, walls: Walls, tuning: &Tuning) -> u64 {
    let mut work = 0;
    grid.sort(enemies, walls.room.pixels());
    let limit = tuning.room.crowd_push_limit;
    let rings = tuning.enemies.each_ref().map(|stats| (stats.spacing * grid.cells_a_pixel + 0.999) as usize);
    for enemy in enemies {
        let stats = tuning.stats(enemy.kind);
        let push =
            grid.pressure(enemy.at, stats.spacing, rings[enemy.kind as usize], &mut work) * tuning.room.crowd_push;
        let push = vec2(push.x.clamp(-limit, limit), push.y.clamp(-limit, limit));
        enemy.at = walls.slide(enemy.was, enemy.at + push, stats.radius);
    }
    work
}

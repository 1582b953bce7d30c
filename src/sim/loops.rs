//! Loops: paths that come back to themselves.
//!
//! A loop follows from a take's positions alone. The live take and a ghost from a file go through the same `Trail`, so
//! the shape that the player saw close is the one that comes back tomorrow.

use macroquad::math::Vec2;

use super::{maths::Line, room::Room, tuning::LoopTuning};

/// A trail gains a corner each time the path has gone this far, in pixels.
const SPACING: f32 = 10.0;
/// The most corners in a loop, which is over half a minute's walk. It bounds the cost of each step and each test.
const MOST_CORNERS: usize = 512;

/// A path so far, thinned to its corners.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    corners: Vec<Vec2>,
    /// It has met itself, and goes no further.
    pub is_closed: bool,
}

impl Trail {
    pub fn corners(&self) -> &[Vec2] {
        &self.corners
    }

    /// Returns the work done, as `World::work` counts it.
    pub fn extend(&mut self, at: Vec2, tuning: &LoopTuning) -> u64 {
        if self.is_closed || self.corners.last().is_some_and(|last| last.distance(at) < SPACING) {
            return 1;
        }
        self.corners.push(at);
        self.is_closed = self.closure(tuning.snap, tuning).is_some();
        2 * self.corners.len().min(MOST_CORNERS) as u64
    }

    /// The corners of the loop that it would make if it ended here. A take that is stopped by hand may be further from
    /// its path than one that snaps shut.
    pub fn outline(&self, tuning: &LoopTuning) -> Option<&[Vec2]> {
        self.closure(if self.is_closed { tuning.snap } else { tuning.reach }, tuning)
    }

    /// The largest shape that a jump of at most `reach` from the newest corner would close.
    pub fn closure(&self, reach: f32, tuning: &LoopTuning) -> Option<&[Vec2]> {
        if reach <= 0.0 {
            return None;
        }
        let &end = self.corners.last()?;
        let mut best = None;
        let mut best_area = tuning.least_area;
        let mut signed_area: f32 = 0.0;
        let mut length = 0.0;
        // Going back along the path, each edge adds the triangle between itself and the end.
        for (index, edge) in self.corners.windows(2).enumerate().rev().take(MOST_CORNERS) {
            signed_area += (edge[0] - end).perp_dot(edge[1] - end) / 2.0;
            length += edge[0].distance(edge[1]);
            // A walk there and back is no loop, however long: it has to be wider than a snap.
            let is_wide = signed_area.abs() > length / 2.0 * tuning.snap;
            if signed_area.abs() >= best_area && is_wide && edge[0].distance(end) <= reach {
                best = Some(&self.corners[index..]);
                best_area = signed_area.abs();
            }
        }
        best
    }
}

/// A closed path in a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Loop {
    pub corners: Vec<Vec2>,
    /// The box round it.
    pub low: Vec2,
    pub high: Vec2,
    /// A damper that is inside it, so that it neither strikes nor lights anything.
    pub damper: Option<Vec2>,
    /// The places in `Room::switches` of those that it goes round.
    pub switches: Vec<usize>,
    /// As in `LoopTuning`.
    edge: f32,
}

impl Loop {
    pub fn new(corners: &[Vec2], room: &Room, tuning: &LoopTuning) -> Loop {
        let low = corners.iter().copied().fold(Vec2::MAX, Vec2::min);
        let high = corners.iter().copied().fold(Vec2::MIN, Vec2::max);
        let mut shape =
            Loop { corners: corners.to_vec(), low, high, damper: None, switches: Vec::new(), edge: tuning.edge };
        shape.damper = room.dampers.iter().copied().find(|&damper| shape.contains(damper));
        if shape.damper.is_none() {
            shape.switches =
                (0..room.switches.len()).filter(|&index| shape.contains(room.switches[index].at)).collect();
        }
        shape
    }

    /// Each edge as its two ends, the closing one last.
    pub fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().copied().zip(next.copied())
    }

    /// Where its edges cross a row of the room, each with 1 if it goes down there and -1 if it goes up. A point is
    /// inside if the numbers to its left don't add up to 0.
    pub fn crossings(&self, y: f32) -> impl Iterator<Item = (f32, i32)> {
        self.edges().filter(move |(from, to)| (from.y > y) != (to.y > y)).map(move |(from, to)| {
            let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            (x, if to.y > y { 1 } else { -1 })
        })
    }

    /// Walls don't matter: a loop reaches what no shot can.
    pub fn contains(&self, point: Vec2) -> bool {
        if point.cmplt(self.low - self.edge).any() || point.cmpgt(self.high + self.edge).any() {
            return false;
        }
        let turns: i32 = self.crossings(point.y).filter(|&(x, _)| x < point.x).map(|(_, turn)| turn).sum();
        if self.edge == 0.0 {
            return turns % 2 != 0;
        }
        turns != 0 || self.edges().any(|(from, to)| Line::between(from, to).distance(point) <= self.edge)
    }
}

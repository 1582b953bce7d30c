//! Which tiles of a room can be reached from its start.

use macroquad::math::{IVec2, Vec2};

use crate::sim::{
    room::{Room, cell_of},
    walls::Walls,
};

pub struct Reach<'a> {
    room: &'a Room,
    /// In the order of `Room::tiles`.
    reached: Vec<bool>,
}

impl Reach<'_> {
    /// Floods the tiles that are not solid. Nothing fits between two walls that meet at a corner, so it never goes diagonally.
    pub fn from_start(walls: Walls<'_>) -> Reach<'_> {
        let room = walls.room;
        let mut reached = vec![false; room.tiles.len()];
        let mut waiting = vec![cell_of(room.start)];
        while let Some(cell) = waiting.pop() {
            if let Some(index) = room.index(cell).filter(|&index| !reached[index] && !walls.blocks(cell)) {
                reached[index] = true;
                waiting.extend([cell + IVec2::X, cell - IVec2::X, cell + IVec2::Y, cell - IVec2::Y]);
            }
        }
        Reach { room, reached }
    }

    pub fn includes(&self, point: Vec2) -> bool {
        self.room.index(cell_of(point)).is_some_and(|index| self.reached[index])
    }
}

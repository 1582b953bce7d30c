//! Which tiles of a room can be reached from a place, and in how many steps.

use macroquad::math::{IVec2, Vec2};

use crate::sim::{room::cell_of, walls::Walls};

const NEVER: u32 = u32::MAX;

pub struct Reach {
    size: IVec2,
    /// In the order of `Room::tiles`.
    steps: Vec<u32>,
}

impl Reach {
    /// Floods the tiles that are not solid. Nothing fits where two walls meet at a corner, so it takes no diagonals.
    pub fn from(place: Vec2, walls: Walls) -> Reach {
        let room = walls.room;
        let mut steps = vec![NEVER; room.tiles.len()];
        let mut front = vec![cell_of(place)];
        let mut step = 0;
        while !front.is_empty() {
            for cell in std::mem::take(&mut front) {
                if let Some(index) = room.index(cell).filter(|&index| steps[index] == NEVER && !walls.blocks(cell)) {
                    steps[index] = step;
                    front.extend([cell + IVec2::X, cell - IVec2::X, cell + IVec2::Y, cell - IVec2::Y]);
                }
            }
            step += 1;
        }
        Reach { size: room.size, steps }
    }

    /// The most that a `u32` holds, if there is no way.
    pub fn steps_to(&self, point: Vec2) -> u32 {
        let cell = cell_of(point);
        let is_on_the_map = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        if is_on_the_map { self.steps[(cell.y * self.size.x + cell.x) as usize] } else { NEVER }
    }

    pub fn includes(&self, point: Vec2) -> bool {
        self.steps_to(point) != NEVER
    }
}

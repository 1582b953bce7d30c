//! The way round walls. One search outward from the targets serves every enemy, so its cost depends on the size of
//! the room and not on the size of the crowd.

use macroquad::math::{IVec2, Vec2, ivec2};

use super::{
    ghost::Ghost,
    room::{TILE, Tile, cell_of, centre_of},
    walls::Walls,
};

/// Two fields, because some enemies ignore ghosts.
#[derive(Default)]
pub struct Paths {
    pub to_player: Field,
    pub to_ghosts: Field,
}

impl Paths {
    /// Returns how many tiles it had to search.
    pub(super) fn refresh(&mut self, walls: Walls, player: Vec2, ghosts: &[Ghost]) -> usize {
        let lures = ghosts.iter().zip(1..).filter(|(ghost, _)| ghost.lures());
        self.to_player.refresh(walls, [(cell_of(player), 0)].into_iter())
            + self.to_ghosts.refresh(walls, lures.map(|(ghost, target)| (cell_of(ghost.frame.at), target)))
    }
}

/// What a tile knows of the nearest target.
#[derive(Clone, Copy, Default)]
pub struct Signpost {
    /// As in `Enemy::target`. 0 also where no target can be reached.
    pub target: u16,
    /// The neighbouring tile to make for, or zeros if nothing stands between here and the target.
    step: [i8; 2],
}

#[derive(Default)]
pub struct Field {
    posts: Vec<Signpost>,
    /// For each tile, 1 more than the steps to its target; 0 until the search gets there.
    depths: Vec<u32>,
    /// What the search started from. It is run again only when these change.
    sources: Vec<(IVec2, u16)>,
    solid: u8,
    /// Tiles to visit, each with the cell of its target.
    queue: Vec<(IVec2, IVec2)>,
}

impl Field {
    #[inline]
    pub fn post(&self, tile: usize) -> Signpost {
        self.posts[tile]
    }

    /// The point to walk toward from `at`, which is in `tile`, to get to `target`.
    #[inline]
    pub fn waypoint(&self, tile: usize, at: Vec2, target: Vec2) -> Vec2 {
        match self.posts[tile].step {
            [0, 0] => target,
            [x, y] => centre_of(cell_of(at) + ivec2(x.into(), y.into())),
        }
    }

    /// How far the walk from `tile` to its target is, given the distance in a straight line.
    #[inline]
    pub fn walk(&self, tile: usize, straight: f32) -> f32 {
        match self.depths[tile] {
            0 => f32::MAX,
            _ if self.posts[tile].step == [0, 0] => straight,
            depth => depth as f32 * TILE,
        }
    }

    fn refresh(&mut self, walls: Walls, sources: impl Iterator<Item = (IVec2, u16)> + Clone) -> usize {
        if self.solid == walls.solid && sources.clone().eq(self.sources.iter().copied()) {
            return 0;
        }
        let tiles = walls.room.tiles.len();
        self.solid = walls.solid;
        self.sources.clear();
        self.sources.extend(sources);
        self.posts.clear();
        self.posts.resize(tiles, Signpost::default());
        self.depths.clear();
        self.depths.resize(tiles, 0);
        self.queue.clear();
        self.queue.reserve(tiles);
        for &(cell, target) in &self.sources {
            if let Some(tile) = walls.room.index(cell).filter(|&tile| self.depths[tile] == 0 && !walls.blocks(cell)) {
                self.depths[tile] = 1;
                self.posts[tile].target = target;
                self.queue.push((cell, cell));
            }
        }
        self.spread(walls);
        // What can't be walked to can still be shot at, so a second pass goes on across the gaps.
        if self.queue.len() < tiles && walls.room.has(Tile::Gap) {
            self.spread(Walls { solid: walls.solid & !(Tile::Gap as u8), ..walls });
        }
        self.queue.len() + tiles / 16
    }

    /// Breadth first from all that is in the queue.
    fn spread(&mut self, walls: Walls) {
        let mut next = 0;
        while let Some(&(from, goal)) = self.queue.get(next) {
            next += 1;
            let from_tile = (from.y * walls.room.size.x + from.x) as usize;
            let depth = self.depths[from_tile];
            let target = self.posts[from_tile].target;
            for side in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y] {
                let cell = from + side;
                if let Some(tile) = walls.room.index(cell).filter(|&tile| self.depths[tile] == 0 && !walls.blocks(cell))
                {
                    let step = self.step(walls, cell, -side, goal, depth, target);
                    self.depths[tile] = depth + 1;
                    self.posts[tile] = Signpost { target, step };
                    self.queue.push((cell, goal));
                }
            }
        }
    }

    /// The way on from `cell`, which the search reached from its neighbour at `back`.
    fn step(&self, walls: Walls, cell: IVec2, back: IVec2, goal: IVec2, depth: u32, target: u16) -> [i8; 2] {
        let tile_at = |offset: IVec2| walls.room.index(cell + offset).filter(|&tile| self.depths[tile] != 0);
        // If both neighbours toward the target have a clear run to it, the whole rectangle between is clear.
        let is_clear = |offset: IVec2| {
            offset == IVec2::ZERO
                || tile_at(offset)
                    .is_some_and(|tile| self.posts[tile].step == [0, 0] && self.posts[tile].target == target)
        };
        let toward = (goal - cell).signum();
        if is_clear(ivec2(toward.x, 0)) && is_clear(ivec2(0, toward.y)) {
            return [0, 0];
        }
        // A diagonal saves a step where neither tile beside it is solid.
        let saves = |side: &IVec2| {
            tile_at(*side).is_some() && tile_at(back + *side).is_some_and(|tile| self.depths[tile] < depth)
        };
        let step = back + [back.perp(), -back.perp()].into_iter().find(saves).unwrap_or_default();
        [step.x as i8, step.y as i8]
    }
}

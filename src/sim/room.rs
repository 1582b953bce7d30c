//! A room as its file describes it. It never changes during a run.

use macroquad::math::{IVec2, Vec2, ivec2};

use super::{bullet::Weapon, enemy::Kind};

/// A tile's side in world pixels.
pub const TILE: f32 = 32.0;
/// How many sets of doors, each with its own switches, a room can have.
pub const CHANNELS: usize = 3;

/// Each value is one bit, so a mask says which tiles are solid at the moment: see `Walls`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tile {
    DoorA = 1,
    DoorB = 2,
    DoorC = 4,
    Wall = 8,
    /// Stops bodies, but not bullets or sight.
    Gap = 16,
    Floor = 32,
    /// Floor of another pattern.
    Inlay = 64,
}

impl Tile {
    pub const DOORS: [Tile; CHANNELS] = [Tile::DoorA, Tile::DoorB, Tile::DoorC];
}

/// What opens the exit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Nothing: it is open from the start.
    #[default]
    Reach,
    /// Every enemy and wave is gone.
    Clear,
    /// Every plate and sensor is held at the same moment.
    Switches,
    /// It never opens, and the waves keep growing.
    Endless,
}

/// A plate is held by standing on it, a sensor by shooting it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Switch {
    pub at: Vec2,
    pub channel: usize,
    pub sensor: bool,
}

/// How many of each kind, indexed by `Kind`.
pub type Wave = [u32; Kind::ALL.len()];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    /// What `--room` calls it, and what its ghosts are filed under.
    pub name: String,
    /// The file that it was read from, for replays to carry.
    pub text: String,
    /// A hash of the map, by which a ghost knows that its room has changed.
    pub layout: u64,
    pub title: String,
    pub goal: Goal,
    /// How many ghosts may act at once, and how long a take may be.
    pub ghosts: usize,
    pub ghost_ticks: u32,
    /// The times for gold, silver and bronze, in ticks.
    pub medals: Option<[u32; 3]>,
    /// How much of the room's shipped run the tutorial ghost shows.
    pub tutorial_ticks: u32,
    pub tint: [u8; 3],
    pub signs: Vec<(Vec2, String)>,
    pub waves: Vec<Wave>,
    /// A wave comes this long after the last one even if enemies are left. 0: it waits for them.
    pub wave_ticks: u32,

    /// In tiles.
    pub size: IVec2,
    /// Row by row.
    pub tiles: Vec<Tile>,
    /// For each tile, its bit and those of the eight round it. Most bodies are in the open, and need look no further.
    pub nearby: Vec<u8>,
    pub start: Vec2,
    pub exit: Option<Vec2>,
    pub enemies: Vec<(Kind, Vec2)>,
    pub switches: Vec<Switch>,
    pub pads: Vec<(Weapon, Vec2)>,
    pub vents: Vec<Vec2>,
}

impl Room {
    pub fn pixels(&self) -> Vec2 {
        self.size.as_vec2() * TILE
    }

    /// A cell's place in `tiles`, if it is on the map.
    #[inline]
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32;
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// All that lies off the map is wall.
    #[inline]
    pub fn tile(&self, cell: IVec2) -> Tile {
        self.index(cell).map_or(Tile::Wall, |index| self.tiles[index])
    }

    /// Works out `nearby` from `tiles`.
    pub fn survey(&mut self) {
        let round = |cell: IVec2| (0..9).fold(0, |bits, n| bits | self.tile(cell + ivec2(n % 3 - 1, n / 3 - 1)) as u8);
        self.nearby = self.cells().map(round).collect();
    }

    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }
}

/// The cell that a point is in. The offset makes the cast round down just outside the map too, and is faster than
/// `floor`, which is a library call on plain x86-64.
#[inline]
pub fn cell_of(point: Vec2) -> IVec2 {
    ivec2((point.x + 2.0 * TILE) as i32 >> 5, (point.y + 2.0 * TILE) as i32 >> 5) - 2
}

#[inline]
pub fn centre_of(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * TILE
}

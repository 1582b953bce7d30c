//! Floors, walls and gaps, in the colours and with the props of the room's act.

use macroquad::{
    color::Color,
    math::{IVec2, Rect, Vec2, ivec2, vec2},
};

use super::{
    canvas::{Canvas, Look, centred, grown},
    ink,
    sprite::Terrain,
};
use crate::sim::{
    maths::Rng,
    room::{Room, TILE, Tile, centre_of},
};

const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::NEG_X, IVec2::X, IVec2::Y];
const SHADOW: Color = Color { a: 0.3, ..ink::NIGHT };
/// A tile's first variants are plain, and are chosen most often.
const PLAIN_VARIANTS: usize = 3;

pub fn draw(canvas: &mut Canvas, room: &Room) {
    let [red, green, blue] = room.tint;
    let tint = Color::from_rgba(red, green, blue, 255);
    // In three passes, because edges and props reach over the tiles next to them.
    for cell in cells_in_view(canvas) {
        let variants = canvas.atlas.terrain(terrain_at(room, cell), room.act);
        let mut dice = dice(cell);
        let choices = if dice.below(5) == 0 { variants.count } else { PLAIN_VARIANTS };
        canvas.draw(variants.image(dice.below(choices)), centre_of(cell), Look::tinted(tint));
    }
    let rim = Color::from_vec(canvas.atlas.colour(Terrain::Rim, room.act).to_vec() * tint.to_vec());
    for cell in cells_in_view(canvas) {
        edges(canvas, room, cell, rim);
    }
    for cell in cells_in_view(canvas) {
        prop(canvas, room, cell, tint);
    }
}

/// With a margin, for what reaches in from just outside.
pub fn cells_in_view(canvas: &Canvas) -> impl Iterator<Item = IVec2> + use<> {
    let low = (canvas.shown.point() / TILE).floor().as_ivec2() - 1;
    let high = low + (canvas.shown.size() / TILE).as_ivec2() + 3;
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| ivec2(x, y)))
}

/// Random numbers that are the same for a cell every time.
fn dice(cell: IVec2) -> Rng {
    let (column, row) = (u64::from(cell.x as u32), u64::from(cell.y as u32));
    Rng((column << 32) + row)
}

/// The view is from a little to the south, so walls and gaps show their south-facing sides.
fn terrain_at(room: &Room, cell: IVec2) -> Terrain {
    match room.tile(cell) {
        Tile::Wall if room.tile(cell + IVec2::Y) == Tile::Wall => Terrain::WallTop,
        Tile::Wall => Terrain::WallFace,
        Tile::Gap if room.tile(cell - IVec2::Y) == Tile::Gap => Terrain::Gap,
        Tile::Gap => Terrain::GapEdge,
        Tile::Inlay => Terrain::Inlay,
        _ => Terrain::Floor,
    }
}

/// Outlines walls and gaps, and lays the walls' shadows on the floor.
fn edges(canvas: &mut Canvas, room: &Room, cell: IVec2, rim: Color) {
    let own = terrain_at(room, cell);
    for side in SIDES {
        let next = room.tile(cell + side);
        // Lines overlap a little, or a hairline would show where two meet.
        let line = |canvas: &mut Canvas, depth, colour| canvas.fill(grown(strip(cell, side, depth), 0.3), colour);
        match own {
            Terrain::WallTop if terrain_at(room, cell + side) != Terrain::WallTop => {
                line(canvas, 4.0, rim);
            }
            // A wall that is one tile thick has only this much of a top.
            Terrain::WallFace if side == IVec2::NEG_Y && next != Tile::Wall => line(canvas, 6.0, rim),
            Terrain::Floor | Terrain::Inlay if next == Tile::Wall && side == IVec2::NEG_Y => {
                canvas.fill(strip(cell, side, 12.0), SHADOW);
            }
            Terrain::Floor | Terrain::Inlay if next == Tile::Wall && side == IVec2::NEG_X => {
                canvas.fill(strip(cell, side, 8.0), SHADOW);
            }
            _ => {}
        }
        let is_wall_side = room.tile(cell) == Tile::Wall && next != Tile::Wall;
        let is_gap_side = room.tile(cell) == Tile::Gap && next != Tile::Gap && side != IVec2::NEG_Y;
        if is_wall_side || is_gap_side {
            line(canvas, 2.0, ink::NIGHT);
        }
    }
}

/// A strip inside a tile, along one side.
fn strip(cell: IVec2, side: IVec2, depth: f32) -> Rect {
    let size = if side.x == 0 { vec2(TILE, depth) } else { vec2(depth, TILE) };
    centred(centre_of(cell) + side.as_vec2() * (TILE - depth) / 2.0, size)
}

/// Now and then a prop, or a pool of light.
fn prop(canvas: &mut Canvas, room: &Room, cell: IVec2, tint: Color) {
    // Different numbers from those that chose the tile.
    let mut dice = dice(cell + 999);
    let is_deep_in_wall = || SIDES.iter().all(|&side| terrain_at(room, cell + side) == Terrain::WallTop);
    let (props, one_in) = match terrain_at(room, cell) {
        Terrain::Floor => (Terrain::FloorProp, 14),
        Terrain::WallFace => (Terrain::FaceProp, 4),
        Terrain::WallTop if is_deep_in_wall() => (Terrain::TopProp, 3),
        _ => return,
    };
    if dice.below(one_in) == 0 {
        let variants = canvas.atlas.terrain(props, room.act);
        let offset = vec2(dice.below(7) as f32 - 3.0, dice.below(7) as f32 - 3.0) * 2.0;
        let at = centre_of(cell) + if props == Terrain::FaceProp { Vec2::ZERO } else { offset };
        canvas.draw(variants.image(dice.below(variants.count)), at, Look::tinted(tint));
    } else if props == Terrain::FloorProp && dice.below(40) == 0 {
        let light = canvas.atlas.colour(Terrain::Light, room.act);
        canvas.glow(centre_of(cell), 80.0, light.with_alpha(0.1));
    }
}

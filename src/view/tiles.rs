//! Floors, walls and gaps, in the colours and with the props of the room's act.

use macroquad::{
    color::Color,
    math::{IVec2, Rect, Vec2, ivec2, vec2},
};

use super::{
    canvas::{Canvas, Look, centred, grown},
    ink,
    sprite::Scenery,
};
use crate::sim::{
    maths::Rng,
    room::{Room, TILE, Tile, centre_of},
};

const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::NEG_X, IVec2::X, IVec2::Y];
const SHADOW: Color = Color { a: 0.3, ..ink::NIGHT };
/// So many of a tile's variants are plain enough to be common.
const PLAIN_VARIANTS: usize = 3;

pub fn draw(canvas: &mut Canvas, room: &Room) {
    let [red, green, blue] = room.tint;
    let tint = Color::from_rgba(red, green, blue, 255);
    // In three passes, because edges and props reach over the tiles next to them.
    for cell in cells_in_view(canvas) {
        let variants = canvas.atlas.scenery(scenery_at(room, cell), room.act);
        let mut dice = dice(cell);
        let choices = if dice.below(5) == 0 { variants.count } else { PLAIN_VARIANTS };
        canvas.draw(variants.image(dice.below(choices)), centre_of(cell), Look::tinted(tint));
    }
    let rim = Color::from_vec(canvas.atlas.colour(Scenery::Rim, room.act).to_vec() * tint.to_vec());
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
    (low.y..high.y + 1).flat_map(move |y| (low.x..high.x + 1).map(move |x| ivec2(x, y)))
}

/// Chance that is the same for a cell every time.
fn dice(cell: IVec2) -> Rng {
    let (column, row) = (u64::from(cell.x as u32), u64::from(cell.y as u32));
    Rng((column << 32) + row)
}

/// The view is from a little to the south, so walls and gaps show their south-facing sides.
fn scenery_at(room: &Room, cell: IVec2) -> Scenery {
    match room.tile(cell) {
        Tile::Wall if room.tile(cell + IVec2::Y) == Tile::Wall => Scenery::WallTop,
        Tile::Wall => Scenery::WallFace,
        Tile::Gap if room.tile(cell - IVec2::Y) == Tile::Gap => Scenery::Gap,
        Tile::Gap => Scenery::GapEdge,
        Tile::Inlay => Scenery::Inlay,
        _ => Scenery::Floor,
    }
}

/// Outlines walls and gaps, and lays the walls' shadows on the floor.
fn edges(canvas: &mut Canvas, room: &Room, cell: IVec2, rim: Color) {
    let own = scenery_at(room, cell);
    for side in SIDES {
        let next = room.tile(cell + side);
        // Lines overlap a little, or a hairline would show where two meet.
        let line = |canvas: &mut Canvas, depth, colour| canvas.fill(grown(strip(cell, side, depth), 0.3), colour);
        match own {
            Scenery::WallTop if scenery_at(room, cell + side) != Scenery::WallTop => {
                line(canvas, 4.0, rim);
            }
            // A wall that is one tile thick has only this much of a top.
            Scenery::WallFace if side == IVec2::NEG_Y && next != Tile::Wall => line(canvas, 6.0, rim),
            Scenery::Floor | Scenery::Inlay if next == Tile::Wall && side == IVec2::NEG_Y => {
                canvas.fill(strip(cell, side, 12.0), SHADOW);
            }
            Scenery::Floor | Scenery::Inlay if next == Tile::Wall && side == IVec2::NEG_X => {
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
    // Other dice than those that chose the tile.
    let mut dice = dice(cell + 999);
    let is_deep_in_wall = || SIDES.iter().all(|&side| scenery_at(room, cell + side) == Scenery::WallTop);
    let (props, one_in) = match scenery_at(room, cell) {
        Scenery::Floor => (Scenery::FloorProp, 14),
        Scenery::WallFace => (Scenery::FaceProp, 4),
        Scenery::WallTop if is_deep_in_wall() => (Scenery::TopProp, 3),
        _ => return,
    };
    if dice.below(one_in) == 0 {
        let variants = canvas.atlas.scenery(props, room.act);
        let stray = vec2(dice.below(7) as f32 - 3.0, dice.below(7) as f32 - 3.0) * 2.0;
        let at = centre_of(cell) + if props == Scenery::FaceProp { Vec2::ZERO } else { stray };
        canvas.draw(variants.image(dice.below(variants.count)), at, Look::tinted(tint));
    } else if props == Scenery::FloorProp && dice.below(40) == 0 {
        let light = canvas.atlas.colour(Scenery::Light, room.act);
        canvas.glow(centre_of(cell), 80.0, light.with_alpha(0.1));
    }
}

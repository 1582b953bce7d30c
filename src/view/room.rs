//! Floors, walls and what is fixed to them.

use macroquad::{
    color::Color,
    math::{IVec2, Rect, Vec2, ivec2, vec2},
};

use super::{
    Sprite,
    canvas::{Canvas, Look, centred},
    ink,
};
use crate::sim::{
    World,
    maths::Rng,
    room::{CHANNELS, Room, TILE, Tile, Trigger, cell_of, centre_of},
};

/// The variant of `wall_face` that has a lamp on it.
const LAMP: usize = 4;
/// Switches and their doors share a colour and a glyph.
const CHANNEL_COLOURS: [Color; CHANNELS] = [ink::MINT, ink::YELLOW, ink::VIOLET];

fn cells_in_view(canvas: &Canvas) -> impl Iterator<Item = IVec2> + use<> {
    let low = (canvas.shown.point() / TILE).floor().as_ivec2() - 1;
    let high = low + (canvas.shown.size() / TILE).as_ivec2() + 3;
    (low.y..high.y + 1).flat_map(move |y| (low.x..high.x + 1).map(move |x| ivec2(x, y)))
}

/// Chance that is the same for a cell every time.
fn dice(cell: IVec2) -> Rng {
    Rng((cell.x as u64) << 32 ^ cell.y as u32 as u64)
}

/// One of `count` variants: the first `plain` ones mostly, and the eye-catching ones now and then.
fn variant(cell: IVec2, plain: usize, count: usize) -> usize {
    let mut dice = dice(cell);
    if dice.below(5) == 0 { dice.below(count) } else { dice.below(plain) }
}

fn shows_face(room: &Room, cell: IVec2) -> bool {
    room.tile(cell) == Tile::Wall && room.tile(cell + IVec2::Y) != Tile::Wall
}

/// For each tile, whether it belongs to the mass of wall round the room, whose top is lost in the dark. Other walls
/// have lit tops, which tells them from gaps.
pub fn surround(room: &Room) -> Vec<bool> {
    let mut found = vec![false; room.tiles.len()];
    let mut next: Vec<IVec2> = room.cells().filter(|&cell| cell.min(room.size - 1 - cell).min_element() == 0).collect();
    while let Some(cell) = next.pop() {
        if let Some(index) = room.index(cell).filter(|&index| !found[index] && room.tiles[index] == Tile::Wall) {
            found[index] = true;
            next.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|side| cell + side));
        }
    }
    found
}

pub fn tiles(canvas: &mut Canvas, room: &Room, surround: &[bool]) {
    let [red, green, blue] = room.tint;
    let look = Look::tinted(Color::from_rgba(red, green, blue, 255));
    let [floor, inlay, top, cap, face, gap, edge, decor] = [
        Sprite::Floor,
        Sprite::FloorAlt,
        Sprite::WallTop,
        Sprite::WallCap,
        Sprite::WallFace,
        Sprite::Gap,
        Sprite::GapEdge,
        Sprite::Decor,
    ]
    .map(|name| canvas.animation(name));
    for cell in cells_in_view(canvas) {
        let (sprite, plain) = match room.tile(cell) {
            Tile::Wall if shows_face(room, cell) => (face, 1),
            Tile::Wall if room.index(cell).is_some_and(|index| !surround[index]) => (cap, 1),
            Tile::Wall => (top, 1),
            Tile::Gap if room.tile(cell - IVec2::Y) == Tile::Gap => (gap, 1),
            Tile::Gap => (edge, 1),
            Tile::Inlay => (inlay, 1),
            _ => (floor, 4),
        };
        canvas.draw(sprite.image(variant(cell, plain, sprite.count)), centre_of(cell), look);
    }

    let shadow = ink::BLACK.with_alpha(0.35);
    let rim = Color::new(ink::SLATE.r * look.colour.r, ink::SLATE.g * look.colour.g, ink::SLATE.b * look.colour.b, 1.0);
    for cell in cells_in_view(canvas) {
        let (centre, tile) = (centre_of(cell), room.tile(cell));
        // A strip inside the tile, along the side that faces `side`.
        let strip = |side: IVec2, depth: f32| {
            centred(centre + side.as_vec2() * (TILE - depth) / 2.0, TILE - side.as_vec2().abs() * (TILE - depth))
        };
        for side in [IVec2::NEG_Y, IVec2::NEG_X, IVec2::X, IVec2::Y] {
            let next = room.tile(cell + side);
            match tile {
                Tile::Wall if shows_face(room, cell) && side.y == 0 && next != Tile::Wall => {
                    canvas.fill(strip(side, 2.0), ink::NIGHT)
                }
                Tile::Wall if shows_face(room, cell) && side.y >= 0 => {}
                Tile::Wall if next != Tile::Wall || (side.y == 0 && shows_face(room, cell + side)) => {
                    canvas.fill(strip(side, 4.0), rim)
                }
                Tile::Gap if side.y >= 0 && next != Tile::Gap && next != Tile::Wall => {
                    canvas.fill(strip(side, 2.0), ink::DIM)
                }
                Tile::Wall | Tile::Gap => {}
                _ if next == Tile::Wall && side.x + side.y < 0 => {
                    canvas.fill(strip(side, if side.y < 0 { 10.0 } else { 6.0 }), shadow)
                }
                _ => {}
            }
        }
        let mut dice = dice(cell + 999);
        // A mist far below tells a gap from the dark top of a wall.
        if tile == Tile::Gap {
            canvas.glow(
                centre + vec2(0.0, 6.0),
                dice.between(26.0, 40.0),
                ink::VIOLET.with_alpha(dice.between(0.06, 0.19)),
            );
        }
        if tile == Tile::Floor && dice.below(30) == 0 {
            canvas.draw(decor.image(dice.below(decor.count)), centre, look.faded(0.7));
        }
    }
    for cell in cells_in_view(canvas).filter(|&cell| shows_face(room, cell) && variant(cell, 1, face.count) == LAMP) {
        canvas.glow(centre_of(cell) + vec2(0.0, 14.0), 72.0, ink::ORANGE.with_alpha(0.28));
    }
}

/// `doors`: how far each channel's doors have sunk, from 0 to 1.
pub fn fixtures(canvas: &mut Canvas, world: &World, doors: [f32; CHANNELS], ticks: u32) {
    let room = &world.room;
    let warned = world.waves.clock >= world.tuning.waves.warning_ticks.into();
    for &vent in &room.vents {
        if canvas.sees(vent) {
            let image = if !world.waves.are_coming() {
                0
            } else if warned {
                2
            } else {
                ticks as usize / 8 % 2
            };
            canvas.stamp(Sprite::Vent, image, vent, Look::PLAIN);
            canvas.glow(vent, 52.0, ink::RED.with_alpha(0.25 * image as f32));
        }
    }
    for &(weapon, at) in &room.pads {
        canvas.draw(canvas.animation(Sprite::Pad).at_tick(ticks), at, Look::PLAIN);
        let bob = ((ticks / 10 % 6) as f32 - 3.0).abs();
        canvas.stamp(super::bodies::GUNS[weapon as usize], 0, at - vec2(0.0, 9.0 + bob), Look::PLAIN);
    }
    if let Some(exit) = room.exit {
        canvas.draw(
            canvas.animation(if world.goal_met { Sprite::ExitOpen } else { Sprite::ExitShut }).at_tick(ticks),
            exit,
            Look::PLAIN,
        );
        canvas.glow(exit, 80.0, ink::TEAL.with_alpha(if world.goal_met { 0.4 } else { 0.0 }));
    }

    for (switch, &held) in room.switches.iter().zip(&world.switches.held) {
        let colour = CHANNEL_COLOURS[switch.channel];
        // A lit plate is dimmed, or the ghost on it would be lost against it.
        let look = Look::tinted(if held > 0 && switch.trigger == Trigger::Plate { ink::LIGHT } else { ink::WHITE });
        canvas.stamp(
            if switch.trigger != Trigger::Plate { Sprite::Sensor } else { Sprite::Plate },
            (held > 0).into(),
            switch.at,
            look,
        );
        canvas.glow(switch.at, 52.0, ink::TEAL.with_alpha(if held > 0 { 0.25 } else { 0.12 }));
        if switch.trigger == Trigger::Plate {
            canvas.stamp(Sprite::Glyph, switch.channel, switch.at, Look::tinted(colour));
        } else if held > 0 {
            canvas.arc(
                switch.at,
                22.0,
                f32::from(held) / f32::from(world.tuning.room.sensor_ticks.max(1)),
                3.0,
                colour,
            );
        }
    }
    let door = canvas.animation(Sprite::Door);
    for cell in cells_in_view(canvas) {
        if let Some(channel) = Tile::DOORS.iter().position(|&door| door == room.tile(cell)) {
            let (at, sunk) = (centre_of(cell), doors[channel]);
            canvas.draw(door.image((sunk * (door.count - 1) as f32).round() as usize), at, Look::PLAIN);
            canvas.fill(centred(at, Vec2::splat(14.0)), ink::NIGHT.with_alpha(1.0 - sunk));
            canvas.stamp(Sprite::Glyph, channel, at, Look::tinted(CHANNEL_COLOURS[channel]).faded(1.0 - sunk / 2.0));
        }
    }
}

/// A dotted wire from each switch to its door, which runs while the switch is held.
pub fn wires(canvas: &mut Canvas, world: &World, door_places: &[Option<Vec2>; CHANNELS], ticks: u32) {
    for (switch, &held) in world.room.switches.iter().zip(&world.switches.held) {
        let Some(door) = door_places[switch.channel] else { continue };
        let colour = CHANNEL_COLOURS[switch.channel].with_alpha(if held > 0 { 0.8 } else { 0.2 });
        // It bends so as to meet the door head on, and not by way of the wall.
        let is_passed_sideways = matches!(world.room.tile(cell_of(door) + IVec2::X), Tile::Floor | Tile::Inlay);
        let corner = if is_passed_sideways { vec2(switch.at.x, door.y) } else { vec2(door.x, switch.at.y) };
        let creep = if held > 0 { (ticks % 24) as f32 / 2.0 } else { 0.0 };
        for (from, to) in [(switch.at, corner), (corner, door)] {
            for dot in 0..(from.distance(to) / 12.0) as u32 {
                let at = from + (to - from).normalize() * (dot as f32 * 12.0 + creep);
                if canvas.sees(at) && !matches!(world.room.tile(cell_of(at)), Tile::Wall | Tile::Gap) {
                    canvas.fill(Rect::new(at.x - 2.0, at.y - 2.0, 4.0, 4.0), colour);
                }
            }
        }
    }
}

/// For each channel, the middle of the door that is nearest to its first switch.
pub fn door_places(room: &Room) -> [Option<Vec2>; CHANNELS] {
    std::array::from_fn(|channel| {
        let switch = room.switches.iter().find(|switch| switch.channel == channel)?.at;
        let doors = || room.cells().filter(|&cell| room.tile(cell) == Tile::DOORS[channel]).map(centre_of);
        let nearest = doors().min_by_key(|door| door.distance(switch) as u32)?;
        let sum: Vec2 = doors().filter(|door| door.distance(nearest) < 3.0 * TILE).sum();
        Some(sum / doors().filter(|door| door.distance(nearest) < 3.0 * TILE).count() as f32)
    })
}

//! A small map of a room, in its act's colours, with a ghost's path on it.

use macroquad::{
    color::Color,
    math::{Rect, Vec2},
};

use super::{
    canvas::{Canvas, centred},
    fixtures::CHANNEL_COLOURS,
    ink,
    sprite::Terrain,
};
use crate::sim::{
    ghost::Frame,
    room::{Room, TILE, Tile, Trigger, centre_of},
};

/// Where a room is drawn, and how strongly.
struct Map {
    corner: Vec2,
    scale: f32,
    brightness: f32,
}

impl Map {
    fn place(&self, in_room: Vec2) -> Vec2 {
        self.corner + in_room * self.scale
    }

    /// Fills the box between two corners of the room, on whole pixels so that neighbours meet.
    fn fill(&self, canvas: &mut Canvas, low: Vec2, high: Vec2, colour: Color) {
        let low = canvas.snap(self.place(low));
        let high = canvas.snap(self.place(high));
        let dimmed = Color::from_vec(ink::NIGHT.to_vec().lerp(colour.to_vec(), self.brightness));
        canvas.fill(centred(low.midpoint(high), high - low), dimmed);
    }

    fn dot(&self, canvas: &mut Canvas, at: Vec2, colour: Color) {
        self.fill(canvas, at - TILE / 2.0, at + TILE / 2.0, colour);
    }
}

pub fn draw(canvas: &mut Canvas, room: &Room, path: &[Frame], within: Rect, brightness: f32) {
    let scale = (within.size() / room.pixels()).min_element();
    let map = Map { corner: within.center() - room.pixels() * scale / 2.0, scale, brightness };
    ground(canvas, room, &map);
    things(canvas, room, &map);
    for (size, colour) in [(6.0, ink::BLACK), (3.0, ink::MINT)] {
        for frame in path.iter().step_by(path.len() / 200 + 1) {
            if within.contains(map.place(frame.at)) {
                canvas.fill(centred(map.place(frame.at), Vec2::splat(size)), colour);
            }
        }
    }
}

fn ground(canvas: &mut Canvas, room: &Room, map: &Map) {
    let [wall, gap, floor] =
        [Terrain::WallTop, Terrain::Gap, Terrain::Floor].map(|terrain| canvas.atlas.colour(terrain, room.act));
    map.fill(canvas, Vec2::ZERO, room.pixels(), wall);
    for cell in room.cells() {
        let colour = match room.tile(cell) {
            Tile::Wall => continue,
            Tile::Gap => gap,
            Tile::Floor | Tile::Inlay => floor,
            Tile::DoorA => CHANNEL_COLOURS[0],
            Tile::DoorB => CHANNEL_COLOURS[1],
            Tile::DoorC => CHANNEL_COLOURS[2],
        };
        map.dot(canvas, centre_of(cell), colour);
    }
}

fn things(canvas: &mut Canvas, room: &Room, map: &Map) {
    for beam in &room.beams {
        let (lens, end) = (beam.burn.from, beam.burn.end());
        map.fill(canvas, lens.min(end) - TILE / 3.0, lens.max(end) + TILE / 3.0, ink::ORANGE);
    }
    for &(_, at) in &room.enemies {
        map.dot(canvas, at, ink::RED);
    }
    for &at in &room.vents {
        map.dot(canvas, at, ink::MAROON);
    }
    for &at in &room.dampers {
        map.dot(canvas, at, ink::BLACK);
    }
    for switch in &room.switches {
        let colour = CHANNEL_COLOURS[switch.channel];
        // A coil is a ring.
        if matches!(switch.trigger, Trigger::Coil | Trigger::TwinCoil) {
            map.fill(canvas, switch.at - TILE, switch.at + TILE, colour);
            map.dot(canvas, switch.at, ink::NIGHT);
        } else {
            map.dot(canvas, switch.at, colour);
        }
    }
    if let Some(exit) = room.exit {
        map.dot(canvas, exit, ink::TEAL);
    }
    map.dot(canvas, room.start, ink::WHITE);
}

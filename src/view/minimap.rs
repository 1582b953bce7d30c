//! A room at a glance, with a ghost's path on it.

use macroquad::{
    color::Color,
    math::{Rect, Vec2},
};

use super::{
    canvas::{Canvas, centred},
    ink,
};
use crate::sim::{
    ghost::Frame,
    room::{Room, TILE, Tile, centre_of},
};

pub fn draw(canvas: &mut Canvas, room: &Room, path: &[Frame], within: Rect, alpha: f32) {
    let scale = (within.size() / room.pixels()).min_element();
    let corner = within.center() - room.pixels() * scale / 2.0;
    let mut dot = |at: Vec2, colour: Color| {
        let (low, high) =
            (canvas.snap(corner + (at - TILE / 2.0) * scale), canvas.snap(corner + (at + TILE / 2.0) * scale));
        canvas.fill(centred(low.midpoint(high), high - low), colour.with_alpha(alpha));
    };
    for cell in room.cells() {
        match room.tile(cell) {
            Tile::Wall => {}
            Tile::Gap => dot(centre_of(cell), ink::BLACK),
            Tile::Floor => dot(centre_of(cell), ink::DIM),
            Tile::Inlay => dot(centre_of(cell), ink::SLATE),
            _ => dot(centre_of(cell), ink::YELLOW),
        }
    }
    room.enemies.iter().map(|enemy| enemy.1).chain(room.vents.iter().copied()).for_each(|at| dot(at, ink::RED));
    room.switches.iter().map(|switch| switch.at).chain(room.exit).for_each(|at| dot(at, ink::TEAL));
    dot(room.start, ink::WHITE);
    let places = || {
        path.iter()
            .step_by(path.len() / 200 + 1)
            .map(|frame| corner + frame.at * scale)
            .filter(|at| within.contains(*at))
    };
    for (size, colour) in [(6.0, ink::BLACK), (3.0, ink::MINT)] {
        places().for_each(|at| canvas.fill(centred(at, Vec2::splat(size)), colour));
    }
}

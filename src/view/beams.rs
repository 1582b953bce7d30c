//! Beams: a thin, pale pilot light as far as the lens, and a wide, burning one beyond it.

use macroquad::math::Vec2;

use super::{
    Sprite,
    canvas::{Canvas, Look},
    ink,
};
use crate::sim::{World, maths::heading, room::Beam};

pub fn draw(canvas: &mut Canvas, world: &World, ticks: u32) {
    for (beam, &shaded_ticks) in world.room.beams.iter().zip(&world.beams.shaded) {
        pilot(canvas, world, beam);
        let (lens, end) = (beam.burn.from, beam.burn.end());
        // A little wider than what burns, so that nobody is caught by light that seemed to miss.
        let width = 2.0 * world.tuning.room.beam_radius + 4.0;
        if shaded_ticks == 0 {
            let throb = (ticks / 4 % 2) as f32;
            canvas.line(lens, end, width + 12.0, ink::RED.with_alpha(0.25));
            canvas.line(lens, end, width + 2.0, ink::MAROON);
            canvas.line(lens, end, width - 2.0, ink::RED);
            canvas.line(lens, end, width * 0.5 + throb, ink::YELLOW);
            canvas.line(lens, end, width * 0.2 + throb, ink::WHITE);
        } else {
            // The scorched track shows where it will burn, and a fuse along it shows when.
            let waited = 1.0 - f32::from(shaded_ticks - 1) / f32::from(world.tuning.room.shade_ticks.max(1));
            canvas.line(lens, end, width, ink::MAROON.with_alpha(0.25));
            canvas.line(lens, end, width * waited, ink::RED.with_alpha(0.6 * waited));
        }
        let look = Look { turn: heading(beam.pilot.along, Vec2::X), ..Look::PLAIN };
        canvas.stamp(Sprite::Emitter, 0, beam.pilot.from + look.turn * 4.0, look);
        canvas.stamp(Sprite::Lens, 0, lens, if shaded_ticks == 0 { look } else { Look { colour: ink::SLATE, ..look } });
    }
}

/// The light stops at the first body that stands in it. The pale lane is where one has to stand.
fn pilot(canvas: &mut Canvas, world: &World, beam: &Beam) {
    let (line, reach) = (beam.pilot, world.tuning.room.shade_radius);
    let shading = world.bodies().filter(|&body| line.distance(body) <= reach);
    let lit_share = shading.map(|body| line.share(body)).fold(1.0, f32::min).max(0.0);
    let stop = line.from + line.along * lit_share;
    canvas.line(line.from, line.end(), 2.0 * reach, ink::WHITE.with_alpha(0.12));
    canvas.line(line.from, stop, 4.0, ink::NIGHT.with_alpha(0.45));
    canvas.line(line.from, stop, 2.0, ink::WHITE);
    if lit_share < 1.0 {
        canvas.glow(stop, 30.0, ink::WHITE.with_alpha(0.4));
    }
}

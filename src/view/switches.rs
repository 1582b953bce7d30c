//! Plates, sensors and coils, and the dampers that spoil a loop. Each shows what it wants of the player.

use macroquad::{
    color::Color,
    math::{Vec2, vec2},
};

use super::{
    Sprite,
    canvas::{Canvas, Look, centred},
    ink,
    text::Pen,
};
use crate::sim::{
    World,
    maths::turned,
    room::{CHANNELS, Trigger},
};

/// Switches and their doors share a colour and a glyph.
pub const CHANNEL_COLOURS: [Color; CHANNELS] = [ink::MINT, ink::YELLOW, ink::PALE_VIOLET];
/// The ring that a coil asks for. A walk along it is large enough to be a loop.
const ORBIT_RADIUS: f32 = 40.0;
/// It is left open, so that it is not taken for a loop that is there already.
const ORBIT_PIECES: u32 = 18;
const PIECE_DEGREES: f32 = 15.0;

pub fn draw(canvas: &mut Canvas, world: &World, ticks: u32) {
    for (index, switch) in world.room.switches.iter().enumerate() {
        if !canvas.sees(switch.at) {
            continue;
        }
        let (at, held) = (switch.at, world.switches.held[index]);
        let image = usize::from(held > 0);
        if held > 0 {
            canvas.glow(at, 52.0, ink::TEAL.with_alpha(0.25));
        }
        match switch.trigger {
            Trigger::Plate => {
                // A lit plate is dimmed, or the ghost on it would be lost against it.
                canvas.stamp(Sprite::Plate, image, at, Look::tinted(if held > 0 { ink::LIGHT } else { ink::WHITE }));
                badge(canvas, at, switch.channel, 1.0);
            }
            Trigger::Sensor => {
                canvas.stamp(Sprite::Sensor, image, at, Look::PLAIN);
                badge(canvas, at + vec2(0.0, 17.0), switch.channel, 1.0);
                // What is left of a shot's light. A loop's light doesn't run out.
                if held > 1 {
                    let share = f32::from(held) / f32::from(world.tuning.room.sensor_ticks.max(1));
                    canvas.arc(at, 26.0, share, 6.0, ink::NIGHT);
                    canvas.arc(at, 26.0, share, 3.0, CHANNEL_COLOURS[switch.channel]);
                }
            }
            Trigger::Coil | Trigger::TwinCoil => {
                let wanted = if switch.trigger == Trigger::TwinCoil { 2 } else { 1 };
                canvas.stamp(Sprite::Coil, image, at, Look::PLAIN);
                badge(canvas, at, switch.channel, 1.0);
                orbits(canvas, at, world.switches.loops[index].min(wanted), wanted, ticks);
            }
        }
    }
    for &at in &world.room.dampers {
        if canvas.sees(at) {
            damper(canvas, at, ticks);
        }
    }
}

/// A channel's glyph in its colour, on a dark ground.
pub fn badge(canvas: &mut Canvas, at: Vec2, channel: usize, alpha: f32) {
    canvas.fill(centred(at, Vec2::splat(14.0)), ink::NIGHT.with_alpha(alpha));
    canvas.stamp(Sprite::Glyph, channel, at, Look::tinted(CHANNEL_COLOURS[channel]).faded(alpha));
}

/// An arrow runs round a coil for each loop that it still wants.
fn orbits(canvas: &mut Canvas, centre: Vec2, loops: u16, wanted: u16, ticks: u32) {
    for orbit in loops..wanted {
        let radius = ORBIT_RADIUS + 12.0 * f32::from(orbit);
        let head_degrees = (2 * (ticks % 180)) as f32 + 180.0 * f32::from(orbit);
        let head = turned(Vec2::X, head_degrees);
        for (width, colour) in [(5.0, ink::NIGHT), (2.0, ink::MINT)] {
            for piece in 0..ORBIT_PIECES {
                let from = turned(head, -PIECE_DEGREES * piece as f32) * radius;
                canvas.line(centre + from, centre + turned(from, -PIECE_DEGREES), width, colour);
            }
        }
        arrow(canvas, centre + head * radius, head.perp(), ink::MINT);
    }
    if wanted > 1 {
        canvas.text(&format!("{loops}/{wanted}"), centre + vec2(0.0, 23.0), Pen::centre(ink::WHITE));
    }
}

/// A crossed-out loop, with arrows that push away from it.
fn damper(canvas: &mut Canvas, at: Vec2, ticks: u32) {
    let push = (ticks % 60) as f32 / 60.0;
    for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        arrow(canvas, at + direction * (19.0 + 8.0 * push), direction, ink::RED);
    }
    canvas.stamp(Sprite::Damper, 0, at, Look::PLAIN);
}

/// With a dark edge, to show on any floor.
fn arrow(canvas: &mut Canvas, at: Vec2, turn: Vec2, colour: Color) {
    for (colour, scale) in [(ink::NIGHT, 1.2), (colour, 0.75)] {
        canvas.stamp(Sprite::Arrow, 0, at, Look { turn, ..Look::tinted(colour) }.scaled(scale));
    }
}

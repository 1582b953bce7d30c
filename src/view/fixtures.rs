//! What is fixed to a floor: vents, the exit, switches with their wires and doors, dampers, beams and pads.

use macroquad::{
    color::Color,
    math::{IVec2, Vec2, vec2},
};

use super::{
    Sprite,
    bodies::GUNS,
    canvas::{Canvas, Look, centred},
    ink, signs,
    text::Pen,
    tiles::cells_in_view,
};
use crate::sim::{
    World,
    maths::{heading, turned},
    room::{Beam, CHANNELS, Room, TILE, Tile, Trigger, cell_of, centre_of},
    weapon::Weapon,
};

/// Switches and their doors share a colour and a glyph.
pub const CHANNEL_COLOURS: [Color; CHANNELS] = [ink::MINT, ink::YELLOW, ink::PALE_VIOLET];
/// The ring that is drawn round a coil. A walk along it is large enough to be a loop.
const ORBIT_RADIUS: f32 = 40.0;
/// The ring has a gap, so that it doesn't look like a finished loop.
const ORBIT_PIECES: u32 = 18;
const PIECE_DEGREES: f32 = 15.0;
/// Pixels from one light on a wire to the next.
const WIRE_STEP: f32 = 12.0;
/// A pad says what it gives to a player who is this near.
const PAD_READING_RANGE: f32 = 3.0 * TILE;

/// `doors`: how far each channel's doors have sunk, from 0 to 1.
pub fn draw(canvas: &mut Canvas, world: &World, doors: [f32; CHANNELS], ticks: u32) {
    vents(canvas, world, ticks);
    if let Some(exit) = world.room.exit {
        let sprite = if world.goal_met { Sprite::ExitOpen } else { Sprite::ExitShut };
        canvas.draw(canvas.animation(sprite).at_tick(ticks), exit, Look::PLAIN);
    }
    switches(canvas, world, ticks);
    for cell in cells_in_view(canvas) {
        if let Some(channel) = Tile::DOORS.iter().position(|&door| door == world.room.tile(cell)) {
            door(canvas, centre_of(cell), channel, doors[channel]);
        }
    }
    beams(canvas, world, ticks);
    pads(canvas, world, ticks);
}

/// Shut, blinking while a wave is on its way, or open.
fn vents(canvas: &mut Canvas, world: &World, ticks: u32) {
    let is_warning_over = world.waves.ticks >= world.tuning.waves.warning_ticks.into();
    let image = if !world.waves.are_coming() {
        0
    } else if is_warning_over {
        2
    } else {
        ticks as usize / 8 % 2
    };
    for &vent in &world.room.vents {
        if canvas.sees(vent) {
            canvas.glow(vent, 52.0, ink::RED.with_alpha(0.25 * image as f32));
            canvas.stamp(Sprite::Vent, image, vent, Look::PLAIN);
        }
    }
}

fn door(canvas: &mut Canvas, at: Vec2, channel: usize, sunk: f32) {
    let images = canvas.animation(Sprite::Door);
    let last_image = (images.count - 1) as f32;
    canvas.draw(images.image((sunk * last_image).round() as usize), at, Look::PLAIN);
    badge(canvas, at, channel, 1.0 - 0.6 * sunk);
}

fn pads(canvas: &mut Canvas, world: &World, ticks: u32) {
    let bob = ((ticks / 10 % 6) as f32 - 3.0).abs();
    // Only the nearest pad has a label, or the labels of a row would overlap.
    let mut nearest = None;
    let mut least_distance = PAD_READING_RANGE;
    for &(weapon, at) in &world.room.pads {
        canvas.draw(canvas.animation(Sprite::Pad).at_tick(ticks), at, Look::PLAIN);
        canvas.stamp(GUNS[weapon as usize], 0, at - vec2(0.0, 9.0 + bob), Look::PLAIN);
        if at.distance(world.player.at) < least_distance {
            least_distance = at.distance(world.player.at);
            nearest = Some((weapon, at));
        }
    }
    if let Some((weapon, at)) = nearest
        && !signs::would_distract(world)
    {
        let words = match weapon {
            Weapon::Blaster => "Blaster: quick shots",
            Weapon::Scatter => "Scatter: wide and short",
            Weapon::Rail => "Rail: slow, pierces all",
        };
        canvas.text(words, at + vec2(0.0, 28.0), Pen::centre(ink::YELLOW));
    }
}

/// A cable from each switch to its door, with lights that run while the switch is held.
pub fn wires(canvas: &mut Canvas, world: &World, door_places: &[Option<Vec2>; CHANNELS], ticks: u32) {
    for (switch, &held) in world.room.switches.iter().zip(&world.switches.held) {
        let Some(door) = door_places[switch.channel] else { continue };
        // It bends so that it reaches the door from the front, and not along the wall.
        let is_passed_sideways = matches!(world.room.tile(cell_of(door) + IVec2::X), Tile::Floor | Tile::Inlay);
        let corner = if is_passed_sideways { vec2(switch.at.x, door.y) } else { vec2(door.x, switch.at.y) };
        // Each channel is shifted a little, so that two wires on one route both show.
        let aside = Vec2::splat(6.0 * (switch.channel as f32 - 1.0));
        let creep = if held > 0 { (ticks as f32 / 2.0) % WIRE_STEP } else { 0.0 };
        let light_size = Vec2::splat(if held > 0 { 4.0 } else { 2.0 });
        for (from, to) in [(switch.at + aside, corner + aside), (corner + aside, door + aside)] {
            canvas.line(from, to, 4.0, ink::NIGHT.with_alpha(if held > 0 { 0.9 } else { 0.55 }));
            for light in 0..(from.distance(to) / WIRE_STEP) as u32 {
                let at = from.move_towards(to, light as f32 * WIRE_STEP + creep);
                if canvas.sees(at) {
                    canvas.fill(centred(at, light_size), CHANNEL_COLOURS[switch.channel]);
                }
            }
        }
    }
}

/// For each channel, the middle of the door that is nearest to its first switch.
pub fn door_places(room: &Room) -> [Option<Vec2>; CHANNELS] {
    std::array::from_fn(|channel| {
        let switch = room.switches.iter().find(|switch| switch.channel == channel)?.at;
        let cells = room.cells().filter(|&cell| room.tile(cell) == Tile::DOORS[channel]);
        let mut tiles: Vec<Vec2> = cells.map(centre_of).collect();
        let nearest = *tiles.iter().min_by_key(|tile| tile.distance(switch) as u32)?;
        tiles.retain(|tile| tile.distance(nearest) < 3.0 * TILE);
        Some(tiles.iter().sum::<Vec2>() / tiles.len() as f32)
    })
}

/// Plates, sensors and coils.
fn switches(canvas: &mut Canvas, world: &World, ticks: u32) {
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
                // A lit plate is dimmed, or the ghost on it would be hard to see.
                canvas.stamp(Sprite::Plate, image, at, Look::tinted(if held > 0 { ink::LIGHT } else { ink::WHITE }));
                badge(canvas, at, switch.channel, 1.0);
            }
            Trigger::Sensor => {
                canvas.stamp(Sprite::Sensor, image, at, Look::PLAIN);
                badge(canvas, at + vec2(0.0, 17.0), switch.channel, 1.0);
                // What is left of a shot's light. A loop's light doesn't run out.
                if held > 1 && !world.room.pulses(switch) {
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
        if world.room.pulses(switch) {
            pulse_ring(canvas, world, index);
        }
    }
    for &at in &world.room.dampers {
        if canvas.sees(at) {
            damper(canvas, at, ticks);
        }
    }
}

/// A switch that pulses has a ring, which runs out during the pulse and fills again while the switch rests.
fn pulse_ring(canvas: &mut Canvas, world: &World, index: usize) {
    let switch = world.room.switches[index];
    let (held, rest) = (world.switches.held[index], world.switches.rest[index]);
    let (share, colour) = if held > 0 {
        (f32::from(held) / f32::from(world.room.pulse_ticks), ink::WHITE)
    } else if rest > 0 {
        (1.0 - f32::from(rest) / f32::from(world.tuning.room.pulse_rest_ticks + 1), ink::SLATE)
    } else {
        (1.0, CHANNEL_COLOURS[switch.channel])
    };
    let radius = if switch.trigger == Trigger::Plate { 22.0 } else { 15.0 };
    canvas.arc(switch.at, radius, 1.0, 5.0, ink::NIGHT);
    canvas.arc(switch.at, radius, share.max(0.0), 2.5, colour);
}

/// A channel's glyph in its colour, on a dark ground.
fn badge(canvas: &mut Canvas, at: Vec2, channel: usize, alpha: f32) {
    canvas.fill(centred(at, Vec2::splat(14.0)), ink::NIGHT.with_alpha(alpha));
    canvas.stamp(Sprite::Glyph, channel, at, Look::tinted(CHANNEL_COLOURS[channel]).faded(alpha));
}

/// An arrow runs round a coil for each loop that it still needs.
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

/// A beam is a thin, pale pilot light as far as its lens, and a wide, burning one beyond it.
fn beams(canvas: &mut Canvas, world: &World, ticks: u32) {
    for (beam, &shaded_ticks) in world.room.beams.iter().zip(&world.beams.shaded) {
        pilot(canvas, world, beam);
        let (lens, end) = (beam.burn.from, beam.burn.end());
        // A little wider than what burns, so that nobody is hit by light that seemed to miss.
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
        let colour = if shaded_ticks == 0 { ink::WHITE } else { ink::SLATE };
        canvas.stamp(Sprite::Lens, 0, lens, Look { colour, ..look });
    }
}

/// The light stops at the first body that stands in it. The pale lane is where one has to stand.
fn pilot(canvas: &mut Canvas, world: &World, beam: &Beam) {
    let line = beam.pilot;
    let reach = world.tuning.room.shade_radius;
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

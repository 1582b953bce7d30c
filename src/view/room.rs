//! What is fixed to a floor: vents, pads, the exit, and doors with the wires that lead to them.

use macroquad::math::{IVec2, Vec2, vec2};

use super::{
    Sprite, beams,
    bodies::GUNS,
    canvas::{Canvas, Look, centred},
    ink, signs,
    switches::{self, CHANNEL_COLOURS},
    text::Pen,
    tiles::cells_in_view,
};
use crate::sim::{
    World,
    room::{CHANNELS, Room, TILE, Tile, cell_of, centre_of},
    weapon::Weapon,
};

/// Pixels from one light on a wire to the next.
const WIRE_STEP: f32 = 12.0;
/// A pad says what it gives to a player who is this near.
const PAD_READING_RANGE: f32 = 3.0 * TILE;

/// `doors`: how far each channel's doors have sunk, from 0 to 1.
pub fn fixtures(canvas: &mut Canvas, world: &World, doors: [f32; CHANNELS], ticks: u32) {
    vents(canvas, world, ticks);
    if let Some(exit) = world.room.exit {
        let sprite = if world.goal_met { Sprite::ExitOpen } else { Sprite::ExitShut };
        canvas.draw(canvas.animation(sprite).at_tick(ticks), exit, Look::PLAIN);
    }
    switches::draw(canvas, world, ticks);
    for cell in cells_in_view(canvas) {
        if let Some(channel) = Tile::DOORS.iter().position(|&door| door == world.room.tile(cell)) {
            door(canvas, centre_of(cell), channel, doors[channel]);
        }
    }
    beams::draw(canvas, world, ticks);
    pads(canvas, world, ticks);
}

/// Shut, blinking while a wave is on its way, or open.
fn vents(canvas: &mut Canvas, world: &World, ticks: u32) {
    let is_warning_over = world.waves.clock >= world.tuning.waves.warning_ticks.into();
    let image = match (world.waves.are_coming(), is_warning_over) {
        (false, _) => 0,
        (true, false) => ticks as usize / 8 % 2,
        (true, true) => 2,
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
    switches::badge(canvas, at, channel, 1.0 - 0.6 * sunk);
}

fn pads(canvas: &mut Canvas, world: &World, ticks: u32) {
    let bob = ((ticks / 10 % 6) as f32 - 3.0).abs();
    // Only the nearest pad speaks, or a row of them would talk over each other.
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
    if let Some((weapon, at)) = nearest.filter(|_| !signs::would_distract(world)) {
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
        // It bends so as to meet the door head on, and not by way of the wall.
        let is_passed_sideways = matches!(world.room.tile(cell_of(door) + IVec2::X), Tile::Floor | Tile::Inlay);
        let corner = if is_passed_sideways { vec2(switch.at.x, door.y) } else { vec2(door.x, switch.at.y) };
        // Channels keep a little apart, so that two can share a way.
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

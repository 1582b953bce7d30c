//! Draws a tutorial or a pace ghost.

use macroquad::{
    color::Color,
    math::{Vec2, Vec4, vec2},
};

use super::ui::Ui;
use crate::{
    play::guide::{Guide, Role},
    sim::{
        World,
        bullet::Side,
        enemy::State,
        kind::Kind,
        room::{TILE, Tile, centre_of},
    },
    view::{
        Sprite, Terrain, beat, bodies,
        canvas::{Canvas, Look, centred},
        ink, loops, signs,
        stage::Stage,
        text::{Pen, label},
        tiles,
    },
};

/// How long a tutorial shows a key that it has pressed.
const KEY_TICKS: u32 = 60;
const TUTORIAL: Color = Color::from_hex(0xc9a6ff);

/// `live` is the player's world, which the canvas is showing.
pub fn draw(ui: &mut Ui, guide: &Guide, live: &World, stage: &Stage, blend: f32) {
    let world = &guide.playback.world;
    // With a beat, the tutorial's pulses and doors would be taken for those of the player's own ghosts.
    if guide.is_tutorial() && live.room.beat_ticks > 0 && (live.recorder.is_on() || !live.ghosts.is_empty()) {
        return;
    }
    let canvas = &mut ui.canvas;
    let blend = if guide.has_stepped { blend } else { 1.0 };
    let at = world.player.was.lerp(world.player.at, blend);
    // It gives way to the player: faint while on top of them, and while they are recording.
    let is_busy = guide.is_tutorial() && live.recorder.is_on();
    let presence = (1.0 - guide.rested as f32 / 30.0).clamp(0.0, 1.0);
    let alpha = presence * (at.distance(live.player.at) / 40.0).min(if is_busy { 0.4 } else { 1.0 });
    if guide.is_tutorial() && !is_busy {
        opened_ways(canvas, world, live, presence);
    }
    let (name, colour) = match guide.role {
        Role::Tutorial(_) => ("like this", TUTORIAL),
        Role::Best => ("best", ink::YELLOW),
        Role::Opponent => ("to beat", ink::YELLOW),
    };
    bodies::guide(canvas, world, blend, colour.with_alpha(0.95 * alpha));
    let below = at + vec2(0.0, 26.0);
    if !signs::is_in_the_way(live, below) {
        let clearance = (below.distance(live.player.at) / 20.0 - 1.0).max(0.0);
        canvas.text(name, below, Pen::centre(colour.with_alpha(alpha.min(clearance))));
    }
    if !guide.is_tutorial() || is_busy {
        return;
    }
    let alpha = presence;
    if guide.rested == 0 {
        beat::draw_countdowns(canvas, world, blend);
    }

    for (switch, _) in world.room.switches.iter().zip(&world.switches.held).filter(|(_, held)| **held > 0) {
        canvas.glow(switch.at, 60.0, ink::TEAL.with_alpha(0.4 * alpha));
    }
    // A decoy makes no sense without the enemy that falls for it.
    canvas.filter = TUTORIAL.with_alpha(0.4 * alpha).to_vec();
    for enemy in world.enemies.iter().filter(|enemy| enemy.kind == Kind::Bearer && enemy.mind.state() != State::Idle) {
        bodies::enemy(canvas, world, enemy, &stage.sprites, blend, stage.flashes);
    }
    canvas.filter = Vec4::ONE;
    for ghost in &world.ghosts {
        bodies::figure(canvas, &ghost.frame, bodies::place_of(ghost, blend), 0.0, bodies::GHOSTLY.faded(0.5 * alpha));
    }
    for bullet in world.bullets.iter().filter(|bullet| bullet.side != Side::Enemy && guide.rested == 0) {
        bodies::bullet(canvas, bullet, blend, 0.25);
    }
    loops::draw_areas(canvas, world, TUTORIAL.with_alpha(alpha));
    loops::draw_outlines(canvas, world, TUTORIAL.with_alpha(0.7 * alpha));
    if world.recorder.is_on() {
        label(canvas, "REC", at - vec2(0.0, 25.0), ink::RED.with_alpha(alpha));
    }
    if let Some((press, tick)) = guide.last_press.filter(|(_, tick)| world.tick - tick < KEY_TICKS) {
        let key = ui.controls.label(press);
        let height = if world.tick - tick < 8 { 44.0 } else { 48.0 };
        canvas.key_cap(&key, at - vec2(0.0, height), 2.0, ink::YELLOW.with_alpha(alpha));
    }
}

/// The doors that are open and the beams that are out in the tutorial's world, but not in the player's.
fn opened_ways(canvas: &mut Canvas, world: &World, live: &World, alpha: f32) {
    // The real thing comes back as the player nears it, so that nobody walks into a way that only looked open.
    let alpha_at = |at: Vec2| alpha * (at.distance(live.player.at) / 60.0 - 1.5).clamp(0.0, 1.0);
    for cell in tiles::cells_in_view(canvas) {
        let channel = Tile::DOORS.iter().position(|&door| door == world.room.tile(cell));
        if channel.is_some_and(|channel| world.switches.is_open(channel) && !live.switches.is_open(channel)) {
            let doorway = centred(centre_of(cell), Vec2::splat(TILE));
            let alpha = alpha_at(doorway.center());
            let floor = canvas.atlas.terrain(Terrain::Floor, world.room.act).image(0);
            canvas.draw(floor, doorway.center(), Look::PLAIN.faded(alpha));
            canvas.fill(doorway, TUTORIAL.with_alpha(0.25 * alpha));
            let sunk = canvas.animation(Sprite::Door).count - 1;
            canvas.stamp(Sprite::Door, sunk, doorway.center(), Look::PLAIN.faded(alpha));
        }
    }
    for (index, beam) in world.room.beams.iter().enumerate() {
        if world.beams.shaded[index] > 0 && live.beams.shaded.get(index) == Some(&0) {
            let (from, to) = (beam.burn.from, beam.burn.end());
            let alpha = alpha_at(from.midpoint(to));
            let floor = canvas.atlas.terrain(Terrain::Floor, world.room.act).image(0);
            let tiles = (from.distance(to) / TILE).round();
            for along in (0..tiles as u32).map(|tile| (tile as f32 + 0.5) / tiles) {
                canvas.draw(floor, from.lerp(to, along), Look::PLAIN.faded(0.85 * alpha));
            }
        }
    }
}

//! F1: the three techniques, drawn over the running game.

use macroquad::math::{Rect, Vec2, vec2};

use super::{
    bodies,
    canvas::{Canvas, centred},
    diagram, ink,
    stage::Stage,
    text::{Pen, SMALL, label},
};
use crate::sim::{World, enemy::Enemy};

/// In a crowd, only those nearest to the cursor are labelled.
const MOST_LABELLED: usize = 40;

/// Milliseconds, smoothed over some frames.
#[derive(Clone, Copy, Default)]
pub struct Timing(f32);

impl Timing {
    /// Notes the time since `began`.
    pub fn note(&mut self, began: f64) {
        let ms = (crate::platform::now() - began) as f32 * 1000.0;
        self.0 = if self.0 == 0.0 { ms } else { self.0 + (ms - self.0) / 20.0 };
    }
}

#[derive(Clone, Copy, Default)]
pub struct Timings {
    pub tick: Timing,
    pub draw: Timing,
}

#[derive(Default)]
pub struct Overlay {
    pub is_on: bool,
    pub timings: Timings,
    /// The enemy last under the cursor, which stays in the diagram when it walks on.
    followed: Option<u32>,
}

impl Overlay {
    /// `cursor` leans the camera and `pointer` picks an enemy; in a replay they differ. Both are from the view's centre.
    pub fn draw(&mut self, canvas: &mut Canvas, world: &World, stage: &Stage, blend: f32, cursor: Vec2, pointer: Vec2) {
        if !self.is_on {
            return;
        }
        let centre = stage.driver.camera.steady(blend);
        canvas.use_world(stage.driver.camera.shaken(blend), 1.0);
        // Thin lines need a darker ground than the floors are.
        canvas.fill(canvas.shown, ink::NIGHT.with_alpha(0.4));
        camera(canvas, world, stage, blend, cursor);
        ghosts(canvas, world);

        let distance = |enemy: &Enemy| enemy.at.distance(centre + pointer);
        let nearest = world.enemies.iter().min_by_key(|enemy| distance(enemy) as u32);
        if let Some(enemy) = nearest.filter(|enemy| distance(enemy) < world.tuning.stats(enemy.kind).radius + 16.0) {
            self.followed = Some(enemy.id);
        }
        let followed = world.enemies.iter().find(|enemy| Some(enemy.id) == self.followed);
        self.followed = followed.map(|enemy| enemy.id);
        let range = if world.enemies.iter().filter(|enemy| canvas.sees(enemy.at)).count() > MOST_LABELLED {
            32.0
        } else {
            f32::MAX
        };
        let shown = canvas.shown;
        let labelled = |enemy: &&Enemy| distance(enemy) < range && super::canvas::grown(shown, 64.0).contains(enemy.at);
        for enemy in world.enemies.iter().filter(labelled).take(MOST_LABELLED) {
            senses(canvas, world, enemy, blend, if self.followed.is_none_or(|id| id == enemy.id) { 1.0 } else { 0.3 });
        }
        if let Some(enemy) = followed {
            canvas.frame(centred(enemy.was.lerp(enemy.at, blend), Vec2::splat(38.0)), 1.0, ink::WHITE);
        }

        canvas.use_view();
        let Timings { tick, draw } = self.timings;
        let ms_text = |Timing(ms)| format!("{}.{:03} ms", ms as u32, (ms * 1000.0) as u32 % 1000);
        let lines = [
            format!("tick {}: {}   draw: {}", world.tick, ms_text(tick), ms_text(draw)),
            format!(
                "enemies {}   bullets {}   ghosts {}",
                world.enemies.len(),
                world.bullets.len(),
                world.ghosts.len()
            ),
            if followed.is_none() { "Point at an enemy to see its states".into() } else { String::new() },
        ];
        let panel = Rect::new(8.0, 46.0, 236.0, if followed.is_some() { 250.0 } else { 52.0 });
        canvas.fill(panel, ink::BLACK.with_alpha(0.8));
        for (line, row) in lines.iter().zip(0..) {
            canvas.text(line, panel.point() + vec2(6.0, 11.0 + 14.0 * row as f32), Pen::left(ink::LIGHT).sized(SMALL));
        }
        if let Some(enemy) = followed {
            diagram::draw(canvas, enemy, &stage.history, panel.point() + vec2(0.0, 36.0));
        }
    }
}

fn camera(canvas: &mut Canvas, world: &World, stage: &Stage, blend: f32, cursor: Vec2) {
    let (centre, target, rig) = (stage.driver.camera.steady(blend), stage.driver.camera.target, &stage.driver.rig);
    let (player, lean) = (world.player.was.lerp(world.player.at, blend), cursor.clamp_length_max(rig.lean));
    if rig.clamp {
        let (low, high) = rig.bounds();
        canvas.frame(centred(low.midpoint(high), high - low + 2.0), 1.0, ink::VIOLET);
        label(
            canvas,
            "clamp",
            vec2(
                (centre.x - 110.0).max(low.x + 16.0),
                if centre.y - low.y < high.y - centre.y { low.y - 8.0 } else { high.y + 8.0 },
            ),
            ink::VIOLET,
        );
    }
    // The lean is measured from the centre, and then laid off from the player.
    canvas.line(centre, centre + cursor, 1.0, ink::WHITE.with_alpha(0.25));
    canvas.arc(player, rig.lean, 1.0, 1.0, ink::YELLOW);
    canvas.line(player, player + lean, 1.0, ink::YELLOW);
    label(canvas, "lean", player + vec2(0.0, rig.lean + 8.0), ink::YELLOW);
    canvas.frame(centred(target, Vec2::splat(10.0)), 2.0, ink::ORANGE);
    label(canvas, "target", target - vec2(0.0, 14.0), ink::ORANGE);
    for arm in [Vec2::X, Vec2::Y] {
        canvas.line(centre - arm * 7.0, centre + arm * 7.0, 2.0, ink::GREEN);
    }
    label(canvas, "centre", centre + vec2(0.0, 14.0), ink::GREEN);
}

fn senses(canvas: &mut Canvas, world: &World, enemy: &Enemy, blend: f32, alpha: f32) {
    let (stats, at) = (world.tuning.stats(enemy.kind), enemy.was.lerp(enemy.at, blend));
    canvas.arc(at, stats.sight, 1.0, 1.0, ink::YELLOW.with_alpha(0.6 * alpha));
    canvas.arc(at, stats.reach, 1.0, 1.0, ink::RED.with_alpha(alpha));
    let ghost = enemy.ghost().and_then(|index| world.ghosts.get(index));
    let (target, name) =
        ghost.map_or((world.player.at, "you".into()), |ghost| (ghost.frame.at, format!("ghost {}", ghost.number)));
    canvas.line(at, at + (target - at).clamp_length_max(stats.sight), 1.0, ink::PINK.with_alpha(0.5 * alpha));
    label(
        canvas,
        &format!("{} {} > {name}", enemy.mind.state().name(), enemy.mind.timer()),
        at + vec2(0.0, stats.radius + 16.0),
        ink::WHITE,
    );
}

fn ghosts(canvas: &mut Canvas, world: &World) {
    let size = |frames: usize| format!("{} bytes", frames * size_of::<crate::sim::ghost::Frame>());
    for ghost in world.ghosts.iter().take(16) {
        let (frames, phase) = (&ghost.take.frames, ghost.phase as usize);
        bodies::path(canvas, frames, 1200, 2.0, ink::MINT);
        let place =
            if phase < frames.len() { format!("frame {}/{}", phase + 1, frames.len()) } else { "fading".into() };
        label(canvas, &format!("{place}, {}", size(frames.len())), ghost.frame.at + vec2(0.0, 26.0), ink::MINT);
    }
    if world.recorder.is_on() {
        let frames = world.recorder.frames();
        label(
            canvas,
            &format!("frame {}, {}", frames.len(), size(frames.len())),
            world.player.at - vec2(0.0, 28.0),
            ink::RED,
        );
    }
}

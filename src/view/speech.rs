//! When enemies say their lines: sparingly.

use macroquad::math::vec2;

use super::{canvas::Canvas, ink, signs, style::style, text::Pen};
use crate::sim::{Transition, World, enemy::State::*, maths::Rng};

const SHOWN_TICKS: u32 = 80;
/// One line at a time, with this long from one to the next.
const QUIET_TICKS: u32 = 260;

#[derive(Default)]
pub struct Speech {
    /// Who said what, and how many ticks ago.
    last: Option<(u32, &'static str, u32)>,
}

impl Speech {
    pub fn tick(&mut self) {
        self.last = self.last.map(|(id, line, age)| (id, line, age + 1)).filter(|last| last.2 < QUIET_TICKS);
    }

    pub fn hear(&mut self, change: &Transition, rng: &mut Rng) {
        let Some(&(_, lines)) = style(change.kind).lines.iter().find(|lines| lines.0 == change.to) else { return };
        // "Hey!" is for noticing, not for each return to the chase.
        let fits = change.to != Alert || matches!(change.from, Idle | Wander);
        let speaks = change.to == Roar || (self.last.is_none() && (change.to == Alert || rng.below(3) == 0));
        if fits && speaks {
            self.last = lines.split('|').nth(rng.below(lines.split('|').count())).map(|line| (change.id, line, 0));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, blend: f32) {
        let Some((id, line, _)) = self.last.filter(|last| last.2 < SHOWN_TICKS) else { return };
        if let Some(enemy) = world.enemies.iter().find(|enemy| enemy.id == id) {
            let above = vec2(0.0, world.tuning.stats(enemy.kind).radius + 26.0);
            let at = enemy.was.lerp(enemy.at, blend) - above;
            let is_on_a_body = world.bodies().any(|body| body.distance(at + vec2(0.0, 12.0)) < 48.0);
            if !is_on_a_body && !signs::is_in_the_way(world, at) {
                canvas.text(line, at, Pen::centre(ink::PINK));
            }
        }
    }
}

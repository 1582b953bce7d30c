//! Short messages over any screen.

use macroquad::math::vec2;

use crate::view::{
    canvas::{Canvas, centred},
    ink,
    text::{Pen, SMALL},
};

/// The rest wait their turn.
const MOST_AT_ONCE: usize = 4;
const MOST_LINES: usize = 6;

/// Each with its seconds left.
#[derive(Default)]
pub struct Notices(Vec<(String, f64)>);

impl Notices {
    pub fn add(&mut self, new: Vec<String>) {
        for notice in new {
            self.0.retain(|(old, _)| *old != notice);
            let seconds = 3.0 + notice.len().min(200) as f64 / 20.0;
            self.0.push((notice, seconds));
        }
    }

    /// For this frame alone.
    pub fn flash(&mut self, notice: Option<String>) {
        self.0.extend(notice.map(|notice| (notice, 0.0)));
    }

    /// From `margin` above the bottom, upward; with none, from the top down. They are added to `status`.
    pub fn draw(&mut self, canvas: &mut Canvas, margin: Option<f32>, seconds: f64, status: &mut String) {
        let (y, way) = margin.map_or((12.0, 1.0), |margin| (canvas.size.y - margin, -1.0));
        let mut at = vec2(canvas.size.x / 2.0, y);
        for (notice, seconds_left) in self.0.iter_mut().take(MOST_AT_ONCE) {
            *seconds_left -= seconds;
            status.extend([". ", notice.as_str()]);
            let mut lines = canvas.wrap(notice, SMALL, canvas.size.x - 32.0);
            lines.truncate(MOST_LINES);
            if way < 0.0 {
                lines.reverse();
            }
            for line in lines {
                canvas.fill(centred(at, vec2(canvas.width(line, SMALL) + 16.0, 18.0)), ink::BLACK.with_alpha(0.9));
                canvas.text(line, at, Pen::centre(ink::YELLOW).sized(SMALL));
                at.y += 18.0 * way;
            }
            at.y += 4.0 * way;
        }
        self.0.retain(|(_, seconds_left)| *seconds_left > 0.0);
    }
}

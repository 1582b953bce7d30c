//! Short messages over any screen.

use macroquad::math::{Rect, vec2};

use crate::{
    formats::text::printable,
    view::{
        canvas::{Canvas, centred},
        ink,
        text::{Pen, SMALL},
    },
};

/// The rest wait their turn.
const MOST_AT_ONCE: usize = 4;
const MOST_LINES: usize = 6;

struct Notice {
    words: String,
    seconds_left: f64,
    is_failure: bool,
}

#[derive(Default)]
pub struct Notices {
    list: Vec<Notice>,
    /// How far down from the top they reached in the last frame.
    pub depth: f32,
}

impl Notices {
    pub fn add_failure(&mut self, words: &str) {
        self.push(printable(words.trim_end()), true);
    }

    pub fn add(&mut self, new: Vec<String>) {
        for words in new {
            self.push(words, false);
        }
    }

    fn push(&mut self, words: String, is_failure: bool) {
        self.list.retain(|old| old.words != words);
        let seconds_left = 3.0 + words.len().min(200) as f64 / 20.0;
        self.list.push(Notice { words, seconds_left, is_failure });
    }

    /// For this frame alone.
    pub fn flash(&mut self, words: Option<String>) {
        self.list.extend(words.map(|words| Notice { words, seconds_left: 0.0, is_failure: false }));
    }

    /// From `margin` above the bottom, upward; with none, from the top down. They are added to `status`.
    pub fn draw(&mut self, canvas: &mut Canvas, margin: Option<f32>, seconds: f64, status: &mut String) {
        let (y, way) = margin.map_or((12.0, 1.0), |margin| (canvas.size.y - margin, -1.0));
        let mut at = vec2(canvas.size.x / 2.0, y);
        for Notice { words, seconds_left, is_failure } in self.list.iter_mut().take(MOST_AT_ONCE) {
            *seconds_left -= seconds;
            status.extend([". ", words.as_str()]);
            let mut lines = canvas.wrap(words, SMALL, canvas.size.x - 32.0);
            lines.truncate(MOST_LINES);
            if way < 0.0 {
                lines.reverse();
            }
            for line in lines {
                let strip = centred(at, vec2(canvas.width(line, SMALL) + 16.0, 18.0));
                let (ground, colour) = if *is_failure { (ink::MAROON, ink::WHITE) } else { (ink::BLACK, ink::YELLOW) };
                canvas.fill(strip, ground.with_alpha(0.9));
                if *is_failure {
                    canvas.fill(Rect { w: 4.0, ..strip }, ink::RED);
                }
                canvas.text(line, at, Pen::centre(colour).sized(SMALL));
                at.y += 18.0 * way;
            }
            at.y += 4.0 * way;
        }
        self.depth = if margin.is_none() { at.y - y } else { 0.0 };
        self.list.retain(|notice| notice.seconds_left > 0.0);
    }
}

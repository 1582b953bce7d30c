//! How text looks: its colour, size and alignment. `Canvas::text` draws it.

use macroquad::{color::Color, math::Vec2};

use super::canvas::{ART, Canvas};
use crate::sim::TICKS_A_SECOND;

/// The size of labels and notes, which is the smallest.
pub const SMALL: f32 = 4.0 / 3.0;

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Color,
    /// Units to a pixel of the font. Capitals are 7 of those tall.
    pub size: f32,
    /// The share of the text that lies left of its position.
    pub align: f32,
}

impl Pen {
    pub const fn left(colour: Color) -> Pen {
        Pen { colour, size: ART, align: 0.0 }
    }

    pub const fn centre(colour: Color) -> Pen {
        Pen { align: 0.5, ..Pen::left(colour) }
    }

    pub const fn right(colour: Color) -> Pen {
        Pen { align: 1.0, ..Pen::left(colour) }
    }

    pub const fn sized(self, size: f32) -> Pen {
        Pen { size, ..self }
    }
}

pub fn label(canvas: &mut Canvas, text: &str, at: Vec2, colour: Color) {
    canvas.text(text, at, Pen::centre(colour).sized(SMALL));
}

/// Such as `1:07.3`.
pub fn format_time(ticks: u32) -> String {
    let seconds = ticks / TICKS_A_SECOND;
    let tenths = ticks % TICKS_A_SECOND * 10 / TICKS_A_SECOND;
    format!("{}:{:02}.{tenths}", seconds / 60, seconds % 60)
}

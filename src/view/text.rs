//! Text in the atlas's own font.

use macroquad::{
    color::Color,
    math::{Rect, Vec2, vec2},
};

use super::{
    Sprite,
    canvas::{ART, Canvas, Look, centred},
    ink,
};
use crate::sim::TICKS_A_SECOND;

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

/// The font has printable ASCII.
fn glyph(letter: char) -> usize {
    (if (' '..='~').contains(&letter) { letter } else { '?' }) as usize - ' ' as usize
}

/// Such as `1:07.3`.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_A_SECOND;
    format!("{}:{:02}.{}", seconds / 60, seconds % 60, ticks % TICKS_A_SECOND * 10 / TICKS_A_SECOND)
}

impl Canvas {
    /// Neighbouring glyphs share their outline.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        let font = self.animation(Sprite::Font);
        text.chars().map(|letter| self.atlas.rect(font.image(glyph(letter))).w - 1.0).sum::<f32>() * self.crisp(size)
    }

    /// One line, with the middle of its capitals at `at.y`. Nothing in `text` is markup.
    pub fn text(&mut self, text: &str, at: Vec2, pen: Pen) {
        let (font, pen) = (self.animation(Sprite::Font), pen.sized(self.crisp(pen.size)));
        let mut corner = at - vec2(self.width(text, pen.size) * pen.align + pen.size, 4.5 * pen.size);
        // Text that stays put is sharper on whole pixels; text in the world would wobble there.
        if self.shown.point() == Vec2::ZERO {
            corner = self.snap(corner);
        }
        for letter in text.chars() {
            let image = font.image(glyph(letter));
            let size = self.atlas.rect(image).size() * pen.size;
            self.draw(image, corner + size / 2.0, Look { scale: Vec2::splat(pen.size), ..Look::tinted(pen.colour) });
            corner.x += size.x - pen.size;
        }
    }

    /// Breaks text into lines no wider than `width`, between words where it can.
    pub fn wrap<'a>(&self, text: &'a str, size: f32, width: f32) -> Vec<&'a str> {
        let (mut lines, mut start, mut used) = (Vec::new(), 0, 0.0);
        for (index, letter) in text.char_indices() {
            let end = index + letter.len_utf8();
            used += self.width(&text[index..end], size);
            if used > width && index > start {
                let next = text[start..index].rfind(' ').map_or(index, |space| start + space + 1);
                lines.push(text[start..next].trim_end());
                (start, used) = (next, self.width(&text[next..end], size));
            }
        }
        lines.push(&text[start..]);
        lines
    }

    /// A line in which each `{action}` is drawn as the key that `key_for` says does it.
    pub fn hint(&mut self, text: &str, at: Vec2, pen: Pen, key_for: &dyn Fn(&str) -> Option<String>) {
        let mut pieces: Vec<(String, bool)> = Vec::new();
        for (index, piece) in text.split('{').enumerate() {
            match piece.split_once('}').filter(|_| index > 0).and_then(|(action, rest)| Some((key_for(action)?, rest)))
            {
                Some((key, rest)) => pieces.extend([(key, true), (rest.into(), false)]),
                None => pieces.push((if index > 0 { format!("{{{piece}") } else { piece.into() }, false)),
            }
        }
        let width =
            |(text, is_key): &(String, bool)| self.width(text, pen.size) + if *is_key { 7.0 * pen.size } else { 0.0 };
        let widths: Vec<f32> = pieces.iter().map(width).collect();
        let mut x = at.x - widths.iter().sum::<f32>() * pen.align;
        for ((text, is_key), width) in pieces.iter().zip(widths) {
            let centre = vec2(x + width / 2.0, at.y);
            if *is_key {
                self.key_cap(text, centre, pen.size, ink::WHITE.with_alpha(pen.colour.a));
            } else {
                self.text(text, centre, Pen { align: 0.5, ..pen });
            }
            x += width;
        }
    }

    pub fn key_cap(&mut self, label: &str, at: Vec2, size: f32, colour: Color) {
        let cap = centred(at, vec2(self.width(label, size) + 6.0 * size, 13.0 * size));
        self.fill(Rect { h: cap.h + size, ..cap }, ink::SLATE.with_alpha(colour.a));
        self.fill(super::canvas::grown(cap, -size), ink::STONE.with_alpha(colour.a));
        self.text(label, at, Pen::centre(colour).sized(size));
    }
}

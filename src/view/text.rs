//! Text in the atlas's own font.

use macroquad::{
    color::Color,
    math::{Rect, Vec2, vec2},
};

use super::{
    Sprite,
    atlas::Image,
    canvas::{ART, Canvas, Look, centred, grown},
    ink,
};
use crate::{
    formats::font::{accent_row, glyph},
    sim::TICKS_A_SECOND,
};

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

impl Canvas {
    /// Neighbouring glyphs share their outline.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        let font = self.animation(Sprite::Font);
        let letters = text.chars().filter_map(|character| glyph(character).letter);
        let pixels: f32 = letters.map(|letter| self.atlas.rect(font.image(letter)).w - 1.0).sum();
        pixels * self.crisp(size)
    }

    /// One line, with the middle of its capitals at `at.y`. Nothing in `text` is markup.
    pub fn text(&mut self, text: &str, at: Vec2, pen: Pen) {
        let pen = pen.sized(self.crisp(pen.size));
        let width = self.width(text, pen.size);
        self.note("text", text, Rect::new(at.x - width * pen.align, at.y - 3.5 * pen.size, width, 7.0 * pen.size));
        let mut corner = at - vec2(width * pen.align + pen.size, 4.5 * pen.size);
        // Text that doesn't move is sharper on whole pixels; text in the world would wobble there.
        if self.is_in_view() {
            corner = self.snap(corner);
        }
        // The last letter and its width, for an accent to sit on.
        let mut last_letter = 0;
        let mut last_width = 0.0;
        for glyph in text.chars().map(glyph) {
            if let Some(letter) = glyph.letter {
                let image = self.animation(Sprite::Font).image(letter);
                self.draw_glyph(image, corner, pen);
                last_letter = letter;
                last_width = self.atlas.rect(image).w;
                corner.x += (last_width - 1.0) * pen.size;
            }
            if let Some(accent) = glyph.accent {
                let image = self.animation(Sprite::Accent).image(accent);
                let back = ((last_width + self.atlas.rect(image).w) / 2.0).floor() - 1.0;
                self.draw_glyph(image, corner + vec2(-back, accent_row(accent, last_letter)) * pen.size, pen);
            }
        }
    }

    fn draw_glyph(&mut self, image: Image, corner: Vec2, pen: Pen) {
        let middle = corner + self.atlas.rect(image).size() * pen.size / 2.0;
        self.draw(image, middle, Look { scale: Vec2::splat(pen.size), ..Look::tinted(pen.colour) });
    }

    /// Breaks text into lines no wider than `width`, between words where it can.
    pub fn wrap<'a>(&self, text: &'a str, size: f32, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        // Where the current line starts, and how wide it is so far.
        let mut start = 0;
        let mut used = 0.0;
        for (index, letter) in text.char_indices() {
            let end = index + letter.len_utf8();
            used += self.width(&text[index..end], size);
            if used > width && index > start {
                let next = text[start..index].rfind(' ').map_or(index, |space| start + space + 1);
                lines.push(text[start..next].trim_end());
                start = next;
                used = self.width(&text[start..end], size);
            }
        }
        lines.push(&text[start..]);
        lines
    }

    /// A line in which each `{action}` is drawn as a key cap. `key_for` gives the name of an action's key.
    pub fn hint(&mut self, text: &str, at: Vec2, pen: Pen, key_for: &impl Fn(&str) -> Option<String>) {
        let pieces = pieces(text, key_for);
        let widths = self.widths(&pieces, pen.size);
        let mut x = at.x - widths.iter().sum::<f32>() * pen.align;
        for (piece, width) in pieces.iter().zip(widths) {
            let centre = vec2(x + width / 2.0, at.y);
            match piece {
                Piece::Words(words) => self.text(words, centre, Pen { align: 0.5, ..pen }),
                Piece::Key(key) => self.key_cap(key, centre, pen.size, ink::WHITE.with_alpha(pen.colour.a)),
            }
            x += width;
        }
    }

    pub fn hint_width(&self, text: &str, size: f32, key_for: &impl Fn(&str) -> Option<String>) -> f32 {
        self.widths(&pieces(text, key_for), size).iter().sum()
    }

    fn widths(&self, pieces: &[Piece], size: f32) -> Vec<f32> {
        let width = |piece: &Piece| match piece {
            Piece::Words(words) => self.width(words, size),
            Piece::Key(key) => self.width(key, size) + 7.0 * size,
        };
        pieces.iter().map(width).collect()
    }

    pub fn key_cap(&mut self, label: &str, at: Vec2, size: f32, colour: Color) {
        let cap = centred(at, vec2(self.width(label, size) + 6.0 * size, 13.0 * size));
        self.fill(Rect { h: cap.h + size, ..cap }, ink::SLATE.with_alpha(colour.a));
        self.fill(grown(cap, -size), ink::STONE.with_alpha(colour.a));
        self.text(label, at, Pen::centre(colour).sized(size));
    }
}

enum Piece<'a> {
    Words(&'a str),
    Key(String),
}

/// Splits a hint into words and keys. Braces round anything but an action are ordinary text.
fn pieces<'a>(text: &'a str, key_for: &impl Fn(&str) -> Option<String>) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    let mut words_start = 0;
    for (brace, _) in text.match_indices('{') {
        if let Some((action, _)) = text[brace + 1..].split_once('}')
            && let Some(key) = key_for(action)
        {
            pieces.push(Piece::Words(&text[words_start..brace]));
            pieces.push(Piece::Key(key));
            words_start = brace + action.len() + "{}".len();
        }
    }
    pieces.push(Piece::Words(&text[words_start..]));
    pieces
}

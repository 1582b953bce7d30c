//! Takes the place of `fontdue`, with the few names that macroquad calls and every glyph blank.
//!
//! macroquad parses a TrueType font at launch whether or not it is used, which keeps the parser, the rasteriser and the
//! font in the binary: a tenth of the download. Ghostloop's text comes from its atlas. To use `draw_text`, remove the
//! `[patch]` from Cargo.toml.

pub struct Font;

#[derive(Default)]
pub struct FontSettings;

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

impl Font {
    pub fn from_bytes(_: &[u8], _: FontSettings) -> Result<Font, &'static str> {
        Ok(Font)
    }

    pub fn rasterize(&self, _: char, _: f32) -> (Metrics, Vec<u8>) {
        Default::default()
    }

    pub fn horizontal_line_metrics(&self, _: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _: char, _: char, _: f32) -> Option<f32> {
        None
    }
}

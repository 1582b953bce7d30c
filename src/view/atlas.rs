//! Packs the text drawings in `assets/atlas/` into one texture, so that a whole frame is one batch.
//!
//! Each file is a *sheet*. It starts with colours, as `LETTER rrggbb`, which later sheets can use too. Each drawing after
//! them is a line `: name ticks` and then rows of those letters, with its images side by side and a space between them.

use macroquad::{
    color::Color,
    math::{Rect, vec2},
};

use super::sprite::{Sprite, Terrain};
use crate::sim::{enemy::State, kind::Kind};

const PALETTE: &str = include_str!("../../assets/atlas/palette.txt");
const SHEETS: [&str; 6] = [
    include_str!("../../assets/atlas/fixtures.txt"),
    include_str!("../../assets/atlas/player.txt"),
    include_str!("../../assets/atlas/enemies.txt"),
    include_str!("../../assets/atlas/effects.txt"),
    include_str!("../../assets/atlas/ui.txt"),
    include_str!("../../assets/atlas/font.txt"),
];
/// Each has colours and terrain of its own, and `MASONRY` is drawn once in the colours of each.
const ACT_SHEETS: [&str; 3] = [
    include_str!("../../assets/atlas/courtyard.txt"),
    include_str!("../../assets/atlas/waterworks.txt"),
    include_str!("../../assets/atlas/tower.txt"),
];
const MASONRY: &str = include_str!("../../assets/atlas/masonry.txt");

/// The side of a floor or wall tile, in art pixels.
const TILE_SIDE: usize = 16;

/// An animation, or a set of variants. The default is the one solid pixel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Animation {
    first: usize,
    pub count: usize,
    /// How long each image shows.
    pub ticks: u32,
}

/// One picture in the atlas.
#[derive(Clone, Copy, Debug)]
pub struct Image(usize);

impl Image {
    /// An animation of only this image.
    pub fn alone(self) -> Animation {
        Animation { first: self.0, count: 1, ticks: 1 }
    }
}

impl Animation {
    pub fn image(self, index: usize) -> Image {
        Image(self.first + index % self.count.max(1))
    }

    pub fn at_tick(self, tick: u32) -> Image {
        self.image((tick / self.ticks.max(1)) as usize)
    }
}

#[derive(Default)]
pub struct Atlas {
    /// `SIDE` x `SIDE`, with colour multiplied by alpha.
    pub pixels: Vec<Pixel>,
    /// Where each `Image` is.
    rects: Vec<Rect>,
    drawings: Vec<(&'static str, Animation)>,
    /// In the order of `Sprite`, and for each act in the order of `Terrain`.
    sprites: Vec<Animation>,
    terrain: Vec<Vec<Animation>>,
    /// Images are placed in rows: the width used in the current row, and where it starts and ends.
    row_width: usize,
    row_top: usize,
    row_bottom: usize,
}

impl Atlas {
    pub const SIDE: usize = 512;
    /// One white pixel, which shapes are stretched from.
    pub const SOLID: Image = Image(0);
    /// A round light that fades to its edge.
    pub const GLOW: Image = Image(1);

    /// Panics if no sheet draws some `Sprite` or `Terrain`.
    pub fn pack() -> Atlas {
        let mut atlas = Atlas { pixels: vec![CLEAR; Atlas::SIDE * Atlas::SIDE], ..Atlas::default() };
        atlas.place(&Bitmap::new(1, 1, |_, _| [255; 4]));
        atlas.place(&Bitmap::new(33, 33, glow));

        let mut palette = [CLEAR; 256];
        atlas.add(PALETTE, &mut palette);
        for sheet in ACT_SHEETS {
            atlas.add(sheet, &mut palette);
            atlas.add(MASONRY, &mut palette);
            atlas.terrain.push(atlas.find_all(Terrain::NAMES));
            // The next act uses the same names.
            atlas.drawings.clear();
        }
        for sheet in SHEETS {
            atlas.add(sheet, &mut palette);
        }
        atlas.sprites = atlas.find_all(Sprite::NAMES);
        atlas
    }

    fn add(&mut self, sheet: &'static str, palette: &mut Palette) {
        for drawing in read_sheet(sheet, palette) {
            let animation = Animation { first: self.rects.len(), count: drawing.images.len(), ticks: drawing.ticks };
            match self.drawings.last_mut() {
                // A drawing too wide for the page continues under the same name.
                Some((name, start)) if *name == drawing.name => start.count += animation.count,
                _ => self.drawings.push((drawing.name, animation)),
            }
            for image in &drawing.images {
                match drawing.name {
                    "font" | "accent" => self.place(&image.outlined(palette[usize::from(b'k')])),
                    _ => self.place(image),
                }
            }
        }
    }

    /// Leaves clear pixels round an image, for the canvas to blend its edges into. A floor or wall tile is instead
    /// extended by one pixel to the right and below: the next tile blends over that pixel, so no gap shows.
    fn place(&mut self, image: &Bitmap) {
        let Bitmap { width, height, .. } = *image;
        if self.row_width + width + 2 > Atlas::SIDE {
            self.row_width = 0;
            self.row_top = self.row_bottom;
        }
        let (left, top) = (self.row_width + 1, self.row_top + 1);
        self.row_width += width + 2;
        self.row_bottom = self.row_bottom.max(self.row_top + height + 2);
        assert!(self.row_bottom <= Atlas::SIDE, "the atlas is full");

        let is_tile = width == TILE_SIDE && height == TILE_SIDE && !image.pixels.contains(&CLEAR);
        let extra = if is_tile { 1 } else { 0 };
        for y in 0..height + extra {
            for x in 0..width + extra {
                self.pixels[(top + y) * Atlas::SIDE + left + x] = image.at(x.min(width - 1), y.min(height - 1));
            }
        }
        self.rects.push(Rect::new(left as f32, top as f32, width as f32, height as f32));
    }

    fn find(&self, name: &str) -> Option<Animation> {
        self.drawings.iter().find(|(other, _)| *other == name).map(|(_, animation)| *animation)
    }

    fn find_all(&self, names: &[&str]) -> Vec<Animation> {
        names.iter().map(|name| self.find(name).unwrap_or_else(|| panic!("no sheet draws {name}"))).collect()
    }

    pub fn terrain(&self, terrain: Terrain, act: usize) -> Animation {
        // The fourth act is the courtyard again, which its rooms tint for the night.
        self.terrain[act % self.terrain.len()][terrain as usize]
    }

    /// The colour in the middle of some terrain, for shapes that must match it.
    pub fn colour(&self, terrain: Terrain, act: usize) -> Color {
        let middle = self.rect(self.terrain(terrain, act).image(0)).center();
        self.pixels[middle.y as usize * Atlas::SIDE + middle.x as usize].into()
    }

    pub fn animation(&self, sprite: Sprite) -> Animation {
        self.sprites[sprite as usize]
    }

    /// The drawing called `kind_state`, if there is one.
    pub fn enemy(&self, kind: Kind, state: State) -> Option<Animation> {
        self.find(&format!("{}_{}", kind.name(), state.name().to_ascii_lowercase()))
    }

    /// What a dead enemy leaves on the floor, if anything.
    pub fn wreck(&self, kind: Kind) -> Option<Image> {
        self.find(&format!("{}_dead", kind.name())).map(|wreck| wreck.image(0))
    }

    pub fn rect(&self, image: Image) -> Rect {
        self.rects[image.0]
    }
}

fn glow(x: usize, y: usize) -> Pixel {
    let from_middle = vec2(x as f32 - 16.0, y as f32 - 16.0).length() / 16.0;
    let light = (1.0 - from_middle).max(0.0);
    [(light * light * 255.0) as u8; 4]
}

/// Red, green, blue and alpha.
type Pixel = [u8; 4];
const CLEAR: Pixel = [0; 4];

/// The colour of each letter.
type Palette = [Pixel; 256];

struct Drawing {
    name: &'static str,
    /// How long each image shows.
    ticks: u32,
    images: Vec<Bitmap>,
}

struct Bitmap {
    width: usize,
    height: usize,
    /// Row by row.
    pixels: Vec<Pixel>,
}

impl Bitmap {
    fn new(width: usize, height: usize, colour_at: impl Fn(usize, usize) -> Pixel) -> Bitmap {
        let pixels = (0..width * height).map(|index| colour_at(index % width, index / width)).collect();
        Bitmap { width, height, pixels }
    }

    /// Everything outside the bitmap is clear.
    fn at(&self, x: usize, y: usize) -> Pixel {
        if x < self.width && y < self.height { self.pixels[y * self.width + x] } else { CLEAR }
    }

    /// A pixel larger all round, with an edge, so that text is readable on any background.
    fn outlined(&self, edge: Pixel) -> Bitmap {
        Bitmap::new(self.width + 2, self.height + 2, |x, y| {
            let up_and_left = |left: usize, up: usize| self.at(x.wrapping_sub(left), y.wrapping_sub(up));
            let own = up_and_left(1, 1);
            let is_near_ink = (0..3).any(|left| (0..3).any(|up| up_and_left(left, up) != CLEAR));
            if own == CLEAR && is_near_ink { edge } else { own }
        })
    }
}

/// Sheets are built in, so a mistake in one is a panic, which the tests will find.
fn read_sheet(sheet: &'static str, palette: &mut Palette) -> Vec<Drawing> {
    let mut blocks = sheet.split("\n: ");
    for line in lines(blocks.next().unwrap_or_default()) {
        let Ok(colour) = u32::from_str_radix(&line[2..8], 16) else { panic!("{line} is not `LETTER rrggbb`") };
        let [_, red, green, blue] = colour.to_be_bytes();
        palette[usize::from(line.as_bytes()[0])] = [red, green, blue, 255];
    }
    blocks.map(|block| read_drawing(block, palette)).collect()
}

fn read_drawing(block: &'static str, palette: &Palette) -> Drawing {
    let lines = lines(block);
    let (name, ticks) = lines[0].split_once(' ').expect("a drawing starts with `: name ticks`");
    let rows = &lines[1..];
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows of {name} differ in length");
    let mut images = Vec::new();
    let mut left = 0;
    for width in rows[0].split(' ').map(str::len) {
        images.push(Bitmap::new(width, rows.len(), |x, y| palette[usize::from(rows[y].as_bytes()[left + x])]));
        left += width + 1;
    }
    Drawing { name, ticks: ticks.parse().unwrap_or(1), images }
}

/// Without empty lines and comments.
fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty() && !line.starts_with("//")).collect()
}

//! Packs the text drawings in `assets/atlas/` into one texture, so that a whole frame is one batch.

use macroquad::{
    color::Color,
    math::{Rect, vec2},
};

use super::{
    sheet::{self, Bitmap, CLEAR, Palette, Pixel},
    sprite::{Sprite, Terrain},
};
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
/// Each has colours and terrain of its own, and lends its colours to `MASONRY`.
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
    /// Images are laid in rows: the room taken in the present one, and where it starts and ends.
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
        atlas.place(&Bitmap::new(1, 1, &|_, _| [255; 4]));
        atlas.place(&Bitmap::new(33, 33, &glow));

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
        for drawing in sheet::read(sheet, palette) {
            let animation = Animation { first: self.rects.len(), count: drawing.images.len(), ticks: drawing.ticks };
            match self.drawings.last_mut() {
                // A drawing too wide for the page goes on under the same name.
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

    /// Leaves clear pixels round an image, for the canvas to blend its edges into. A floor or wall tile is drawn on
    /// by a pixel to the right and below instead: the next tile blends over that, and there is no seam.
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
        self.drawings.iter().find(|drawing| drawing.0 == name).map(|drawing| drawing.1)
    }

    fn find_all(&self, names: &[&str]) -> Vec<Animation> {
        names.iter().map(|name| self.find(name).unwrap_or_else(|| panic!("no sheet draws {name}"))).collect()
    }

    pub fn terrain(&self, terrain: Terrain, act: usize) -> Animation {
        self.terrain[act][terrain as usize]
    }

    /// The colour in the middle of some terrain, to stand for it in a shape.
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

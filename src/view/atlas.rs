//! Packs the text drawings in `assets/atlas/` into one texture, so that a whole frame is one batch.

use macroquad::math::Rect;

use super::Sprite;
use crate::sim::enemy::{Kind, State};

const PALETTE: &str = include_str!("../../assets/atlas/palette.txt");
const SHEETS: [&str; 6] = [
    include_str!("../../assets/atlas/world.txt"),
    include_str!("../../assets/atlas/player.txt"),
    include_str!("../../assets/atlas/enemies.txt"),
    include_str!("../../assets/atlas/effects.txt"),
    include_str!("../../assets/atlas/ui.txt"),
    include_str!("../../assets/atlas/font.txt"),
];

type Pixel = [u8; 4];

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

pub struct Atlas {
    /// `SIDE` x `SIDE`, with colour multiplied by alpha.
    pub pixels: Vec<Pixel>,
    /// In order of name.
    drawings: Vec<(&'static str, Animation)>,
    /// In the order of `Sprite`.
    sprites: Vec<Animation>,
    rects: Vec<Rect>,
    /// Where the next image goes, and the bottom of the row so far.
    pen: (usize, usize, usize),
}

impl Atlas {
    pub const SIDE: usize = 512;
    /// One white pixel, which shapes are stretched from.
    pub const SOLID: Image = Image(0);
    /// A round light that fades to its edge.
    pub const GLOW: Image = Image(1);

    pub fn pack() -> Atlas {
        let mut colours = [[0; 4]; 256];
        for line in lines(PALETTE) {
            let colour = u32::from_str_radix(&line[2..8], 16).expect("a palette line is a letter and six digits");
            colours[usize::from(line.as_bytes()[0])] = (colour << 8 | 255).to_be_bytes();
        }
        let mut atlas = Atlas {
            pixels: vec![[0; 4]; Atlas::SIDE.pow(2)],
            drawings: vec![],
            sprites: vec![],
            rects: vec![],
            pen: (1, 1, 1),
        };
        atlas.place(1, 1, &|_, _| [255; 4]);
        atlas.place(33, 33, &|x, y| {
            let light = (1.0 - ((x.abs_diff(16).pow(2) + y.abs_diff(16).pow(2)) as f32).sqrt() / 16.0).max(0.0);
            [(light * light * 255.0) as u8; 4]
        });

        let mut lines = SHEETS.into_iter().flat_map(lines).peekable();
        while let Some(header) = lines.next() {
            let (name, ticks) = header[2..].split_once(' ').expect("a sprite starts with `: name ticks`");
            let rows: Vec<&str> = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with(':'))).collect();
            let index = atlas.drawings.binary_search_by_key(&name, |sprite| sprite.0).unwrap_or_else(|index| {
                let sprite = Animation { first: atlas.rects.len(), count: 0, ticks: ticks.parse().unwrap_or(1) };
                atlas.drawings.insert(index, (name, sprite));
                index
            });
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows of sprite {name} differ in length");
            let mut left = 0;
            for width in rows[0].split(' ').map(str::len) {
                let colour = |x: usize, y: usize| match rows.get(y).filter(|_| x < width) {
                    Some(row) => colours[usize::from(row.as_bytes()[left + x])],
                    None => [0; 4],
                };
                if name == "font" {
                    atlas.place(width + 2, rows.len() + 2, &|x, y| outlined(&colour, x, y, colours[usize::from(b'k')]));
                } else {
                    atlas.place(width, rows.len(), &colour);
                }
                atlas.drawings[index].1.count += 1;
                left += width + 1;
            }
        }
        for name in Sprite::NAMES {
            let Some(animation) = atlas.find(name) else { panic!("no sheet draws the sprite {name}") };
            atlas.sprites.push(animation);
        }
        atlas
    }

    /// Leaves clear pixels round an image, for the canvas to blend its edges into. A floor or wall tile is drawn on
    /// by a pixel to the right and below instead: the next tile blends over that, and there is no seam.
    fn place(&mut self, width: usize, height: usize, colour: &dyn Fn(usize, usize) -> Pixel) {
        if self.pen.0 + width + 2 > Atlas::SIDE {
            self.pen = (1, self.pen.2, self.pen.2);
        }
        let (left, top, bottom) = self.pen;
        self.pen = (left + width + 2, top, bottom.max(top + height + 2));
        assert!(self.pen.2 <= Atlas::SIDE, "the atlas is full");
        let extra = usize::from((width, height) == (16, 16) && (0..256).all(|n| colour(n % 16, n / 16)[3] == 255));
        for y in 0..height + extra {
            for x in 0..width + extra {
                self.pixels[(top + y) * Atlas::SIDE + left + x] = colour(x.min(width - 1), y.min(height - 1));
            }
        }
        self.rects.push(Rect::new(left as f32, top as f32, width as f32, height as f32));
    }

    fn find(&self, name: &str) -> Option<Animation> {
        self.drawings.binary_search_by_key(&name, |sprite| sprite.0).ok().map(|index| self.drawings[index].1)
    }

    pub fn animation(&self, sprite: Sprite) -> Animation {
        self.sprites[sprite as usize]
    }

    pub fn sprite(&self, name: &str) -> Animation {
        self.animation(name.into())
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

fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty() && !line.starts_with("//"))
}

/// A glyph moved in by a pixel and edged, so that text reads over anything.
fn outlined(glyph: &dyn Fn(usize, usize) -> Pixel, x: usize, y: usize, edge: Pixel) -> Pixel {
    let at = |n: usize| glyph(x.wrapping_sub(n % 3), y.wrapping_sub(n / 3));
    match at(4) {
        [.., 0] if (0..9).any(|n| at(n)[3] > 0) => edge,
        pixel => pixel,
    }
}

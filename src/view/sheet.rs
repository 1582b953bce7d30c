//! Reads the text files in `assets/atlas/`.
//!
//! A sheet starts with colours, as `LETTER rrggbb`, which hold for later sheets too. Each drawing after them is a line
//! `: name ticks` and then rows of those letters, with its images side by side and a space between them.

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];
pub const CLEAR: Pixel = [0; 4];

/// The colour of each letter.
pub type Palette = [Pixel; 256];

pub struct Drawing {
    pub name: &'static str,
    /// How long each image shows.
    pub ticks: u32,
    pub images: Vec<Bitmap>,
}

pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<Pixel>,
}

impl Bitmap {
    pub fn new(width: usize, height: usize, colour_at: &dyn Fn(usize, usize) -> Pixel) -> Bitmap {
        let pixels = (0..width * height).map(|index| colour_at(index % width, index / width)).collect();
        Bitmap { width, height, pixels }
    }

    /// All that lies outside is clear.
    pub fn at(&self, x: usize, y: usize) -> Pixel {
        if x < self.width && y < self.height { self.pixels[y * self.width + x] } else { CLEAR }
    }

    /// A pixel larger all round, with an edge, so that text reads over anything.
    pub fn outlined(&self, edge: Pixel) -> Bitmap {
        Bitmap::new(self.width + 2, self.height + 2, &|x, y| {
            let up_and_left = |left: usize, up: usize| self.at(x.wrapping_sub(left), y.wrapping_sub(up));
            let own = up_and_left(1, 1);
            let is_near_ink = (0..3).any(|left| (0..3).any(|up| up_and_left(left, up) != CLEAR));
            if own == CLEAR && is_near_ink { edge } else { own }
        })
    }
}

/// Sheets are built in, so a mistake in one is a panic, which any test that packs the atlas will meet.
pub fn read(sheet: &'static str, palette: &mut Palette) -> Vec<Drawing> {
    let mut blocks = sheet.split("\n: ");
    for line in lines(blocks.next().unwrap_or_default()) {
        let Ok(colour) = u32::from_str_radix(&line[2..8], 16) else { panic!("{line} is not `LETTER rrggbb`") };
        let [_, red, green, blue] = colour.to_be_bytes();
        palette[usize::from(line.as_bytes()[0])] = [red, green, blue, 255];
    }
    blocks.map(|block| drawing(block, palette)).collect()
}

fn drawing(block: &'static str, palette: &Palette) -> Drawing {
    let lines = lines(block);
    let (name, ticks) = lines[0].split_once(' ').expect("a drawing starts with `: name ticks`");
    let rows = &lines[1..];
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows of {name} differ in length");
    let mut images = Vec::new();
    let mut left = 0;
    for width in rows[0].split(' ').map(str::len) {
        images.push(Bitmap::new(width, rows.len(), &|x, y| palette[usize::from(rows[y].as_bytes()[left + x])]));
        left += width + 1;
    }
    Drawing { name, ticks: ticks.parse().unwrap_or(1), images }
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty() && !line.starts_with("//")).collect()
}

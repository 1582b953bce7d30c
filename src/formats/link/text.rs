//! Words and rooms in a link. A link holds the whole room, so that editing the shipped one never breaks a link.

use macroquad::math::{IVec2, ivec2};

use super::coder::{Coder, Topic};

/// What a coder reads before it starts, so that the usual keys and words are cheap. Links depend on every byte.
const PRIMER: &str = include_str!("../../../assets/links/primer.txt");

pub fn prime(coder: &mut Coder) {
    room(coder, PRIMER);
}

/// One line, each byte guessed from those before it. It ends with a byte that UTF-8 never has.
pub fn words(coder: &mut Coder, text: &str) -> String {
    const END: u8 = 0xff;
    let mut bytes = Vec::new();
    let mut before = [0; 4];
    while coder.spend(1) {
        let byte = text.as_bytes().get(bytes.len()).copied().unwrap_or(END);
        let byte = coder.bits(Topic::Text, &before, byte.into(), 8) as u8;
        if byte == END {
            break;
        }
        bytes.push(byte);
        before.rotate_right(1);
        before[0] = byte.into();
    }
    String::from_utf8_lossy(&bytes).into()
}

/// The keys as words, and then the map.
pub fn room(coder: &mut Coder, text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let (keys, rows) = lines.split_at(lines.iter().take_while(|line| line.contains(':')).count());
    let mut text = String::new();
    for index in 0..coder.length(Topic::Length, &[], keys.len()) {
        text += &words(coder, keys.get(index).unwrap_or(&""));
        text.push('\n');
    }
    for row in map(coder, rows) {
        text += &String::from_utf8_lossy(&row);
        text.push('\n');
    }
    text
}

fn map(coder: &mut Coder, given: &[&str]) -> Vec<Vec<u8>> {
    let height = coder.length(Topic::Length, &[], given.len()) as i32;
    let mut rows: Vec<Vec<u8>> = Vec::new();
    for y in 0..height {
        let row = given.get(y as usize).unwrap_or(&"").as_bytes();
        let width = coder.length(Topic::RowLength, &[rows.last().map_or(0, Vec::len) as i32], row.len()) as i32;
        rows.push(Vec::new());
        for x in 0..width {
            let clues = tile_clues(&rows, ivec2(x, y), ivec2(width, height));
            let tile = coder.bits(Topic::Tile, &clues, row.get(x as usize).copied().unwrap_or(0).into(), 8);
            rows[y as usize].push(tile as u8);
        }
    }
    rows
}

/// Most rooms are nearly symmetrical, so a tile is guessed from its mirror image first, and then from its neighbours.
fn tile_clues(rows: &[Vec<u8>], IVec2 { x, y }: IVec2, size: IVec2) -> [i32; 4] {
    // 0 for one that is off the map or still to come.
    let tile = |x: i32, y: i32| {
        let tile = rows.get(y as usize).and_then(|row| row.get(x as usize));
        tile.map_or(0, |&tile| i32::from(tile))
    };
    // A mirror is trusted unless it was wrong about the tile to the left or the one above.
    let image_in = |mirror: &dyn Fn(i32, i32) -> i32| {
        let agrees = |x, y| mirror(x, y) == tile(x, y) || mirror(x, y) == 0;
        if agrees(x - 1, y) && agrees(x, y - 1) { mirror(x, y) } else { 0 }
    };
    let across = image_in(&|x, y| tile(size.x - 1 - x, y));
    let down = image_in(&|x, y| tile(x, size.y - 1 - y));
    let pair = |first: i32, second: i32| first << 8 | second;
    [
        if across != 0 { across } else { down },
        pair(tile(x - 1, y), tile(x, y - 1)),
        pair(tile(x + 1, y - 1), tile(x - 1, y - 1)),
        pair(tile(x - 2, y), tile(x, y - 2)),
    ]
}

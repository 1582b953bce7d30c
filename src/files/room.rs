//! Rooms as text: `key: value` lines, then the map. `docs/making.md` lists the keys and the tiles.

use macroquad::math::{Vec2, ivec2, vec2};

use super::{
    Fault,
    text::{excerpt, printable, quote},
};
use crate::sim::{
    TICKS_A_SECOND,
    bullet::Weapon,
    enemy::{Kind, MAX_ENEMIES},
    maths::Hash,
    room::{Goal, Room, Switch, TILE, Tile, Wave, centre_of},
};

pub const MAX_TILES: usize = 512;
/// The most switches, pads, signs or waves, each.
const MAX_FIXTURES: usize = 256;
/// With the other limits, it keeps a room's text small enough for any replay to carry.
const MAX_LINE: usize = 512;

pub fn read(name: &str, text: &str) -> Result<Room, Fault> {
    let mut room = Room {
        name: name.into(),
        title: excerpt(name),
        ghosts: 3,
        ghost_ticks: 600,
        tint: [255; 3],
        ..Room::default()
    };
    let (mut map, mut keys) = (Vec::new(), Vec::new());
    for (line, number) in text.lines().map(str::trim_end).zip(1..) {
        if line.is_empty() || line.trim_start().starts_with("//") {
            continue;
        }
        // Kept without comments or blank lines, so that a replay is the same however the file was laid out.
        room.text.extend([line, "\n"]);
        match line.split_once(':').filter(|_| map.is_empty()) {
            Some(_) if line.chars().count() > MAX_LINE => {
                return Err(Fault::on_line(number, format!("over the limit of {MAX_LINE} characters a line")));
            }
            Some((key, value)) => {
                let key = key.trim().to_ascii_lowercase();
                if keys.contains(&key) && key != "sign" && key != "wave" {
                    return Err(Fault::on_line(number, format!("{} is given twice", quote(&key))));
                }
                set(&mut room, &key, &printable(value.trim())).map_err(|cause| Fault::on_line(number, cause))?;
                keys.push(key);
            }
            None if map.len() == MAX_TILES || line.chars().count() > MAX_TILES => {
                return Err(Fault::on_line(
                    number,
                    format!("the map is over the limit of {MAX_TILES} x {MAX_TILES} tiles"),
                ));
            }
            None => map.push((line, number)),
        }
    }

    let width = map.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
    room.size = ivec2(width as i32, map.len() as i32);
    let mut layout = Hash::default();
    for (&(row, line), y) in map.iter().zip(0..) {
        if row.contains(": ") {
            return Err(Fault::on_line(
                line,
                format!("{} must come before the map, which starts on line {}", quote(row), map[0].1),
            ));
        }
        layout.text(row);
        layout.text("\n");
        for (letter, x) in row.chars().chain(std::iter::repeat(' ')).take(width).zip(0..) {
            let tile = place(&mut room, letter, centre_of(ivec2(x, y)));
            room.tiles.push(tile.map_err(|cause| Fault { line, column: x as usize + 1, cause })?);
        }
    }
    room.layout = layout.0;
    room.survey();

    let lack = match room.goal {
        _ if room.start == Vec2::ZERO => "the room has no start: put an @ on the map",
        _ if !room.waves.is_empty() && room.vents.is_empty() => "the room has waves but no vent: put a * on the map",
        Goal::Switches if room.switches.is_empty() => "the goal is switches, but the map has no plate or sensor",
        Goal::Endless if room.waves.is_empty() => "the goal is endless, but there is no wave",
        _ => return Ok(room),
    };
    Err(Fault::on_line(map.first().map_or(1, |row| row.1), lack))
}

/// Puts what a letter stands for into the room, and returns the tile under it.
fn place(room: &mut Room, letter: char, at: Vec2) -> Result<Tile, String> {
    let from = |first: char| letter as usize - first as usize;
    match letter {
        '#' | ' ' => return Ok(Tile::Wall),
        '~' => return Ok(Tile::Gap),
        ',' => return Ok(Tile::Inlay),
        'A'..='C' => return Ok(Tile::DOORS[from('A')]),
        '.' => {}
        '\t' => return Err("a tab in the map".into()),
        '@' if room.start != Vec2::ZERO => return Err("a second start (@)".into()),
        '@' => room.start = at,
        '>' if room.exit.is_some() => return Err("a second exit (>)".into()),
        '>' => room.exit = Some(at),
        '*' => room.vents.push(at),
        '1'..='3' => add(&mut room.switches, Switch { at, channel: from('1'), sensor: false }, "switches")?,
        '4'..='6' => add(&mut room.switches, Switch { at, channel: from('4'), sensor: true }, "switches")?,
        'X'..='Z' => add(&mut room.pads, (Weapon::ALL[from('X')], at), "weapon pads")?,
        _ => match Kind::ALL.into_iter().find(|kind| kind.behaviour().letter == letter) {
            None => return Err(format!("unknown tile {}", quote(letter.encode_utf8(&mut [0; 4])))),
            Some(_) if room.enemies.len() == MAX_ENEMIES => {
                return Err(format!("over the limit of {MAX_ENEMIES} enemies"));
            }
            Some(kind) => room.enemies.push((kind, at)),
        },
    }
    Ok(Tile::Floor)
}

fn add<T>(list: &mut Vec<T>, item: T, what: &str) -> Result<(), String> {
    list.push(item);
    if list.len() > MAX_FIXTURES { Err(format!("over the limit of {MAX_FIXTURES} {what}")) } else { Ok(()) }
}

fn set(room: &mut Room, key: &str, value: &str) -> Result<(), String> {
    let ticks = |word: &str, least: f64| {
        number(word, least, 3600.0).map(|seconds| (seconds * f64::from(TICKS_A_SECOND)).round() as u32)
    };
    let mut words = value.split_whitespace();
    let mut word = || words.next().unwrap_or("");
    match key {
        "title" => room.title = value.into(),
        "goal" => {
            let goals = [
                ("reach", Goal::Reach),
                ("clear", Goal::Clear),
                ("switches", Goal::Switches),
                ("endless", Goal::Endless),
            ];
            let goal = goals.iter().find(|goal| goal.0 == value);
            room.goal = goal.ok_or("the goal must be reach, clear, switches or endless")?.1;
        }
        "ghosts" => room.ghosts = whole(value, 1, 1000)? as usize,
        "ghost_seconds" => room.ghost_ticks = ticks(value, 0.1)?,
        "tutorial_seconds" => room.tutorial_ticks = ticks(value, 0.0)?,
        "wave_seconds" => room.wave_ticks = ticks(value, 0.0)?,
        "medals" => {
            let medals = [ticks(word(), 0.0)?, ticks(word(), 0.0)?, ticks(word(), 0.0)?];
            if !medals.is_sorted() || !word().is_empty() {
                return Err("medals are three times in seconds: gold, silver, bronze".into());
            }
            room.medals = Some(medals);
        }
        "tint" => {
            let colour = u32::from_str_radix(value, 16).ok().filter(|_| value.len() == 6 && !value.starts_with('+'));
            let [_, red, green, blue] = colour.ok_or("a tint is six hexadecimal digits, such as ffd0c0")?.to_be_bytes();
            room.tint = [red, green, blue];
        }
        "sign" => {
            let mut along = || number(word(), 0.0, MAX_TILES as f64).map(|tiles| (tiles as f32 + 0.5) * TILE);
            let at = vec2(along()?, along()?);
            add(&mut room.signs, (at, words.collect::<Vec<_>>().join(" ")), "signs")?;
        }
        "wave" => add(&mut room.waves, wave(value)?, "waves")?,
        _ => return Err(format!("unknown key {}", quote(key))),
    }
    Ok(())
}

/// Such as `12 mite, 2 charger`.
fn wave(value: &str) -> Result<Wave, String> {
    let mut wave = Wave::default();
    for part in value.split(',') {
        let (count, name) =
            part.trim().split_once(char::is_whitespace).ok_or("a wave is written like this: 12 mite, 2 charger")?;
        let kind = Kind::named(name.trim()).ok_or_else(|| format!("unknown enemy {}", quote(name.trim())))?;
        wave[kind as usize] += whole(count, 1, MAX_ENEMIES as u32)?;
        if wave.iter().sum::<u32>() as usize > MAX_ENEMIES {
            return Err(format!("over the limit of {MAX_ENEMIES} enemies"));
        }
    }
    Ok(wave)
}

fn number(word: &str, min: f64, max: f64) -> Result<f64, String> {
    let number = word.parse().ok().filter(|number| (min..=max).contains(number));
    number.ok_or_else(|| format!("expected a number from {min} to {max}, found {}", quote(word)))
}

fn whole(word: &str, min: u32, max: u32) -> Result<u32, String> {
    let number = number(word, min.into(), max.into())?;
    if number.fract() == 0.0 {
        Ok(number as u32)
    } else {
        Err(format!("expected a whole number, found {}", quote(word)))
    }
}

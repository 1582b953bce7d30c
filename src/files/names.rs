//! Names for new files. Each is made once, by one copy of the game, so no copy overwrites another's.

use crate::platform;

pub const GHOST: &str = ".ghost.json";
pub const REPLAY: &str = ".replay.json";
pub const PROGRESS: &str = ".progress.json";
pub const SETTINGS: &str = ".settings.json";

/// The last runs; each room's best; and those that are kept for good.
pub const RECENT: &str = "replays/";
pub const BEST: &str = "replays/best/";
pub const KEPT: &str = "replays/kept/";

/// Milliseconds since 1970, and never the same twice.
pub fn millis() -> u64 {
    thread_local!(static LAST: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    LAST.set((LAST.get() + 1).max((macroquad::miniquad::date::now() * 1000.0) as u64));
    LAST.get()
}

/// Such as `replays/20261225-091213-456a1b2c-lab.replay.json`, in UTC. Names sort by time.
pub fn fresh(folder: &str, label: &str, ending: &str) -> String {
    let dash = if label.is_empty() { "" } else { "-" };
    format!("{folder}{}{:05x}{dash}{}{ending}", stamp(millis()), platform::unique() & 0xfffff, slug(label))
}

/// A label may come from a file, so only letters and digits get into a name.
pub fn slug(label: &str) -> String {
    label
        .chars()
        .take(32)
        .map(|letter| if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' })
        .collect()
}

pub fn stamp(millis: u64) -> String {
    let (mut days, seconds) = (millis / 86_400_000, millis / 1000 % 86_400);
    let (mut year, mut month) = (1970_u64, 1);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
        if days < length {
            break;
        }
        (days, year, month) = (days - length, year + u64::from(month == 12), month % 12 + 1);
    }
    let time = seconds / 3600 * 10_000 + seconds / 60 % 60 * 100 + seconds % 60;
    format!("{year}{month:02}{:02}-{time:06}-{:03}", days + 1, millis % 1000)
}

/// A name without its folder.
pub fn base(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// A name without its folder or its endings.
pub fn stem(name: &str) -> &str {
    base(name).split('.').next().unwrap_or("")
}

/// What the room in a file is called: the file's name without its last ending.
pub fn room(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.rsplit_once('.').map(|parts| parts.0).filter(|stem| !stem.is_empty()).unwrap_or(file)
}

/// The time and the label in a name that `fresh` made. Any other file was put there by the player.
pub fn parts(name: &str) -> Option<(String, &str)> {
    let (stamp, label) = stem(name).split_at_checked(24)?;
    let is_ours = stamp
        .bytes()
        .enumerate()
        .all(|(n, byte)| if n == 8 || n == 15 { byte == b'-' } else { byte.is_ascii_hexdigit() });
    let time = || format!("{}-{} {}:{}:{}", &stamp[4..6], &stamp[6..8], &stamp[9..11], &stamp[11..13], &stamp[13..15]);
    is_ours.then(|| (time(), label.trim_start_matches('-')))
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stamps_are_in_utc() {
        assert_eq!(stamp(0), "19700101-000000-000");
        assert_eq!(stamp(951_868_799_999), "20000229-235959-999");
        assert_eq!(stamp(1_735_689_599_007), "20241231-235959-007");
        assert_eq!(stamp(4_107_542_400_000), "21000301-000000-000");
    }

    #[test]
    fn a_label_never_becomes_a_path() {
        assert_eq!(slug("../C:\\Fantôme 2.x\n"), "___c__fant_me_2_x_");
        assert_eq!(slug(&"é".repeat(99)).len(), 32);
    }

    #[test]
    fn only_our_own_names_have_parts() {
        let name = "replays/best/20261225-091213-456a1b2c-lab.replay.json";
        assert_eq!(parts(name), Some(("12-25 09:12:13".into(), "lab")));
        assert_eq!(parts(&fresh(KEPT, "My room", REPLAY)).unwrap().1, "my_room");
        for name in ["", "lab.ghost.json", "a-long-name-that-a-friend-gave-it.json", "20261225-091213-456a1b2é.json"] {
            assert_eq!(parts(name), None, "{name}");
        }
    }

    #[test]
    fn names_sort_in_the_order_of_their_making() {
        assert!((0..100).map(|_| fresh("", "lab", GHOST)).is_sorted_by(|earlier, later| earlier < later));
    }
}

//! Releases 0.1 and 0.2 stored a best's time and not its medal. These are their medal times, so that the medal stays.

use crate::sim::{TICKS_A_SECOND, medal::Medal};

/// Seconds for gold, silver and bronze.
type Times = &'static [(&'static str, [u32; 3])];

const RELEASE_0_1: Times = &[
    ("hold", [25, 38, 77]),
    ("crossfire", [30, 46, 88]),
    ("decoy", [39, 60, 110]),
    ("relay", [42, 64, 116]),
    ("chord", [30, 45, 88]),
    ("siege", [63, 97, 165]),
    ("mirror", [45, 68, 122]),
    ("warden", [72, 111, 186]),
];
const RELEASE_0_2: Times = &[
    ("hold", [25, 38, 77]),
    ("ring", [42, 65, 117]),
    ("crossfire", [42, 65, 117]),
    ("decoy", [57, 88, 151]),
    ("relay", [39, 60, 110]),
    ("shade", [50, 76, 134]),
    ("chord", [56, 85, 148]),
    ("siege", [87, 134, 220]),
    ("weave", [59, 90, 155]),
    ("mirror", [35, 54, 101]),
    ("hive", [68, 105, 177]),
    ("warden", [97, 149, 244]),
];

/// `None` for a room that those releases did not ship. Only the bests of 0.1 have no edition.
pub fn old_medal(room: &str, edition: u64, ticks: u32) -> Option<Medal> {
    let times = if edition == 0 { RELEASE_0_1 } else { RELEASE_0_2 };
    let (_, seconds) = times.iter().find(|(name, _)| *name == room)?;
    Some(Medal::for_time(ticks, Some(seconds.map(|limit| limit * TICKS_A_SECOND))))
}

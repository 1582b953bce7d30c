//! What a time earns.

use crate::sim::{TICKS_A_SECOND, room::Room};

/// Times are shown in tenths of a second.
const TICKS_A_TENTH: u32 = TICKS_A_SECOND / 10;

/// The numbers are the images of the `medal` sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medal {
    #[default]
    None = 0,
    Bronze = 1,
    Silver = 2,
    Gold = 3,
}

impl Medal {
    /// In the order of `Room::medals`.
    pub const BEST_FIRST: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    /// Times are compared as they are shown, so 25.0 is never too slow for a medal at 25.0.
    pub fn of(room: &Room, ticks: u32) -> Medal {
        for (medal, limit) in Medal::BEST_FIRST.into_iter().zip(room.medals.into_iter().flatten()) {
            if as_shown(ticks) <= as_shown(limit) {
                return medal;
            }
        }
        Medal::None
    }

    pub fn name(self) -> &'static str {
        match self {
            Medal::None => "No medal",
            Medal::Bronze => "Bronze",
            Medal::Silver => "Silver",
            Medal::Gold => "Gold",
        }
    }
}

/// A time without the ticks that are too fine to show.
pub fn as_shown(ticks: u32) -> u32 {
    ticks - ticks % TICKS_A_TENTH
}

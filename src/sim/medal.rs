//! What a time earns.

use super::TICKS_A_SECOND;

/// Times are shown in tenths of a second.
const TICKS_A_TENTH: u32 = TICKS_A_SECOND / 10;

/// The numbers are the images of the `medal` sprite, and progress files store them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    #[default]
    None = 0,
    Bronze = 1,
    Silver = 2,
    Gold = 3,
}

impl Medal {
    pub const ALL: [Medal; 4] = [Medal::None, Medal::Bronze, Medal::Silver, Medal::Gold];
    /// In the order of `Room::medals`.
    pub const BEST_FIRST: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    /// The medal that a time is fast enough for. Whether a run really gets it is decided in `judge`.
    ///
    /// Times are compared as they are shown, so 25.0 is never too slow for a medal at 25.0.
    pub fn for_time(ticks: u32, limits: Option<[u32; 3]>) -> Medal {
        let Some(limits) = limits else { return Medal::None };
        for (medal, limit) in Medal::BEST_FIRST.into_iter().zip(limits) {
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

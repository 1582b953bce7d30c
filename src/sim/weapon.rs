//! The player's weapons. Their numbers are in `assets/tuning.ron`, under the same names. `docs/making.md` says how to
//! add one.

use super::kind::named_enum;

// Ghosts and checksums hold their places in this list, so a new weapon goes at the end. The letter is its pad's.
named_enum! { Weapon:
    Blaster: "blaster" 'X',
    Scatter: "scatter" 'Y',
    Rail: "rail" 'Z',
}

/// The player starts with it.
impl Default for Weapon {
    fn default() -> Weapon {
        Weapon::ALL[0]
    }
}

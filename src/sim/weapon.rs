//! The player's weapons. Their numbers are in `assets/tuning.ron`, under the same names.

/// Files store these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    #[default]
    Blaster = 0,
    Scatter = 1,
    Rail = 2,
}

impl Weapon {
    pub const ALL: [Weapon; 3] = [Weapon::Blaster, Weapon::Scatter, Weapon::Rail];

    pub fn name(self) -> &'static str {
        match self {
            Weapon::Blaster => "blaster",
            Weapon::Scatter => "scatter",
            Weapon::Rail => "rail",
        }
    }
}

//! The kinds of enemy, by name. What each one does is in `enemy/tables.rs`.

/// The most enemies on a map, in a wave, or alive at once.
pub const MAX_ENEMIES: usize = 200_000;

/// Writes the enum and its lists from one list, so that they cannot fall out of step.
macro_rules! kinds {
    ($($kind:ident: $name:literal $letter:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: [Kind; [$($name),*].len()] = [$(Kind::$kind),*];

            /// In tuning, in the atlas and in a room's waves.
            pub fn name(self) -> &'static str {
                match self { $(Kind::$kind => $name),* }
            }

            /// On a room's map.
            pub fn letter(self) -> char {
                match self { $(Kind::$kind => $letter),* }
            }
        }
    };
}

// Checksums hold their places, so a new kind goes at the end.
kinds! {
    Slasher: "slasher" 's',
    Gunner: "gunner" 'g',
    Charger: "charger" 'c',
    Bearer: "bearer" 'b',
    Hunter: "hunter" 'h',
    Rival: "rival" 'r',
    Mite: "mite" 'm',
    Warden: "warden" 'w',
    Husk: "husk" 'k',
    Nest: "nest" 'n',
    Sentry: "sentry" 'y',
}

impl Kind {
    /// What nests and the warden call up.
    pub const SUMMONED: Kind = Kind::Mite;

    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}

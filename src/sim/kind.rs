//! The kinds of enemy, by name. What each one does is in `enemy/tables.rs`.

/// The most enemies on a map, in a wave, or alive at once.
pub const MAX_ENEMIES: usize = 200_000;

/// Writes an enum and its lists from one list, so that they always agree. Each line is `Variant: "name" 'letter',`.
macro_rules! named_enum {
    ($enum:ident: $($variant:ident: $name:literal $letter:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $enum { $($variant),* }

        impl $enum {
            pub const ALL: [$enum; [$($name),*].len()] = [$($enum::$variant),*];

            /// In the tuning and in other files.
            pub fn name(self) -> &'static str {
                match self { $($enum::$variant => $name),* }
            }

            /// On a room's map.
            pub fn letter(self) -> char {
                match self { $($enum::$variant => $letter),* }
            }
        }
    };
}
pub(super) use named_enum;

// Checksums hold their places, so a new kind goes at the end.
named_enum! { Kind:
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

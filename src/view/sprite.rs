//! The names of the drawings in `assets/atlas/`. An enemy's drawings are found by its kind and state instead.

/// Writes an enum and its names from one list, so that they always match.
macro_rules! sprites {
    ($type:ident: $($sprite:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($sprite),* }

        impl $type {
            /// Each one's name in the sheets, in the order of the enum.
            pub const NAMES: &[&str] = &[$($name),*];
        }
    };
}

sprites! {
    Sprite:

    // fixtures.txt
    Door = "door",
    Plate = "plate",
    Sensor = "sensor",
    Vent = "vent",
    Pad = "pad",
    ExitShut = "exit_shut",
    ExitOpen = "exit_open",
    Glyph = "glyph",
    Coil = "coil",
    Damper = "damper",
    Emitter = "emitter",
    Lens = "lens",

    // player.txt
    PlayerIdle = "player_idle",
    PlayerRun = "player_run",
    PlayerDash = "player_dash",
    PlayerHurt = "player_hurt",
    PlayerDead = "player_dead",
    GunBlaster = "gun_blaster",
    GunScatter = "gun_scatter",
    GunRail = "gun_rail",

    // enemies.txt
    Shield = "shield",

    // effects.txt
    BulletPlayer = "bullet_player",
    BulletGhost = "bullet_ghost",
    BulletEnemy = "bullet_enemy",
    BulletRail = "bullet_rail",
    Muzzle = "muzzle",
    Slash = "slash",
    Spark = "spark",
    Puff = "puff",
    Burst = "burst",
    Scorch = "scorch",
    Shadow = "shadow",
    Daze = "daze",

    // ui.txt
    Crosshair = "crosshair",
    Heart = "heart",
    Medal = "medal",
    Lock = "lock",
    Arrow = "arrow",
    GhostIcon = "ghost_icon",
    Logo = "logo",
    Icon = "icon",
    Dot = "dot",

    // font.txt
    Font = "font",
    Accent = "accent",
}

// What each act draws in its own way.
sprites! {
    Terrain:

    // courtyard.txt, waterworks.txt and tower.txt
    Floor = "floor",
    WallTop = "wall_top",
    FloorProp = "floor_prop",
    FaceProp = "face_prop",
    TopProp = "top_prop",

    // masonry.txt
    Inlay = "inlay",
    WallFace = "wall_face",
    Gap = "gap",
    GapEdge = "gap_edge",
    Rim = "rim",
    Light = "light",
}

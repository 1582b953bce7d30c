//! What the scripted player sets out to do in each room. Places are in tiles, times in seconds.

use Step::*;

/// It dodges throughout, and shoots what it can unless the step says otherwise. After the last step it makes for the
/// exit, or stays put while that is shut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Go(f32, f32),
    /// Goes there, firing all the way at an angle: degrees clockwise from east.
    Rake(f32, f32, f32),
    Wait(f32),
    /// Neither dodges nor shoots.
    Stand(f32),
    /// Fires at a place for a time.
    Shoot(f32, f32, f32),
    /// Stands until a bullet is about to land.
    Brace,
    Dash(i8, i8),
    Record,
    Stop,
    /// Hunts until there have been this many kills, with a decoy for any shield.
    Kill(u32),
    /// Hunts until the goal is met.
    Fight,
    /// `Fight`, but with no decoys, which would bench the ghosts that it has.
    Duel,
    /// `Fight`, recording one ghost after another.
    Muster,
}

/// The rooms that teach a move open slowly, because the tutorial ghost shows those seconds.
#[rustfmt::skip]
pub fn plan(room: &str) -> &'static [Step] {
    match room {
        "hold" => &[
            Stand(0.6), Go(5., 8.), Kill(2), Go(11., 8.), Stand(1.0), Record, Stand(2.2), Stop, Stand(1.0),
            Go(23., 8.), Go(26., 4.), Record, Wait(1.5), Stop, Go(26., 12.), Record, Wait(1.5), Stop,
        ],
        "crossfire" => &[
            Stand(0.6), Go(8., 11.), Brace, Dash(1, -1), Stand(0.5), Record, Shoot(15., 5., 1.2), Stop, Wait(1.0),
            Kill(1), Go(22., 11.), Record, Kill(3), Stop, Kill(5), Go(38., 11.), Fight,
        ],
        "decoy" => &[
            Stand(0.8), Go(7., 9.), Stand(0.4), Record, Stand(1.0), Stop, Go(8., 5.), Go(14., 5.), Kill(1), Fight,
        ],
        "relay" => &[
            Stand(0.6), Go(10., 14.), Stand(0.4), Record, Stand(1.0), Go(15., 14.), Stand(1.0), Go(20., 14.), Stand(1.0),
            Stop, Go(3., 8.), Kill(1), Go(15., 6.), Kill(2), Go(28., 6.), Fight,
        ],
        "chord" => &[
            Stand(0.6), Go(2., 17.), Stand(0.3), Record, Shoot(5., 17., 1.5), Stop, Stand(0.4),
            Go(20., 3.), Record, Shoot(20., 6., 1.0), Stop, Go(38., 17.), Shoot(35., 17., 1.0),
        ],
        // The title screen shows this run. The east lane gets the scatter, so that its crowd comes into view.
        "siege" => &[
            Go(20., 20.),
            Go(22., 16.), Record, Rake(23., 15., 0.), Rake(23., 13., 0.), Rake(22., 12., 0.), Rake(22., 15., 0.), Stop,
            Go(18., 14.),
            Go(15., 14.), Record, Rake(15., 16., 180.), Rake(13., 14., 180.), Rake(15., 12., 180.), Stop,
            Go(17., 11.), Record, Rake(16., 11., -90.), Rake(18., 12., -90.), Rake(20., 11., -90.), Stop,
            Go(22., 14.), Fight,
        ],
        "mirror" => &[Record, Kill(1), Stop, Record, Kill(3), Stop, Fight],
        "warden" => &[
            Go(15., 18.), Go(7., 12.), Record, Wait(0.6), Stop, Go(23., 12.), Record, Wait(0.6), Stop, Duel,
        ],
        "swarm" => &[Go(37., 20.), Go(30., 20.), Muster],
        "lab" => &[
            Go(17., 13.), Record, Go(20., 12.), Go(24., 12.), Go(26., 14.), Stand(0.4), Go(25., 16.), Dash(-1, 0),
            Go(18., 16.), Go(16., 14.), Stand(0.5), Dash(1, -1), Go(17., 13.), Stand(0.5), Stop,
        ],
        _ => &[Fight],
    }
}

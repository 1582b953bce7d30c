//! The player's preferences. None of them reaches the world.

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Each from 0 (none) to 1.
    pub volume: f32,
    pub music: f32,
    pub shake: f32,
    pub lean: f32,
    pub flashes: f32,
    pub fullscreen: bool,
    /// The name of each rebound action, with the name of its key.
    pub keys: Vec<(String, String)>,
}

impl Settings {
    pub fn new(reduced_motion: bool) -> Settings {
        let motion = if reduced_motion { 0.0 } else { 1.0 };
        Settings {
            volume: 0.7,
            music: 0.5,
            shake: motion,
            lean: motion,
            flashes: motion,
            fullscreen: false,
            keys: Vec::new(),
        }
    }
}

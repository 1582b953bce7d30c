//! The longest that a frame spends on sound, while the effects load and each act's tune takes over.
//! `cargo bench --bench sound` opens a window, and needs a sound device.

use ghostloop::{platform, sound::Mixer};
use macroquad::prelude::*;

/// Enough for all the effects and a tune to load.
const FRAMES_AN_ACT: u32 = 400;

fn main() {
    platform::open_window(Conf::default().into(), async {
        let mut mixer = Mixer::default();
        for act in 0..3 {
            mixer.play_act(act);
            let mut worst_ms: f64 = 0.0;
            for _ in 0..FRAMES_AN_ACT {
                let began = platform::now();
                mixer.update(1.0, 1.0);
                worst_ms = worst_ms.max((platform::now() - began) * 1000.0);
                // A window without vsync would not leave the old tune time to fade.
                std::thread::sleep(std::time::Duration::from_millis(10));
                next_frame().await;
            }
            assert!(platform::has_sound(), "there is no sound device");
            println!("act {}: at worst {worst_ms:.1} ms in a frame", act + 1);
        }
    });
}

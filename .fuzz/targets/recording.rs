#![no_main]

use std::rc::Rc;

use ghostloop::{
    formats::{self, Recording},
    run::Playback,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(recording) = ghostloop_fuzz::accepted(formats::read_recording(bytes)) else { return };
    let text = match &recording {
        Recording::Ghost(ghost) => formats::ghost::write(ghost),
        Recording::Replay(replay) => {
            let mut playback = Playback::new(Rc::new(replay.clone()));
            while playback.world.tick < 20 && playback.step() {}
            formats::replay::write(replay)
        }
    };
    assert_eq!(formats::read_recording(text.as_bytes()), Ok(recording));
});

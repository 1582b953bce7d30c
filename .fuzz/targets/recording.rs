#![no_main]

use std::rc::Rc;

use ghostloop::{
    files::{self, Recording},
    replay::Playback,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(recording) = ghostloop_fuzz::accepted(files::read_recording(bytes)) else { return };
    let text = match &recording {
        Recording::Ghost(ghost) => files::ghost::write(ghost),
        Recording::Replay(replay) => {
            let mut playback = Playback::new(Rc::new(replay.clone()));
            while playback.world.tick < 20 && playback.step() {}
            files::replay::write(replay)
        }
    };
    assert_eq!(files::read_recording(text.as_bytes()), Ok(recording));
});

#![no_main]

use ghostloop::{files, sim::Start};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(room) = ghostloop_fuzz::accepted(files::read_room("fuzz", bytes)) else { return };
    ghostloop_fuzz::play(Start { room: room.into(), tuning: files::tuning::shipped(), ..Start::default() });
});

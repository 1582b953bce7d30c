#![no_main]

use ghostloop::{formats, sim::Start};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(room) = ghostloop_fuzz::accepted(formats::read_room("fuzz", bytes)) else { return };
    ghostloop_fuzz::play(Start { room: room.into(), tuning: formats::tuning::shipped(), ..Start::default() });
});

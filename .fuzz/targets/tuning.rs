#![no_main]

use ghostloop::{formats, sim::Start};

/// Every kind of enemy, close to the player.
const ROOM: &str = "wave: 2 mite\n....@X.*\nsmgchbrw";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(tuning) = ghostloop_fuzz::accepted(formats::read_tuning(bytes)) else { return };
    assert_eq!(formats::read_tuning(formats::tuning::write(&tuning).as_bytes()).as_ref(), Ok(&tuning));
    let room = formats::room::read("fuzz", ROOM).unwrap();
    ghostloop_fuzz::play(Start { room: room.into(), tuning: tuning.into(), ..Start::default() });
});

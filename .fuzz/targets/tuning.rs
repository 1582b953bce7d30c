#![no_main]

use ghostloop::{files, sim::Start};

/// Every kind of enemy, close to the player.
const ROOM: &str = "wave: 2 mite\n....@X.*\nsmgchbrw";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(tuning) = ghostloop_fuzz::accepted(files::read_tuning(bytes)) else { return };
    assert_eq!(files::read_tuning(files::tuning::write(&tuning).as_bytes()).as_ref(), Ok(&tuning));
    let room = files::room::read("fuzz", ROOM).unwrap();
    ghostloop_fuzz::play(Start { room: room.into(), tuning: tuning.into(), ..Start::default() });
});

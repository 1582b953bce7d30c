//! What every target asks of a reader.

use ghostloop::{
    formats::{self, Fault, text::printable},
    run::Run,
    sim::{Start, input::Input},
};

/// A refusal must be one short, harmless line.
pub fn accepted<T>(result: Result<T, Fault>) -> Option<T> {
    if let Err(fault) = &result {
        assert!(fault.line > 0 && fault.cause == printable(&fault.cause) && fault.cause.len() < 600, "{fault:?}");
    }
    result.ok()
}

/// Whatever a file starts must play, and save as a replay that reads back.
pub fn play(start: Start) {
    let mut run = Run::new(start);
    for tick in 0..12 {
        run.tick(
            Input { walk: [1, -1], aim: [40, 3], fire: true, dash: tick == 5, record: tick % 4 == 0, undo: tick == 10 },
            &[],
        );
        assert!(run.world.player.at.is_finite() && run.world.enemies.iter().all(|enemy| enemy.at.is_finite()));
    }
    let replay = run.replay();
    assert_eq!(formats::read_replay(formats::replay::write(&replay).as_bytes()), Ok(replay));
}

//! Files that players may hold. Every later release must open and verify them, so they are never rewritten: a failure
//! here is fixed in `src/formats/compat/mod.rs`, or by a migration.
//!
//! The game wrote `v1/folder` and `v1/tuning.ron` under scripted keys, and `v1/campaign` and the replays in `v2`
//! under its scripted player.

mod links;

use std::{fs, rc::Rc};

use ghostloop::{
    formats::{self, settings::Settings},
    platform,
    play::Game,
    run::verify,
    save::Collection,
    sim::{Outcome, kind::Kind, medal::Medal, room::Goal, weapon::Weapon},
};
use macroquad::math::{ivec2, vec2};

#[test]
fn every_replay_verifies() {
    assert_eq!(["v1", "v2", "v3"].map(verify_all), [(13, 10), (6, 6), (2, 2)]);
}

/// How many replays a release froze, and how many of them are wins.
fn verify_all(release: &str) -> (usize, usize) {
    let mut paths = platform::files_under(&format!("tests/frozen/{release}")).unwrap().names;
    paths.retain(|path| path.ends_with(".replay.json"));
    let mut wins = 0;
    for path in &paths {
        let verdict = verify(Rc::new(formats::read_replay(&fs::read(path).unwrap()).unwrap()), |_| {});
        assert!(verdict.is_ok(), "{path}: {verdict:?}");
        wins += usize::from(verdict.outcome == Outcome::Won);
    }
    (paths.len(), wins)
}

#[test]
fn a_players_folder_opens_whole() {
    let store = platform::open_store(Some("tests/frozen/v1/folder"), formats::MAX_BYTES);
    let mut game = Game::new(Collection::open(Rc::new(store), platform::unix_millis, Settings::new(false)));
    let collection = &mut game.collection;
    let hold = game.campaign.cards(collection).remove(0);
    assert_eq!((hold.is_earlier, hold.medal), (true, Medal::Gold));
    let best = hold.best.unwrap();
    assert_eq!(collection.read(&best.replay, formats::read_replay).map(|run| run.ticks), Ok(961));
    assert_eq!(collection.poll(), [""; 0]);
    assert_eq!(collection.runs().names().len(), 4);
    assert_eq!(best.ticks, 961);
    let settings = collection.settings();
    assert_eq!((settings.volume, &settings.keys[..]), (0.5, &[("dash".into(), "E".into())][..]));

    let mut ghosts = collection.ghosts();
    let names: Vec<String> = ghosts.all().keys().cloned().collect();
    // The second and the last were cut short, and have no seat. The other eight have.
    let benched: Vec<u8> = names.iter().map(|name| ghosts.is_benched(name).into()).collect();
    assert_eq!(benched, [0, 1, 0, 0, 0, 1, 1, 1, 0, 1]);
    let lengths: Vec<usize> = ghosts.all().values().map(|ghost| ghost.length).collect();
    assert_eq!(lengths, [84, 145, 51, 35, 35, 90, 90, 90, 90, 15]);
    let (first, cut_short) = (ghosts.get(&names[0]).unwrap(), ghosts.get(&names[1]).unwrap());
    assert_eq!((first.room.as_str(), first.anchor, first.unfinished, cut_short.unfinished), ("lab", 208, false, true));
    let frames = &ghosts.take(&names[0]).unwrap().frames;
    assert_eq!((frames[0].at, frames[0].aim, frames[83].at), (vec2(688.0, 464.0), [181, -42], vec2(833.0, 388.0)));
    assert_eq!(frames.iter().filter(|frame| frame.shot && frame.weapon == Weapon::Blaster).count(), 8);
}

#[test]
fn a_room_and_a_tuning_open() {
    let room = formats::read_room("pit", include_bytes!("v1/pit.room")).unwrap();
    assert_eq!(
        (room.size, room.goal, room.ghost_ticks, room.medals),
        (ivec2(16, 7), Goal::Endless, 90, Some([600, 1200, 1800]))
    );
    assert_eq!([room.switches.len(), room.pads.len(), room.vents.len(), room.signs.len()], [2, 3, 4, 1]);
    assert_eq!(room.waves[0][Kind::Mite as usize], 12);

    let tuning = formats::read_tuning(include_bytes!("v1/tuning.ron")).unwrap();
    assert_eq!((tuning.stats(Kind::Slasher).speed, tuning.stats(Kind::Warden).health), (3.8, 600));
    let tuning = formats::read_tuning(include_bytes!("v2/tuning.ron")).unwrap();
    assert_eq!((tuning.loops.snap, tuning.loops.damage, tuning.ghost.fee_ticks), (22.0, 12, 300));
}

//! Exporting a collection, importing files, and what the list of recordings says of them.

use std::{collections::BTreeSet, sync::Arc};

use ghostloop::{
    formats::{
        self,
        export::{self, Packed},
    },
    game::{bests::Contest, carry::Merged, import::Arrival, medal::Medal, summary::Summary},
};

use crate::{scene::*, squad::ghost_file};

/// Has a room, a squad of two and one on the bench, a best that took `dawdle` more than it had to, and a lost run.
fn collector(dawdle: u32) -> Player {
    let mut player = Player::new();
    player.game.collection.import("hall.room", timed_hall().text.as_bytes()).unwrap();
    player.game.enter(timed_hall());
    player.win_after(dawdle);
    player.game.restart();
    player.record_each([30, 31, 32].map(|frames| frames + dawdle));
    player.relaunch()
}

fn export(player: &mut Player) -> Vec<u8> {
    player.game.collection.export().unwrap().into()
}

fn merge(player: &mut Player, file: &[u8]) -> Merged {
    let merged = player.game.collection.merge(file).unwrap();
    player.settle();
    merged
}

/// The texts of the ghosts, replays and rooms.
fn recordings(player: &Player) -> BTreeSet<Vec<u8>> {
    [".ghost.", ".replay.", ".room"]
        .iter()
        .flat_map(|kind| player.disk.names(kind))
        .map(|it| player.disk.get(&it))
        .collect()
}

fn summary(player: &mut Player, name: &str) -> Summary {
    let mut summary = Summary::of(&mut player.game.collection, name);
    while summary.work() {}
    summary
}

#[test]
fn everything_arrives_in_an_empty_collection_and_a_second_import_adds_nothing() {
    let mut from = collector(10);
    from.game.collection.settings.volume = 0.2;
    let file = export(&mut from);
    let mut to = Player::new();
    assert_eq!(merge(&mut to, &file), Merged { ghosts: 3, replays: 2, rooms: 1, bests: 1, settings: 1 });

    let mut to = to.relaunch();
    assert_eq!(recordings(&to), recordings(&from));
    let room = to.game.collection.own_room(&to.game.collection.own_rooms()[0]).unwrap();
    to.game.enter(Arc::new(room));
    assert_eq!((to.squad(), to.game.collection.settings.volume), (vec![41, 42], 0.2));
    assert!(to.live().guide.is_some() && to.live().old_best.is_some());

    for player in [&mut to, &mut from] {
        player.game.save();
        player.settle();
        let before = player.disk.0.borrow().files.clone();
        assert_eq!(merge(player, &file), Merged::default());
        assert!(player.disk.0.borrow().files == before);
    }
}

#[test]
fn the_better_best_wins_and_nothing_is_pushed_out() {
    for (mine, theirs) in [(10, 20), (20, 10)] {
        let mut other = collector(theirs);
        let mut player = collector(mine);
        for ticks in 200..220 {
            for (player, extra) in [(&mut player, 0), (&mut other, 100)] {
                player.game.enter(corridor("other", ""));
                player.hold(STAND, ticks + extra);
                player.game.leave();
                player.settle();
            }
        }
        let both: BTreeSet<_> = recordings(&player).union(&recordings(&other)).cloned().collect();
        merge(&mut player, &export(&mut other));

        let mut player = player.relaunch();
        assert!(recordings(&player) == both);
        player.game.enter(timed_hall());
        assert_eq!(player.squad(), [31 + mine as usize, 32 + mine as usize], "the squad here stays as it was");
        let fastest = Player::in_room(timed_hall()).win_after(10);
        assert_eq!(player.game.collection.best_run(&Contest::of(&timed_hall())).unwrap().ticks, fastest);
    }
}

#[test]
fn an_export_brings_back_the_deleted_run_of_a_best() {
    let mut player = collector(10);
    let file = export(&mut player);
    let stale_progress = player.disk.get(&player.disk.names(".progress.")[0]);
    let contest = Contest::of(&timed_hall());
    let run = player.game.collection.best_run(&contest).unwrap();
    player.game.delete(&player.game.collection.best(&contest).unwrap().replay.clone());
    assert!(player.game.collection.best_run(&contest).is_none());

    assert_eq!(merge(&mut player, &file), Merged { replays: 1, ..Merged::default() });
    assert_eq!(merge(&mut player, &file), Merged::default());
    assert_eq!(player.game.collection.best_run(&contest).as_ref(), Some(&run));
    player.disk.0.borrow_mut().files.insert("0.progress.json".into(), stale_progress);
    assert_eq!(player.relaunch().game.collection.best_run(&contest), Some(run));
}

#[test]
fn imported_settings_fill_in_only_those_left_at_their_default() {
    let keys = |pairs: &[(&str, &str)]| pairs.iter().map(|&(action, key)| (action.into(), key.into())).collect();
    let mut other = Player::new();
    other.game.collection.settings.volume = 0.1;
    other.game.collection.settings.music = 0.1;
    other.game.collection.settings.keys = keys(&[("dash", "E"), ("undo", "K"), ("replay", "L")]);
    let mut player = Player::new();
    player.game.collection.settings.volume = 0.9;
    player.game.collection.settings.keys = keys(&[("dash", "K")]);
    merge(&mut player, &export(&mut other));

    let settings = player.relaunch().game.collection.settings;
    assert_eq!((settings.volume, settings.music), (0.9, 0.1));
    assert_eq!(settings.keys, keys(&[("dash", "K"), ("replay", "L")]));
}

#[test]
fn a_damaged_export_changes_nothing_and_names_the_cause() {
    let text = String::from_utf8(export(&mut collector(10))).unwrap();
    let mut packed = export::read(text.as_bytes()).unwrap();
    packed.push(Packed { name: "last.ghost.json".into(), text: "{".into() });
    let damaged = [
        (text[..text.len() / 2].to_string(), "the file is cut off"),
        (text.replacen("[48,48,", "[49,48,", 1), "this export is damaged"),
        (text.replacen("\"version\":1", "\"version\":2", 1), "version 2 is newer"),
        (export::write(packed).unwrap(), "in \"last.ghost.json\", line 1"),
    ];
    for (file, wanted) in damaged {
        let mut player = Player::new();
        let cause = player.game.collection.import("mine.json", file.as_bytes()).err().unwrap();
        assert!(cause.contains(wanted), "{cause}");
        player.settle();
        assert!(player.disk.names("").is_empty() && player.game.collection.ghosts.is_empty());
    }
}

#[test]
fn an_export_is_known_with_its_keys_in_another_order() {
    let text = String::from_utf8(export(&mut collector(10))).unwrap();
    let format = "\"format\":\"ghostloop-export\"";
    let sorted = format!("{},{format}}}", text.replacen(&format!("{format},"), "", 1).trim_end().trim_end_matches('}'));
    assert!(Player::new().game.collection.import("x", sorted.as_bytes()).unwrap().is_new);
}

#[test]
fn an_export_holds_nothing_that_would_be_refused() {
    let mut player = collector(10);
    player.disk.put("replays/cut.replay.json", "{\"format\"");
    let file = export(&mut player);
    assert!(player.settle().starts_with("Skipped replays/cut.replay.json"));
    assert_eq!(merge(&mut Player::new(), &file).replays, 2);

    let empty = Packed { name: String::new(), text: String::new() };
    assert!(export::write(vec![empty; export::MAX_FILES + 1]).unwrap_err().contains("over the limit"));
}

#[test]
fn a_name_in_an_export_never_becomes_a_path() {
    let names = ["../../a.json", "/etc/b.json", "20261225-091213-456a1b2c-..\\c.json", "99999999-999999-00000000.json"];
    let packed = |(name, n): (&str, u32)| Packed { name: name.into(), text: ghost_file("hall", 30, n, false) };
    let mut player = Player::new();
    merge(&mut player, export::write(names.into_iter().zip(0..).map(packed).collect()).unwrap().as_bytes());
    let stored = player.disk.names(".ghost.json");
    assert!(stored.len() == 4 && stored.iter().all(|name| !name.contains(['/', '\\'])), "{stored:?}");
}

#[test]
fn the_same_file_imported_twice_is_one_row() {
    let from = collector(10);
    let mut player = Player::new();
    for kind in [".ghost.", "best/", ".room"] {
        let text = String::from_utf8(from.disk.get(&from.disk.names(kind)[0])).unwrap();
        assert!(player.game.collection.import("one", text.as_bytes()).unwrap().is_new);
        player = player.relaunch();
        assert!(!player.game.collection.import("two", text.replace('\n', "\r\n").as_bytes()).unwrap().is_new);
    }
    let collection = &player.game.collection;
    assert_eq!([collection.ghosts.len(), collection.replays().len(), collection.own_rooms().len()], [1, 1, 1]);
}

#[test]
fn a_file_that_is_not_ours_is_called_so_and_a_damaged_one_gets_its_line() {
    let mut player = Player::new();
    let mut refusal = |file: &str, bytes: &[u8]| player.game.collection.import(file, bytes).err().unwrap();
    let strangers: [(&str, &[u8]); 6] = [
        ("letter.txt", b"Dear Sam,\nwrite to me@example.org"),
        ("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff"),
        ("package.json", b"{\"name\": \"x\"}"),
        ("aside.txt", b"(by the way)"),
        ("notes.md", b"Subject: rooms\n### One"),
        ("empty", b""),
    ];
    for (file, bytes) in strangers {
        assert!(refusal(file, bytes).contains("not a Ghostloop file. You can import"), "{file}");
    }
    assert!(refusal("mine.txt", b"####\n#@?#\n####").starts_with("line 2"));
    assert!(refusal("mine.ron", b"(player: (sped: 1))").contains("sped"));
    assert!(refusal("x", &ghost_file("hall", 30, 0, false).as_bytes()[..150]).starts_with("line"));
}

#[test]
fn an_imported_room_keeps_its_name_and_is_listed_with_its_ghosts_and_best() {
    let mut player = Player::new();
    let imported = player.game.collection.import("Fantôme 2.room", timed_hall().text.as_bytes()).unwrap();
    let Arrival::Room(name, room) = imported.arrival else { panic!("not a room") };
    player.game.enter(Arc::new(*room));
    player.record(30);
    let time = player.win_after(0);

    let mut player = player.relaunch();
    assert_eq!(player.game.collection.own_rooms(), std::slice::from_ref(&name));
    let row = summary(&mut player, &name);
    assert_eq!((&row.room_name[..], &row.result[..], row.ticks), ("Fantôme 2", "won", Some(time)));
    assert_eq!((row.medal, &row.note[..]), (Medal::Gold, "1 ghost"));
    assert_eq!(player.game.collection.keep_room(&row.room.unwrap()), name);
}

#[test]
fn a_row_gives_the_room_the_result_the_time_the_medal_and_the_local_date() {
    let mut player = collector(200);
    let [best, ghost] = ["best/", ".ghost."].map(|kind| player.disk.names(kind).remove(0));
    let row = summary(&mut player, &best);
    assert_eq!((&row.room_name[..], &row.result[..], &row.note[..]), ("hall", "won", "best"));
    assert_eq!((row.ticks, row.medal), (Some(player.stored_run(&best).ticks), Medal::Silver));
    assert_eq!(row.date.unwrap().short(), "14 Jan 23:00", "08:00 on the 15th in UTC");

    let row = summary(&mut player, &ghost);
    assert_eq!((&row.result[..], row.path.len(), row.room.is_some()), ("benched", 230, true));

    let mut forged = player.stored_run(&best);
    forged.checksums[1] ^= 1;
    player.disk.put("replays/forged.replay.json", formats::replay::write(&forged));
    let row = summary(&mut player, "replays/forged.replay.json");
    assert_eq!((&row.result[..], row.medal), ("out of sync", Medal::None));
}

#[test]
fn deleting_says_what_it_will_do_and_does_it() {
    let mut player = collector(10);
    assert!(player.game.deletion_warning(&player.disk.names("best/")[0]).contains("time and medal will stay"));
    let ghosts = player.disk.names(".ghost.");
    assert!(player.game.deletion_warning(&ghosts[2]).contains("plays in its room"));
    player.game.enter(timed_hall());
    player.hold(FIRE, 5);
    assert!(player.game.deletion_warning(&ghosts[2]).contains("in your run"));
    player.game.delete(&ghosts[2]);
    player.hold(FIRE, 1);
    assert_eq!(player.squad(), [41]);
}

#[test]
fn the_frozen_export_opens_whole() {
    let mut player = Player::new();
    let merged = merge(&mut player, &std::fs::read("tests/frozen/v2/collection.export.json").unwrap());
    assert_eq!(merged, Merged { ghosts: 3, replays: 2, rooms: 1, bests: 1, settings: 2 });

    let mut player = player.relaunch();
    let collection = &player.game.collection;
    assert_eq!((collection.settings.volume, &collection.settings.keys[..]), (0.2, &[("undo".into(), "K".into())][..]));
    let room = Arc::new(collection.own_room(&collection.own_rooms()[0]).unwrap());
    let best = ghostloop::game::campaign::Card::of(collection, &room).best.unwrap();
    assert_eq!((best.ticks, best.ghosts), (player.stored_run(&best.replay).ticks, Some(0)));
    assert_eq!(summary(&mut player, &best.replay).result, "won");
    player.game.enter(room);
    assert_eq!(player.squad(), [41, 42]);
}

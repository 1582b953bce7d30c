//! The player's own rooms: made in the editor, never lost, and never mixed up with another's.

use std::{rc::Rc, sync::Arc};

use ghostloop::{
    formats::{self, shipped},
    play::{
        campaign::Card,
        draft::{Draft, keep_old_draft},
        file_info::FileInfo,
    },
    save::{Contents, Export, Import, Imported, RoomSource},
    sim::{medal::Medal, room::Room},
};
use macroquad::math::{IVec2, ivec2};

use crate::{memory::move_clock, scene::*};

const MINE: &str = "title: My room\nmedals: 5 10 30\n#@......>#\n";
const THEIRS: &str = "title: My room\nmedals: 5 10 30\n###@....>#\n";

/// As release 0.2 named it.
fn old_room(text: &str) -> Arc<Room> {
    Arc::new(formats::read_room("my_room", text.as_bytes()).unwrap())
}

fn write(player: &mut Player, text: &str) -> Draft {
    let mut draft = Draft::new("");
    draft.set_text(&mut player.game.collection, text.into());
    draft
}

fn record_and_win(player: &mut Player, room: Arc<Room>, frames: u32) {
    player.game.enter(room);
    player.record(frames);
    player.win_after(0);
}

/// The lengths of the ghosts that play in a room, whether it has been won, and its medal.
fn standing(player: &mut Player, room: Arc<Room>) -> (Vec<usize>, bool, Medal) {
    let card = Card::of(&mut player.game.collection, &room);
    player.game.enter(room);
    (player.squad(), card.best.is_some(), card.medal)
}

fn texts(player: &mut Player) -> Vec<String> {
    let rooms = player.game.collection.rooms();
    rooms.names().iter().map(|file| rooms.source(file).unwrap().text).collect()
}

fn newest(player: &mut Player) -> Draft {
    let file = player.game.collection.rooms().names().remove(0);
    Draft::open(&mut player.game.collection, &file).unwrap()
}

#[test]
fn a_room_from_the_editor_is_listed_and_exported_even_with_a_mistake_in_it() {
    let mut author = Player::new();
    let unfinished = "// To do\ntitle: Half done\n{#@?";
    write(&mut author, unfinished);
    let room = write(&mut author, MINE).room.unwrap();
    record_and_win(&mut author, room, 30);
    let export = Export::of(&author.game.collection).unwrap();
    assert_eq!(export.in_words(), "1 ghost, 2 replays, 2 rooms, 1 best and your settings");

    let mut other = Player::new();
    other.import("all.json", export.text.as_bytes()).unwrap();
    let mut other = other.relaunch();
    let mut rows = Vec::new();
    for file in other.game.collection.rooms().names() {
        let info = FileInfo::of(&mut other.game.collection, &file);
        rows.push(format!("{}: {}", info.title, info.state));
    }
    rows.sort();
    assert_eq!(rows, ["Half done: has a mistake", "My room: won"]);
    assert!(texts(&mut other).contains(&unfinished.into()));
}

#[test]
fn starting_from_other_rooms_loses_none() {
    let mut player = Player::new();
    write(&mut player, MINE);
    let ring = shipped::room("ring").unwrap().text;
    Draft::new(&ring).set_text(&mut player.game.collection, format!("{ring}x"));
    Draft::new(&shipped::room("hold").unwrap().text);
    assert_eq!(texts(&mut player.relaunch()), [format!("{ring}x"), MINE.into()]);
}

#[test]
fn two_tabs_that_edit_one_room_lose_neither_text() {
    let mut first = Player::new();
    let mut in_first = write(&mut first, MINE);
    first.settle();
    let mut second = Player::on(&first.disk);
    let mut in_second = newest(&mut second);
    for count in 1..4 {
        in_first.set_text(&mut first.game.collection, format!("{MINE}// first {count}"));
        first.settle();
        in_second.set_text(&mut second.game.collection, format!("{MINE}// second {count}"));
        second.settle();
    }
    assert_eq!(texts(&mut first.relaunch()), [format!("{MINE}// second 3"), format!("{MINE}// first 3")]);
}

#[test]
fn a_stop_at_any_step_of_an_edit_leaves_the_old_text_or_the_new() {
    for steps in 0..3 {
        let mut player = Player::new();
        let mut draft = write(&mut player, MINE);
        player.settle();
        draft.set_text(&mut player.game.collection, THEIRS.into());
        (0..steps).for_each(|_| _ = player.store.step(false));
        assert_eq!(texts(&mut Player::on(&player.disk))[0], if steps == 0 { MINE } else { THEIRS });
    }
}

#[test]
fn a_room_keeps_its_ghosts_best_and_medal_through_edits_and_shares_none_with_its_namesake() {
    let mut player = Player::new();
    let room = write(&mut player, MINE).room.unwrap();
    record_and_win(&mut player, room, 30);
    let mut player = player.relaunch();
    let mut draft = newest(&mut player);
    draft.set_text(&mut player.game.collection, THEIRS.replace("My room", "Better"));
    assert_eq!(standing(&mut player, draft.room.unwrap()), (vec![30], true, Medal::Gold));
    assert_eq!(texts(&mut player).len(), 1);

    let namesake = write(&mut player, MINE).room.unwrap();
    assert_eq!(standing(&mut player, namesake), (vec![], false, Medal::None));
}

#[test]
fn a_strangers_room_of_the_same_name_is_another_room_however_it_comes() {
    let in_editor = write(&mut Player::new(), MINE).room.unwrap();
    for (mine, is_stored) in [(in_editor, true), (old_room(MINE), true), (old_room(MINE), false)] {
        let mut player = Player::new();
        if is_stored {
            Import::begin(&mut player.game.collection).room(&RoomSource::of_room(&mine));
        }
        record_and_win(&mut player, mine.clone(), 30);
        let source = RoomSource { name: mine.name.clone(), text: THEIRS.into() };
        let theirs = Arc::new(source.read().unwrap());

        let mut by_link = theirs.clone();
        player.game.collection.rooms().rename_if_taken(&mut by_link);
        assert_eq!(standing(&mut player, by_link.clone()), (vec![], false, Medal::None));
        record_and_win(&mut player, by_link.clone(), 40);
        assert!(player.result().counts);

        let by_file = player.import("theirs.room", source.file_text().as_bytes());
        assert!(matches!(by_file, Ok(Imported::Stored { contents: Contents::Room(room), .. }) if room == by_link));
        assert_eq!(player.game.collection.rooms().find(&by_link.name).unwrap(), *by_link);
        player.game.race(Rc::new(Player::in_room(theirs).live().run.replay()));
        assert_eq!(player.world().room, by_link);

        let mut returned = mine.clone();
        player.game.collection.rooms().rename_if_taken(&mut returned);
        assert_eq!(standing(&mut player, returned).0, [30]);
        assert_eq!(standing(&mut player, by_link).0, [40]);
    }
}

#[test]
fn a_replay_of_an_edited_room_file_is_still_in_that_room() {
    let mut player = Player::new();
    record_and_win(&mut player, old_room(MINE), 30);
    player.game.enter(old_room(THEIRS));
    player.game.race(Rc::new(player.live().run.replay()));
    assert_eq!(player.world().room.name, "my_room");
}

#[test]
fn pasted_text_is_painted_like_typed_text() {
    let mut player = Player::new();
    let mut draft = write(&mut player, "\u{feff}#@.\u{a0}\r\n#.>\r\n");
    draft.paint(&mut player.game.collection, &[ivec2(0, 0), ivec2(3, 0)], '~');
    assert_eq!(draft.source().text, "~@.~\n#.>#\n");
}

#[test]
fn a_draft_of_release_0_2_comes_in_with_its_ghosts_and_best_and_leaves_a_kept_room_its_own() {
    let mut player = Player::new();
    Import::begin(&mut player.game.collection).room(&RoomSource::of_room(&old_room(THEIRS)));
    player.game.enter(old_room(THEIRS));
    player.record(40);
    record_and_win(&mut player, old_room(MINE), 30);
    for _ in 0..2 {
        keep_old_draft(&mut player.game.collection, MINE);
    }
    assert_eq!(texts(&mut player).len(), 2);

    let rooms = player.game.collection.rooms();
    let file = rooms.names().into_iter().find(|file| rooms.source(file).unwrap().text == MINE).unwrap();
    let mut draft = Draft::open(&mut player.game.collection, &file).unwrap();
    move_clock(60_000);
    draft.paint(&mut player.game.collection, &[ivec2(3, 0)], ',');
    assert_eq!(standing(&mut player, draft.room.unwrap()), (vec![30], true, Medal::Gold));
    assert_eq!(standing(&mut player, old_room(THEIRS)), (vec![40], false, Medal::None));
}

#[test]
fn painting_changes_only_its_tiles_and_is_undone_a_stroke_at_a_time() {
    let first = "// Mine\ntitle: A: b\n#@.\n\n// Between rows\n#.>#\n// Last\n";
    let mut player = Player::new();
    let mut draft = write(&mut player, first);
    let collection = &mut player.game.collection;
    let mut stroke = |cells: &[IVec2], tile: char| {
        draft.begin_step();
        for &cell in cells {
            draft.paint(collection, &[cell], tile);
        }
        let text = draft.source().text.strip_prefix("// Mine\ntitle: A: b\n").unwrap();
        text.replace("\n\n// Between rows", "").replace("\n// Last", "").replace('\n', " ")
    };
    assert_eq!(stroke(&[ivec2(0, 0), ivec2(1, 0), ivec2(3, 0)], 'A'), "A@.A #.># ", "the start stays");
    assert_eq!(stroke(&[ivec2(2, 0), ivec2(1, 1)], '@'), "A..A #@># ");
    assert_eq!(stroke(&[ivec2(4, 2), ivec2(-1, 0)], '>'), "A..A# #@.## ####> ");
    draft.begin_step();
    draft.add_sign(collection, ivec2(2, 1));
    assert_eq!(draft.room.as_ref().unwrap().signs, [((80.0, 48.0).into(), "Your words".into())]);

    for _ in 0..4 {
        assert!(draft.can_undo());
        draft.undo(collection);
    }
    assert!(!draft.can_undo());
    assert_eq!(texts(&mut player.relaunch()), [first]);
}

#[test]
fn a_room_from_before_the_fourth_act_keeps_its_ghosts_though_a_shipped_room_now_has_its_name() {
    let own = Arc::new(formats::read_room("duet", MINE.as_bytes()).unwrap());
    let duet = Arc::new(shipped::room("duet").unwrap());
    let mut player = Player::new();
    record_and_win(&mut player, own.clone(), 30);
    player.settle();
    // As release 0.2 wrote it.
    let file = player.disk.names(".ghost.json").remove(0);
    let text = String::from_utf8(player.disk.get(&file)).unwrap();
    assert!(text.contains(r#""room":"duet.room","layout""#));
    player.disk.put(&file, text.replace("duet.room", "duet"));

    let mut player = player.relaunch();
    assert_eq!(standing(&mut player, duet.clone()), (vec![], false, Medal::None));
    player.record(40);
    let mut player = player.relaunch();
    assert_eq!(standing(&mut player, duet).0, [40]);
    assert_eq!(standing(&mut player, own), (vec![30], true, Medal::Gold));
}

//! Which ghosts play, and which are on the bench.

use std::sync::Arc;

use ghostloop::{
    formats::{self, GhostFile, shipped},
    save::MOST_CARRIED_FRAMES,
    sim::ghost::{Frame, Take},
};

use crate::{memory::Disk, scene::*};

/// The text of a ghost that stands at the start of a corridor.
pub fn ghost_file(room: &str, frames: usize, anchor: u32, harmless: bool) -> String {
    let take = Take { frames: vec![Frame { at: hall().start, ..Frame::default() }; frames], anchor, harmless };
    formats::ghost::write(&GhostFile { take: Arc::new(take), room: room.into(), ..GhostFile::default() })
}

#[test]
fn the_squad_and_the_bench_last_from_one_launch_to_the_next() {
    let mut player = Player::in_room(hall());
    let [_, _, third] = player.record_each([30, 31, 32]);
    player.press(RECORD);
    player.hold(STAND, 40);

    let mut player = player.relaunch();
    player.game.enter(hall());
    assert_eq!(player.squad(), [31, 32], "the fourth was cut short, and the first is one too many");
    player.bench(&third);

    let mut player = player.relaunch();
    player.game.enter(hall());
    assert_eq!(player.squad(), [31], "the first does not creep back");
    assert_eq!(player.game.collection.ghosts().all().len(), 4);
}

#[test]
fn a_squad_is_no_more_than_a_replay_can_carry() {
    let disk = Disk::new();
    let long = MOST_CARRIED_FRAMES / 3 + 1;
    (0..3).for_each(|n| disk.put(&format!("{n}.ghost.json"), ghost_file("hall", long, n, true)));
    let mut player = Player::on(&disk);
    player.game.enter(hall());
    assert_eq!(player.squad(), [long, long]);
    assert!(player.settle().contains("benched"));
}

#[test]
fn a_ghost_in_a_replay_that_is_taken_over_is_the_ghost_in_the_collection() {
    let mut player = Player::in_room(hall());
    player.record(30);
    player.game.restart();
    player.hold(STAND, 50);
    let run = formats::read_replay(formats::replay::write(&player.live().run.replay()).as_bytes()).unwrap();

    let mut player = player.relaunch();
    player.take_over(run, 20);
    assert_eq!(player.game.squad().unwrap().candidates().len(), 1);
    player.bench(&player.world().ghosts[0].take.clone());
    player.game.restart();
    assert_eq!(player.squad(), [0; 0]);
}

#[test]
fn a_room_file_named_after_a_shipped_room_shares_nothing_with_it() {
    let disk = Disk::new();
    (0..3).for_each(|n| disk.put(&format!("{n}.ghost.json"), ghost_file("lab", 30, n, false)));
    let mut player = Player::on(&disk);
    let from_a_link = Arc::new(formats::room::read("lab", &hall().text).unwrap());
    for room in [corridor("lab", ""), from_a_link] {
        player.game.enter(room);
        assert!(!player.squad().contains(&30));
        player.record(40);
        player.win_after(0);
    }
    player.game.enter(player.game.campaign.lab.clone());
    assert_eq!(player.squad()[1..], [30, 30, 30]);
    assert_eq!(player.live().old_best(), None);
}

#[test]
fn a_room_keeps_its_ghosts_across_edits() {
    let mut player = Player::in_room(hall());
    player.record(30);
    player.game.enter(Arc::new(formats::read_room("hall", b"#####\n#@..#\n#####").unwrap()));
    assert_eq!(player.squad(), [30]);
    assert!(player.settle().contains("has changed"));
}

#[test]
fn taking_over_a_room_as_it_once_was_leaves_todays_squad_alone() {
    let mut old = Player::in_room(hall());
    old.hold(STAND, 10);
    let mut run = old.live().run.replay();
    Arc::make_mut(&mut run.start.room).name = "hold".into();

    let disk = Disk::new();
    disk.put("mine.ghost.json", ghost_file("hold", 25, 0, false));
    let mut player = Player::on(&disk);
    player.take_over(run, 5);
    player.record_each([30, 31, 32]);
    player.game.restart();
    assert!(shipped::has(&player.world().room), "a restart is in today's room");
    assert_eq!(player.squad(), [25]);
    assert_eq!(player.game.collection.ghosts().all().len(), 4, "the new takes are on the bench");
}

#[test]
fn seats_follow_an_undo() {
    let mut player = Player::in_room(hall());
    player.record_each([30, 31, 32]);
    player.press(UNDO);
    assert_eq!(player.squad(), [30, 31]);

    let mut player = player.relaunch();
    player.game.enter(hall());
    assert_eq!(player.squad(), [30, 31]);
}

#[test]
fn a_slip_and_a_cancelled_take_leave_no_file_in_play() {
    let mut player = Player::new();
    Arc::make_mut(&mut player.game.tuning).ghost.slip_ticks = 18;
    player.game.enter(hall());
    player.record(30);
    player.press(RECORD);
    player.press(RECORD);
    player.press(RECORD);
    player.game.save();
    player.press(UNDO);
    assert_eq!(player.game.collection.ghosts().all().len(), 1, "a slip is never saved");
    player.press(RECORD);
    player.hold(STAND, 200);
    player.press(UNDO);

    let mut player = player.relaunch();
    player.game.enter(hall());
    assert_eq!(player.squad(), [30]);
}

#[test]
fn a_crowd_of_ghosts_is_benched_in_one_write_and_only_those_that_play_are_loaded() {
    let disk = Disk::new();
    (0..500).for_each(|n| disk.put(&format!("{n:03}.ghost.json"), ghost_file("hall", 30, n, false)));
    let mut player = Player::on(&disk);
    player.game.enter(hall());
    player.settle();
    assert_eq!(player.world().ghosts.iter().map(|ghost| ghost.take.anchor).collect::<Vec<_>>(), [498, 499]);
    assert_eq!(player.game.collection.ghosts().all().values().filter(|ghost| ghost.loaded.is_some()).count(), 2);
    assert_eq!(player.store.writes.get(), 1);
    assert!(player.game.collection.ghosts().all().values().all(|ghost| ghost.length == 30));
}

#[test]
fn a_ghost_that_is_damaged_past_its_first_frame_is_skipped_by_name_and_left_alone() {
    let disk = Disk::new();
    let damaged = ghost_file("hall", 30, 0, false).replace("0]\n]}", "x]\n]}");
    disk.put("b.ghost.json", damaged.clone());
    disk.put("a.ghost.json", ghost_file("hall", 31, 0, false).replace('\n', "\r\n"));
    let mut player = Player::on(&disk);
    player.game.enter(hall());
    assert_eq!(player.squad(), [31]);
    let notice = "Skipped b.ghost.json: this file is damaged, or of the wrong kind. Ask for a new copy (line 31";
    assert!(player.settle().starts_with(notice));
    assert_eq!(disk.get("b.ghost.json"), damaged.as_bytes());
}

//! Unlocking, the tutorial and the ending.

use ghostloop::{
    formats::{
        progress::{self, Best, Progress},
        shipped::{CAMPAIGN, MAIN_ROOMS},
    },
    play::guide::Role,
};

use crate::{memory::Disk, scene::*};

/// A player who won these rooms in release 0.1.
fn veteran(rooms: &[&str]) -> Player {
    let best = |room: &&str| Best { room: room.to_string(), ticks: 600, ..Best::default() };
    let disk = Disk::new();
    disk.put(
        "old.progress.json",
        progress::write(&Progress { bests: rooms.iter().map(best).collect(), ..Progress::default() }),
    );
    Player::on(&disk)
}

fn open_rooms(player: &mut Player) -> Vec<String> {
    let cards = player.game.campaign.cards(&mut player.game.collection);
    cards.iter().filter(|card| card.is_open()).map(|card| card.room.name.clone()).collect()
}

#[test]
fn no_room_that_was_open_in_release_0_1_has_closed() {
    let first = ["hold", "crossfire", "decoy", "relay", "chord", "siege", "mirror", "warden"];
    for wins in 0..=first.len() {
        let open = open_rooms(&mut veteran(&first[..wins]));
        assert!(first.iter().take(wins + 2).all(|room| open.contains(&room.to_string())), "{wins}: {open:?}");
    }
}

#[test]
fn a_win_brings_each_locked_room_one_nearer() {
    let mut player = Player::new();
    let lock =
        |player: &mut Player| player.game.campaign.cards(&mut player.game.collection).remove(MAIN_ROOMS - 1).lock;
    let open_before = open_rooms(&mut player).len();
    assert_eq!(lock(&mut player).unwrap(), "Win 6 more rooms");
    player.win_shipped("hold");
    assert_eq!(lock(&mut player).unwrap(), "Win 5 more rooms");
    assert!(open_rooms(&mut player).len() > open_before);
}

#[test]
fn the_warden_opens_the_fourth_act() {
    assert_eq!(open_rooms(&mut veteran(&CAMPAIGN[..MAIN_ROOMS - 1])), CAMPAIGN[..MAIN_ROOMS]);
    assert_eq!(open_rooms(&mut veteran(&CAMPAIGN[5..MAIN_ROOMS])), CAMPAIGN);
}

#[test]
fn the_tutorial_loops_until_this_edition_of_the_room_is_won() {
    let mut player = veteran(&["hold"]);
    let hold = player.game.campaign.rooms[0].clone();
    player.game.enter(hold.clone());
    player.hold(STAND, hold.tutorial_ticks + 60);
    let guide = player.live().guide.as_ref().unwrap();
    assert_eq!((guide.role, guide.playback.world.tick), (Role::Tutorial(hold.tutorial_ticks), 10));

    player.win_shipped("hold");
    player.game.enter(hold);
    assert_eq!(player.live().guide.as_ref().unwrap().role, Role::Best);
}

#[test]
fn an_ending_comes_with_the_win_that_completes_its_rooms_and_waits_through_a_relaunch() {
    for (rooms, act) in [(&CAMPAIGN[..MAIN_ROOMS], 3), (&CAMPAIGN[MAIN_ROOMS..], 4)] {
        let mut player = veteran(&rooms[2..]);
        player.win_shipped(rooms[1]);
        assert!(player.game.take_ending().is_none());
        player.win_shipped(rooms[0]);
        let took_part = player.game.collection.ghosts().all().values().filter(|ghost| !ghost.unfinished).count();

        let mut player = player.relaunch();
        let ending = player.game.take_ending().unwrap();
        assert_eq!((ending.act, ending.ghosts as usize, ending.medals.len()), (act, took_part, rooms.len()));
        assert!(player.relaunch().game.take_ending().is_none());
    }
}

#[test]
fn a_best_counts_each_ghost_once_and_none_that_was_undone() {
    let mut player = Player::in_room(hall());
    let brought = player.record(30);
    player.game.restart();
    player.record(31);
    player.record(32);
    player.press(UNDO);
    player.bench(&brought);
    player.hold(STAND, 1);
    player.bring(&brought);
    player.win_after(0);
    assert_eq!(
        player.game.collection.bests().get(&ghostloop::save::Contest::of(&hall()).with_ghosts()).unwrap().ghosts,
        Some(2)
    );
}

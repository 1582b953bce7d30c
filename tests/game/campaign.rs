//! Unlocking, the tutorial and the ending.

use ghostloop::{
    formats::{
        progress::{self, Best, Progress},
        shipped::CAMPAIGN,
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
    let lacking =
        |player: &mut Player| player.game.campaign.cards(&mut player.game.collection).last().unwrap().wins_lacking;
    let (before, open_before) = (lacking(&mut player), open_rooms(&mut player).len());
    player.win_shipped("hold");
    assert_eq!(lacking(&mut player), before - 1);
    assert!(open_rooms(&mut player).len() > open_before);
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
fn the_ending_comes_with_the_win_that_makes_every_room_won() {
    let mut player = veteran(&CAMPAIGN[1..CAMPAIGN.len() - 1]);
    player.game.enter(hall());
    player.record_each([30, 31, 32]);

    let mut took_part = 0;
    for (room, is_the_last_to_win) in [(CAMPAIGN[CAMPAIGN.len() - 1], false), (CAMPAIGN[0], true)] {
        let before = player.game.collection.ghosts().all().values().filter(|ghost| !ghost.unfinished).count();
        player.win_shipped(room);
        took_part += player.game.collection.ghosts().all().values().filter(|ghost| !ghost.unfinished).count() - before;
        assert_eq!(player.game.is_ending_due, is_the_last_to_win);
    }
    assert_eq!(player.game.show_ending().ghosts as usize, took_part);
    player.win_shipped(CAMPAIGN[1]);
    assert!(!player.game.is_ending_due);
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
    assert_eq!(player.game.collection.bests().get(&ghostloop::save::Contest::of(&hall())).unwrap().ghosts, Some(2));
}

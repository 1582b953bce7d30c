//! Fresh tries, tries that bring ghosts, and what each can earn.

use std::sync::Arc;

use ghostloop::{
    formats::{self, GhostFile},
    play::{campaign::Card, guide::Role, invitation, shipped_run},
    sim::{ghost::Take, medal::Medal},
};

use crate::scene::*;

/// At the start of a timed run that brings two ghosts, with a third on the bench.
fn with_ghosts() -> (Player, [Arc<Take>; 3]) {
    let mut player = Player::in_room(timed_hall());
    let takes = player.record_each([30, 31, 32]);
    player.game.restart();
    (player, takes)
}

#[test]
fn a_timed_run_that_brings_ghosts_waits_until_the_player_acts() {
    let (mut player, _) = with_ghosts();
    player.hold(STAND, 100);
    assert!(player.live().is_waiting() && player.world().tick == 0);
    player.press(FIRE);
    assert_eq!(player.world().tick, 2);

    player.game.enter(hall());
    player.hold(STAND, 5);
    assert_eq!((player.squad().len(), player.world().tick), (2, 5), "with no medals there is nothing to read");
}

#[test]
fn while_it_waits_one_press_swaps_between_a_fresh_try_and_the_ghosts() {
    let (mut player, _) = with_ghosts();
    for squad in [vec![], vec![31, 32], vec![]] {
        player.press(UNDO);
        assert_eq!((player.squad(), player.live().is_waiting()), (squad, true));
    }
    player.hold(FIRE, 1);
    player.record(40);
    player.game.restart();
    assert_eq!(player.squad(), [40], "those that were left out stay on the bench");
}

#[test]
fn a_restart_keeps_the_ghosts_unless_the_run_was_won() {
    let (mut player, _) = with_ghosts();
    player.win_after(0);
    player.game.restart();
    assert_eq!(player.squad(), [0; 0]);
    player.press(UNDO);
    assert_eq!(player.squad(), [31, 32]);
}

#[test]
fn a_run_that_brings_ghosts_wins_earns_bronze_at_most_and_has_a_best_of_its_own() {
    let (mut player, _) = with_ghosts();
    let time = player.win_after(0);
    assert_eq!((time, player.result().medal), (player.world().tick, Medal::Bronze));
    let (_, details) = invitation::of_run(&timed_hall(), Some(&Ok(player.result().clone())), None);
    assert!(details.contains("They brought ghosts, and you start with none."), "{details}");
    let card = Card::of(&mut player.game.collection, &timed_hall());
    assert_eq!((card.best.unwrap().ticks, card.brought_ghosts, card.medal), (time, true, Medal::Bronze));

    player.game.restart();
    assert!(player.live().guide.is_none() && player.live().old_best().is_none());
    player.win_after(20);
    assert_eq!((player.live().is_best, player.result().medal), (true, Medal::Gold));
    let mut player = player.relaunch();
    let card = Card::of(&mut player.game.collection, &timed_hall());
    assert_eq!((card.best.unwrap().ticks, card.brought_ghosts, card.medal), (time + 20, false, Medal::Gold));
    assert_eq!(player.disk.names("best/").len(), 2);
}

#[test]
fn bringing_a_ghost_back_from_the_bench_counts_but_undo_and_trying_the_menu_do_not() {
    for brings_one in [false, true] {
        let mut player = Player::in_room(timed_hall());
        let [first, second, _] = player.record_each([20, 21, 22]);
        player.press(UNDO);
        assert_eq!(player.squad(), [20, 21]);
        player.bench(&second);
        player.bring(&second);
        player.bench(&first);
        player.hold(STAND, 1);
        if brings_one {
            player.bring(&first);
        }
        player.win_after(0);
        assert_eq!(player.result().medal, if brings_one { Medal::Bronze } else { Medal::Gold });
    }
}

#[test]
fn the_swarm_has_a_best_of_each_kind() {
    let pit = Arc::new(formats::read_room("pit", b"goal: endless\nwave: 3 mite\n@.....*").unwrap());
    let mut player = Player::in_room(pit);
    player.record(30);
    player.hold(FIRE, 400);
    player.game.restart();
    assert!(player.live().is_waiting() && player.live().old_best().is_none());
    player.press(UNDO);
    assert!(player.live().old_best().unwrap().score > 0);
}

#[test]
fn to_beat_the_pace_ghost_to_the_exit_is_exactly_a_new_best() {
    for lead in [-1, 0, 1] {
        let mut player = Player::in_room(timed_hall());
        player.win_after(50);
        player.game.restart();
        player.win_after(50_u32.saturating_add_signed(-lead));
        let pace = player.live().guide.as_ref().unwrap();
        assert_eq!((pace.role, player.live().is_best, pace.playback.is_over()), (Role::Best, lead > 0, lead <= 0));
    }
}

#[test]
fn gold_offers_the_record_and_only_a_faster_fresh_run_beats_it() {
    let mut player = Player::new();
    let hold = player.game.campaign.rooms[0].clone();
    assert!(!Card::of(&mut player.game.collection, &hold).offers_record());
    player.win_shipped("hold");
    let card = Card::of(&mut player.game.collection, &hold);
    assert_eq!(hold.record_ticks, Some(shipped_run("hold").unwrap().ticks));
    assert!(card.offers_record() && !card.has_beaten_record);

    let room = corridor("hall", "medals: 3 10 30\nrecord: 2");
    player.game.enter(room.clone());
    player.win_after(0);
    assert!(Card::of(&mut player.game.collection, &room).has_beaten_record);
}

#[test]
fn a_time_that_shows_as_a_medals_time_earns_it() {
    let room = corridor("hall", "medals: 25 30 40");
    let medals = [1500, 1505, 1506, 1805, 1806, 2405, 2406].map(|ticks| Medal::for_time(ticks, room.medals));
    use Medal::*;
    assert_eq!(medals, [Gold, Gold, Silver, Silver, Bronze, Bronze, None]);
}

#[test]
fn the_result_gives_the_old_best() {
    let mut player = Player::in_room(timed_hall());
    let first = player.win_after(200);
    assert_eq!((player.live().old_best(), player.result().medal), (None, Medal::Silver));
    player.game.restart();
    let second = player.win_after(9);
    assert_eq!((player.live().old_best().unwrap().ticks, player.live().is_best), (first, true));
    assert_eq!((player.result().ticks, player.result().medal), (second, Medal::Gold));
}

#[test]
fn a_ghost_that_no_player_could_have_recorded_earns_no_medal_and_says_so_first() {
    let mut player = Player::in_room(timed_hall());
    let mut take = Take::clone(&player.record(30));
    take.frames.iter_mut().for_each(|frame| frame.shot = true);
    let file = GhostFile { take: Arc::new(take), room: "hall".into(), ..GhostFile::default() };
    player.disk.put("cheat.ghost.json", formats::ghost::write(&file));

    let mut player = player.relaunch();
    player.game.enter(timed_hall());
    assert!(player.settle().contains("No medal or best with a ghost that fires faster"));
    assert!(!player.live().counts, "no medal shows beside the clock");
    player.win_after(1);
    assert_eq!((player.result().medal, player.live().is_best), (Medal::None, false));

    player.game.restart_with_ghosts();
    player.bench(&file.take);
    player.hold(FIRE, 1);
    assert!(player.live().counts);
    player.bring(&file.take);
    assert!(player.settle().contains("No medal"), "told while it can still be put back");
    player.hold(FIRE, 1);
    assert!(!player.live().counts);
    player.win_after(1);
    assert!(!player.result().counts);
}

//! What brought ghosts cost, and the pace ghost that runs by the same clock.

use std::sync::Arc;

use ghostloop::{
    formats::{self, GhostFile},
    play::guide::Role,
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
fn while_it_waits_undo_leaves_the_newest_ghost_out_free() {
    let (mut player, _) = with_ghosts();
    let fee = player.world().time_ticks();
    player.press(UNDO);
    assert_eq!(player.squad(), [31]);
    assert!((1..fee).contains(&player.world().time_ticks()));
    player.game.tick(UNDO);
    assert_eq!(player.world().time_ticks(), 0);
    player.game.restart();
    assert_eq!(player.squad(), [0; 0]);
}

#[test]
fn trying_ghosts_in_the_menu_costs_nothing() {
    let (mut player, [first, second, third]) = with_ghosts();
    player.hold(FIRE, 10);
    let before = player.world().time_ticks();
    for _ in 0..5 {
        player.bring(&first);
        player.bench(&third);
        player.bench(&first);
        player.bring(&second);
        player.bring(&third);
    }
    player.hold(STAND, 1);
    assert_eq!(player.world().time_ticks(), before + 1);
    assert_eq!(player.live().run.replay().commands, []);

    let fee = 0;
    player.bring(&first);
    assert_eq!(player.squad(), [31, 32], "not until play goes on");
    player.hold(STAND, 1);
    assert_eq!((player.squad(), player.world().time_ticks()), (vec![32, 30], before + 2 + fee));
}

#[test]
fn to_beat_the_pace_ghost_to_the_exit_is_exactly_a_new_best() {
    for (best_brings, rival_brings) in [(true, false), (false, true), (true, true)] {
        for lead in [-1, 0, 1] {
            let walk = Player::in_room(timed_hall()).win_after(0);
            let mut player = Player::in_room(timed_hall());
            let take = player.record(30);
            let mut run_in = |ticks: u32, brings: bool| {
                player.game.restart();
                if brings {
                    player.bring(&take)
                } else {
                    player.bench(&take)
                }
                let time = player.win_after(ticks - walk - player.world().time_ticks());
                assert_eq!(time, ticks);
            };
            run_in(500, best_brings);
            run_in(500_u32.saturating_add_signed(-lead), rival_brings);

            let pace = player.live().guide.as_ref().unwrap();
            assert_eq!(pace.role, Role::Best);
            assert_eq!((player.live().is_best, pace.playback.is_over()), (lead > 0, lead <= 0));
        }
    }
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
    assert_eq!((&player.live().old_best, player.result().medal), (&None, Medal::Silver));
    player.game.restart();
    let second = player.win_after(9);
    assert_eq!((player.live().old_best.as_ref().unwrap().ticks, player.live().is_best), (first, true));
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
    player.win_after(1);
    assert_eq!((player.result().medal, player.live().is_best), (Medal::None, false));

    player.game.restart();
    player.bench(&file.take);
    player.hold(FIRE, 1);
    player.bring(&file.take);
    assert!(player.settle().contains("No medal"), "told while it can still be put back");
    player.win_after(1);
    assert!(!player.result().counts);
}

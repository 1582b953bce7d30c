//! Which runs are kept, and two copies of the game on one store.

use std::rc::Rc;

use ghostloop::{formats, play::shipped_run, run::verify};

use crate::scene::*;

fn play(player: &mut Player, ticks: u32) {
    player.game.enter(hall());
    player.hold(STAND, ticks);
    player.game.leave();
    player.settle();
}

/// The lengths of the runs in the store, newest first.
fn lengths(player: &Player) -> Vec<u32> {
    player.disk.open().1.runs().names().iter().map(|name| player.stored_run(name).ticks).collect()
}

#[test]
fn the_oldest_runs_go_even_when_the_clock_is_set_back() {
    let mut player = Player::new();
    (200..220).for_each(|ticks| play(&mut player, ticks));
    for (round, first) in [220, 222].into_iter().enumerate() {
        crate::memory::move_clock(-3_600_000);
        player = player.relaunch();
        (first..first + 2).for_each(|ticks| play(&mut player, ticks));
        assert_eq!(lengths(&player), (first - 18..first + 2).rev().collect::<Vec<_>>(), "round {round}");
    }
}

#[test]
fn retries_push_out_only_each_other() {
    let mut player = Player::new();
    (200..220).for_each(|ticks| play(&mut player, ticks));
    (100..130).for_each(|ticks| play(&mut player, ticks));
    assert_eq!(lengths(&player), (125..130).rev().chain((200..220).rev()).collect::<Vec<_>>());
}

#[test]
fn a_run_that_is_saved_as_it_goes_is_one_file() {
    let mut player = Player::in_room(hall());
    for _ in 0..4 {
        player.hold(STAND, 100);
        player.game.save();
    }
    player.settle();
    assert_eq!(lengths(&player), [400]);
}

#[test]
fn keeping_a_stale_row_in_another_copy_loses_nothing_of_the_run() {
    for first_keeps in [true, false] {
        let mut first = Player::in_room(hall());
        first.hold(STAND, 63);
        first.game.save();
        first.settle();
        let mut second = Player::on(&first.disk);
        let row = second.game.collection.runs().names().remove(0);
        second.game.collection.runs().keep(&row);

        first.hold(STAND, 603);
        first.game.leave();
        first.settle();
        if first_keeps {
            let row = first.game.collection.runs().names().remove(0);
            first.game.collection.runs().keep(&row);
            first.settle();
        }
        second.settle();
        assert_eq!(lengths(&second)[0], 666);
    }
}

#[test]
fn keeping_a_row_that_another_copy_has_saved_again_keeps_the_whole_run() {
    let mut first = Player::in_room(hall());
    first.hold(STAND, 63);
    first.game.save();
    first.settle();
    let mut second = Player::on(&first.disk);
    let stale_row = second.game.collection.runs().names().remove(0);

    first.hold(STAND, 603);
    first.game.leave();
    let row = first.game.collection.runs().names().into_iter().find(|row| *row != stale_row).unwrap();
    first.game.collection.runs().keep(&row);
    first.settle();
    let kept = second.game.collection.runs().keep(&stale_row).unwrap();
    second.settle();
    assert_eq!((lengths(&second), second.stored_run(&kept).ticks), (vec![666], 666));
}

#[test]
fn two_copies_each_change_a_setting_and_both_changes_stay() {
    let mut first = Player::new();
    first.game.collection.settings_mut().shake = 0.5;
    let mut first = first.relaunch();
    let mut second = Player::on(&first.disk);
    first.game.collection.settings_mut().volume = 0.1;
    first.game.collection.settings_mut().shake = 1.0;
    first.game.collection.settings_mut().keys.push(("dash".into(), "E".into()));
    second.game.collection.settings_mut().music = 0.2;
    second.game.collection.settings_mut().keys.push(("record".into(), "K".into()));
    first.relaunch();

    let settings = second.relaunch().game.collection.settings().clone();
    assert_eq!((settings.volume, settings.music, settings.shake, settings.keys.len()), (0.1, 0.2, 1.0, 2));
}

#[test]
fn taking_over_gives_a_valid_replay_that_earns_no_medal() {
    let recorded = shipped_run("crossfire").unwrap();
    let (mut playtest, mut astray) = (recorded.clone(), recorded.clone());
    playtest.checksums.clear();
    astray.checksums.fill(7);
    for run in [recorded, playtest, astray] {
        for tick in [0, 1, 60, 137, 300] {
            let mut player = Player::new();
            player.take_over(run.clone(), tick);
            player.hold(FIRE, 70);
            let taken = formats::read_replay(formats::replay::write(&player.live().run.replay()).as_bytes()).unwrap();
            assert!(taken.practice && taken.ticks == tick + 70 && taken.checksums.len() > 1);
            assert!((0..tick).all(|tick| taken.input_at(tick) == run.input_at(tick)));
            assert!(verify(Rc::new(taken), |_| {}).is_ok());
        }
    }
}

#[test]
fn a_run_that_cannot_be_read_or_was_renamed_is_never_pushed_out() {
    let mut player = Player::new();
    (200..202).for_each(|ticks| play(&mut player, ticks));
    let [damaged, whole] = &player.disk.names("replays/")[..] else { panic!() };
    let renamed = whole.replace(".json", " (1).json");
    player.disk.put(damaged, "{");
    player.disk.put(&renamed, player.disk.get(whole));
    (202..224).for_each(|ticks| play(&mut player, ticks));
    let listed = player.game.collection.runs().names();
    assert_eq!((listed.len(), &listed[20..]), (22, &[renamed, damaged.clone()][..]));
}

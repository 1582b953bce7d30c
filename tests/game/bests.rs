//! Bests, their editions, and their runs.

use std::rc::Rc;

use ghostloop::{
    play::{campaign::Card, guide::Role},
    save::Contest,
    sim::medal::Medal,
};

use crate::scene::*;

#[test]
fn only_a_better_run_replaces_the_best() {
    let mut player = Player::new();
    let mut times = Vec::new();
    for (dawdle, is_best) in [(20, true), (25, false), (10, true), (10, false)] {
        player.game.enter(hall());
        times.push(player.win_after(dawdle));
        assert_eq!(player.live().is_best, is_best);
    }
    let mut player = player.relaunch();
    assert_eq!(player.game.collection.bests().run(&Contest::of(&hall())).unwrap().ticks, times[2]);
    assert_eq!(player.disk.names("best/").len(), 1);
    assert_eq!(player.disk.names("progress").len(), 1);
}

#[test]
fn wherever_a_new_best_is_cut_off_the_old_one_or_the_new_one_stands_with_its_run() {
    for failing_step in 0..14 {
        for steps in 0..14 {
            let mut player = Player::in_room(hall());
            let old = player.win_after(50);
            player.settle();
            player.game.restart();
            let new = player.win_after(10);
            // A new seat saves the progress again, which must wait for the run too.
            player.game.restart();
            player.record(30);
            for step in 0..steps {
                player.store.step(step == failing_step);
                player.game.poll();
            }
            let collection = &mut Player::on(&player.disk).game.collection;
            let best = collection.bests().get(&Contest::of(&hall())).unwrap().ticks;
            assert!(best == old || best == new);
            assert_eq!(collection.bests().run(&Contest::of(&hall())).unwrap().ticks, best);
        }
    }
}

#[test]
fn a_best_from_another_edition_is_a_win_but_not_the_time_to_beat() {
    let mut player = Player::in_room(timed_hall());
    let earlier = player.win_after(0);
    let edited = corridor("hall", "medals: 3 10 30\nghost_seconds: 2");
    player.game.enter(edited.clone());
    let card = Card::of(&mut player.game.collection, &edited);
    assert_eq!((card.best.unwrap().ticks, card.is_earlier, card.medal), (earlier, true, Medal::Gold));
    assert!(player.live().guide.is_none() && player.live().old_best().is_none());

    for dawdle in [100, 50] {
        player.game.restart();
        player.win_after(dawdle);
        assert!(player.live().is_best);
    }
    let mut player = player.relaunch();
    let kept: Vec<u32> = player.disk.names("best/").iter().map(|name| player.stored_run(name).ticks).collect();
    assert_eq!(kept, [earlier, earlier + 50]);
    assert!(!Card::of(&mut player.game.collection, &edited).is_earlier);
}

#[test]
fn a_medal_stays_on_its_card_through_stricter_times_a_slower_win_and_a_deleted_run() {
    let mut player = Player::in_room(timed_hall());
    player.win_after(0);
    player.settle();
    player.game.delete(&player.disk.names("best/")[0]);
    let stricter = corridor("hall", "medals: 0.5 1 30");
    player.game.enter(stricter.clone());
    player.win_after(0);
    assert_eq!(player.result().medal, Medal::Bronze);
    assert_eq!(Card::of(&mut player.relaunch().game.collection, &stricter).medal, Medal::Gold);
}

#[test]
fn a_released_best_has_the_medal_that_its_release_gave_it() {
    // 44 seconds in Chord was silver in 0.1, whose bests have no edition, and gold in 0.2.
    for (edition, medal) in [("", Medal::Silver), (r#""edition":"00000000000000aa","#, Medal::Gold)] {
        let best = format!(r#"{{"room":"chord",{edition}"ticks":2640,"score":0,"replay":"gone"}}"#);
        let mut player = with_bests(&best);
        let chord = ghostloop::formats::shipped::room("chord").unwrap().into();
        assert_eq!(Card::of(&mut player.game.collection, &chord).medal, medal);
    }
}

#[test]
fn a_provisional_best_of_release_0_2_counts_only_with_its_run() {
    let best = |ticks| format!(r#"{{"room":"hold","ticks":{ticks},"score":0,"replay":"{ticks}","provisional":true}}"#);
    let player = with_bests(&[best(700), best(600)].join(","));
    player.disk.put("700", "");
    let contest = Contest { room: "hold".into(), edition: 0 };
    assert_eq!(Player::on(&player.disk).game.collection.bests().get(&contest).unwrap().ticks, 700);
}

fn with_bests(bests: &str) -> Player {
    let disk = crate::memory::Disk::new();
    disk.put(
        "old.progress.json",
        format!(r#"{{"format":"ghostloop-progress","version":1,"bests":[{bests}],"seats":[]}}"#),
    );
    Player::on(&disk)
}

#[test]
fn a_best_keeps_its_time_when_its_run_is_deleted() {
    let mut player = Player::in_room(hall());
    let time = player.win_after(0);
    player.settle();
    player.game.collection.delete(&player.disk.names("best/")[0]);
    let mut player = player.relaunch();
    player.game.enter(hall());
    assert_eq!(player.live().old_best().unwrap().ticks, time);
    assert!(player.live().guide.is_none());
    assert_eq!(player.settle(), "");
}

#[test]
fn a_race_has_the_other_runs_start_without_ghosts_and_leaves_the_squad_alone() {
    let mut player = Player::in_room(hall());
    let take = player.record(30);
    player.game.restart();
    player.win_after(5);
    let opponent = Rc::new(player.live().run.replay());

    player.game.race(opponent.clone());
    player.record_each([40, 41, 42]);
    player.game.restart();
    player.bring(&take);
    assert_eq!((player.squad(), player.live().run.replay().start.seed), (vec![], opponent.start.seed));
    assert_eq!(player.live().guide.as_ref().unwrap().role, Role::Opponent);
    player.game.enter(hall());
    assert_eq!(player.squad(), [30]);
}

#[test]
fn each_day_has_its_own_swarm_and_its_own_best() {
    let mut player = Player::new();
    player.game.enter_daily();
    while player.world().kills == 0 && !player.live().run.is_over() {
        let target = player.world().enemies.first().map_or(Default::default(), |enemy| enemy.at);
        let aim = ghostloop::sim::input::Input::round_aim(target - player.world().player.at);
        player.game.tick(ghostloop::sim::input::Input { aim, ..FIRE });
    }
    let start = player.live().run.replay().start;
    player.game.restart();
    assert_eq!(player.live().run.replay().start, start);
    assert!(player.live().old_best().unwrap().score > 0);

    crate::memory::move_clock(86_400_000);
    player.game.restart();
    assert!(player.live().old_best().is_none() && player.live().run.replay().start.seed != start.seed);
    player.game.enter(player.game.campaign.swarm.clone());
    assert_eq!(player.live().old_best(), None);
}

#[test]
fn a_deleted_best_is_no_pace_ghost_from_then_on() {
    let mut player = Player::in_room(hall());
    player.win_after(0);
    player.settle();
    player.game.delete(&player.disk.names("best/")[0]);
    player.game.restart();
    assert!(player.live().guide.is_none());
}

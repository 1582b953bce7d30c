//! Racing another run, and today's swarm.

use std::{rc::Rc, sync::Arc};

use ghostloop::{
    formats::{self, link},
    play::race::{self, Lead},
    run::Replay,
    sim::room::Room,
};

use crate::scene::{FIRE, Player, RIGHT, STAND, hall, timed_hall};

/// Someone else's run, as it arrives.
fn linked(sender: &Player) -> Rc<Replay> {
    Rc::new(link::read(&link::of_run(&sender.live().run.replay()).unwrap()).unwrap().run.unwrap())
}

fn racing_one_who_dawdles(room: Arc<Room>, ticks: u32) -> Player {
    let mut sender = Player::in_room(room);
    sender.win_after(ticks);
    let mut player = Player::new();
    player.game.race(linked(&sender));
    player
}

fn lead(player: &Player) -> Lead {
    player.live().race.as_ref().unwrap().lead
}

fn result(player: &mut Player) -> String {
    let live = player.game.live.as_mut().unwrap();
    let opponent = &mut live.guide.as_mut().unwrap().playback;
    while opponent.step() {}
    race::result(&live.run.world, &opponent.world).1
}

#[test]
fn the_lead_is_the_time_between_the_two() {
    let mut player = racing_one_who_dawdles(hall(), 30);
    player.hold(FIRE, 20);
    assert_eq!(lead(&player).in_words(), "tied");
    player.hold(STAND, 70);
    player.hold(RIGHT, 40);
    // Nearly: headway is by the tile.
    assert!(matches!(lead(&player), Lead::Ticks(-66..=-42)), "{:?}", lead(&player));
    player.win_after(0);
    assert_eq!(lead(&player).in_words(), "1.0 s behind");
    assert!(result(&mut player).starts_with("1.0 s behind their "));
}

#[test]
fn a_winner_is_told_by_how_much_though_the_opponent_is_still_running() {
    let mut player = racing_one_who_dawdles(hall(), 120);
    player.win_after(0);
    assert!(lead(&player).in_words().ends_with("ahead"));
    assert_eq!(result(&mut player), "2.0 s ahead of their 3.3 s");

    player.game.restart();
    assert_eq!(lead(&player), Lead::Ticks(0));
    player.win_after(120);
    assert_eq!(result(&mut player), "Tied with their 3.3 s");
}

#[test]
fn the_racer_brings_no_ghosts_and_the_race_waits_for_the_first_move() {
    let mut sender = Player::in_room(timed_hall());
    sender.record(60);
    sender.game.restart();
    sender.win_after(0);

    sender.game.race(linked(&sender));
    sender.hold(STAND, 100);
    assert_eq!((sender.squad(), sender.world().tick, lead(&sender)), (vec![], 0, Lead::Ticks(0)));
    sender.win_after(0);
    assert!(result(&mut sender).starts_with("Tied"));
}

#[test]
fn any_win_beats_a_run_that_never_got_out() {
    let mut sender = Player::in_room(hall());
    sender.hold(FIRE, 10);
    sender.game.race(linked(&sender));
    sender.win_after(300);
    assert_eq!(result(&mut sender), "You got out, and they did not");
}

#[test]
fn an_endless_room_is_raced_by_kills() {
    let room = formats::read_room("pit", b"goal: endless\nwave: 3 mite\n@.....*").unwrap();
    let mut player = Player::in_room(room.into());
    player.hold(FIRE, 400);
    let kills = player.world().kills;
    player.game.race(linked(&player));
    player.hold(RIGHT, 1);
    player.hold(STAND, 399);
    assert!(kills > 1);
    assert_eq!(result(&mut player), format!("{kills} kills behind their {kills}"));
    assert!(matches!(lead(&player), Lead::Kills(..0)));
}

#[test]
fn todays_swarm_is_the_same_for_everyone_and_its_link_is_stock() {
    let play = |days_on: i64| {
        let mut player = Player::new();
        crate::memory::move_clock(days_on * 86_400_000);
        player.game.enter_daily();
        player.hold(FIRE, 240);
        player
    };
    let [mine, yours, tomorrows] = [0, 0, 1].map(play);
    assert_eq!(mine.world().checksum(), yours.world().checksum());
    assert_ne!(mine.world().checksum(), tomorrows.world().checksum());
    assert_eq!(ghostloop::judge::stock::doubts(&linked(&mine), mine.world()), []);
}

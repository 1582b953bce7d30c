//! Links of what a player has really done, and the editor's draft.

use std::{rc::Rc, sync::Arc};

use ghostloop::{
    formats::link,
    play::draft_room,
    run::{Playback, Seeker, verify},
    sim::{Outcome, input::Input},
};

use crate::scene::{Player, RECORD, STAND, timed_hall};

const DRAFT: &str = "title: My Room\n#@......>#";

#[test]
fn a_draft_is_named_after_its_title_and_never_as_a_shipped_room() {
    assert_eq!(draft_room(DRAFT).unwrap().name, "my_room");
    assert_eq!(draft_room("@>").unwrap().name, "draft");
    assert_eq!(draft_room("title: Hold\n@>").unwrap().name, "hold.room");
    assert_eq!(draft_room("@\n?").unwrap_err(), "In the room, line 2, column 1: unknown tile \"?\"");
}

#[test]
fn a_drafts_link_has_the_authors_win_until_the_text_changes() {
    let mut author = Player::in_room(Arc::new(draft_room(DRAFT).unwrap()));
    let shared = |author: &mut Player, text: &str| {
        author.game.share_room(Arc::new(draft_room(text).unwrap()));
        link::read(&author.game.link_due.take().unwrap().finish().unwrap()).unwrap().run
    };
    assert_eq!(shared(&mut author, DRAFT), None);
    author.win_after(5);
    let mut author = author.relaunch();
    let run = shared(&mut author, &format!("// A comment changes nothing.\n{DRAFT}")).unwrap();
    assert_eq!(verify(Rc::new(run), |_| {}).outcome, Outcome::Won);
    assert_eq!(shared(&mut author, &format!("goal: clear\n{DRAFT}")), None);
}

#[test]
fn a_ghost_that_is_benched_and_brought_back_costs_the_same_in_a_link() {
    let mut player = Player::in_room(timed_hall());
    player.game.tick(RECORD);
    (0..60).for_each(|turn| player.game.tick(Input { aim: [turn * 3, 50], ..STAND }));
    player.press(RECORD);
    let take = player.world().ghosts[0].take.clone();
    player.bench(&take);
    player.hold(STAND, 5);
    player.bring(&take);
    let time = player.win_after(5);

    let run = link::read(&link::of_run(&player.live().run.replay()).unwrap()).unwrap().run.unwrap();
    assert_eq!(run.commands.len(), 2);
    let mut playback = Playback::new(Rc::new(run));
    while playback.step() {}
    assert_eq!(playback.world.time_ticks(), time);
    assert_eq!(link::ends_as_told(&playback.replay, &playback.world), Some(true));
}

#[test]
fn a_kept_link_is_a_whole_recording_and_its_room_once_however_often_it_is_kept() {
    let mut sender = Player::in_room(timed_hall());
    sender.win_after(70);
    let run = link::read(&link::of_run(&sender.live().run.replay()).unwrap()).unwrap().run.unwrap();

    let mut seeker = Seeker::new(Rc::new(run.clone()));
    while seeker.load_a_tick() {}
    let mut player = Player::new();
    ghostloop::save::Import::begin(&mut player.game.collection).run(&seeker.recorded());
    ghostloop::save::Import::begin(&mut player.game.collection).run(&seeker.recorded());
    let mut player = player.relaunch();
    let [room] = &player.game.collection.rooms().names()[..] else { panic!() };
    assert_eq!(player.game.collection.rooms().load(room).as_ref(), Ok(&*run.start.room));
    let [name] = &player.game.collection.runs().names()[..] else { panic!() };
    let kept = player.stored_run(name);
    assert_eq!(kept.checksums.last(), Some(&verify(Rc::new(run), |_| {}).hash));
}

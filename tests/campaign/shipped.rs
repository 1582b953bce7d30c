//! The recordings in `ghosts/shipped/`. If a change makes one of these fail, run `cargo run --example ship`.

use std::{fs, rc::Rc};

use ghostloop::{
    formats::{
        self,
        shipped::{self, CAMPAIGN},
    },
    run::{Replay, verify},
    sim::{Event, Outcome, TICKS_A_SECOND, ghost::Pose, room::TILE},
};
use macroquad::math::{Vec2, vec2};

use crate::bot::trials;

/// Whether a point shows in a 4:3 window, clear of the HUD, while the player stands at the room's start.
fn in_view_of_start(room: &str, point: Vec2) -> bool {
    let (room, half) = (shipped::room(room).unwrap(), vec2(320.0, 240.0));
    let centre = room.start.clamp(half, room.pixels() - half);
    (point - centre).abs().cmplt(half - vec2(TILE / 2.0, TILE)).all()
}

fn tutorial(room: &str) -> Option<Replay> {
    shipped::tutorial(room).map(|text| formats::read_replay(text.as_bytes()).unwrap())
}

#[test]
fn each_run_verifies_and_wins_todays_room_from_nothing() {
    for room in CAMPAIGN {
        let today = trials::start(room);
        for (folder, built_in) in [("", Some(trials::shipped_run(room))), ("tutorials/", tutorial(room))] {
            let Some(built_in) = built_in else { continue };
            let file = fs::read(format!("ghosts/shipped/{folder}{room}.replay.json")).unwrap();
            let run = formats::read_replay(&file).unwrap();
            assert!(run.start.room == today.room && run.start.tuning == today.tuning, "{room}'s run is out of date");
            assert!(run.start.ghosts.is_empty() && run.commands.is_empty() && !run.checksums.is_empty(), "{room}");
            let verdict = verify(Rc::new(run), |_| {});
            assert!(verdict.is_ok() && verdict.outcome == Outcome::Won, "{room}: {verdict:?}");
            assert_eq!(verify(Rc::new(built_in), |_| {}), verdict, "{room}");
        }
    }
}

#[test]
fn the_campaign_is_four_acts_of_four_rooms_and_the_last_act_has_a_beat() {
    for (index, name) in CAMPAIGN.into_iter().enumerate() {
        let room = shipped::room(name).unwrap();
        assert_eq!((room.act, room.beat_ticks > 0), (index / 4, index >= 12), "{name}");
        assert_eq!(shipped::opened_by(name), if index >= 12 { Some("warden") } else { None });
    }
}

#[test]
fn each_record_is_a_run_that_dashes_and_the_medals_follow_from_it() {
    for name in CAMPAIGN {
        let (room, run) = (shipped::room(name).unwrap(), trials::shipped_run(name));
        let medals = trials::medals(run.ticks).map(|seconds| seconds * TICKS_A_SECOND);
        assert_eq!((room.record_ticks, room.medals), (Some(run.ticks), Some(medals)), "{name}");
        assert!(medals[0] <= 2 * run.ticks && (0..run.ticks).any(|tick| run.input_at(tick).dash), "{name}");
    }
}

#[test]
fn the_first_act_and_duet_have_a_tutorial_which_records_within_view_of_the_start() {
    for (index, room) in CAMPAIGN.iter().enumerate() {
        let has_one = index < 4 || *room == "duet";
        assert_eq!(shipped::room(room).unwrap().tutorial_ticks > 0, has_one, "{room}");
        let Some(run) = tutorial(room) else { continue };
        let (mut recorded, mut dashed) = (0, false);
        verify(Rc::new(run), |world| {
            for event in world.events.iter().filter(|_| world.tick <= world.room.tutorial_ticks) {
                dashed |= *event == Event::Dashed;
                if let Event::Recorded { take, .. } = event {
                    assert!(take.frames.iter().all(|frame| in_view_of_start(room, frame.at)), "{room}");
                    recorded += 1;
                }
            }
        });
        assert!(recorded == if *room == "duet" { 2 } else { 1 } && (dashed || *room != "crossfire"), "{room}");
    }
}

#[test]
fn the_mirror_has_clips_for_a_player_with_none() {
    assert!(trials::shipped_run("mirror").start.clips.len() >= 6);
}

#[test]
fn the_labs_ghost_is_harmless_lively_and_in_view() {
    let take = formats::read_ghost(shipped::ghost("lab").unwrap().as_bytes()).unwrap().take;
    assert!(take.harmless && (300..=480).contains(&take.frames.len()));
    assert!(take.frames.iter().all(|frame| !frame.shot && in_view_of_start("lab", frame.at)));
    assert!(take.frames.iter().any(|frame| frame.pose == Pose::Dash));
}

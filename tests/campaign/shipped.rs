//! The recordings in `ghosts/shipped/`. If a change makes one of these fail, run `cargo run --example ship`.

use std::rc::Rc;

use ghostloop::{
    formats::{
        self,
        shipped::{self, CAMPAIGN},
    },
    run::verify,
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

#[test]
fn each_run_verifies_and_wins_todays_room_from_nothing() {
    for room in CAMPAIGN {
        let (run, today) = (trials::shipped_run(room), trials::start(room));
        assert!(run.start.room == today.room && run.start.tuning == today.tuning, "{room}'s run is out of date");
        assert!(run.start.ghosts.is_empty() && run.commands.is_empty() && !run.checksums.is_empty(), "{room}");
        let verdict = verify(Rc::new(run), |_| {});
        assert!(verdict.is_ok() && verdict.outcome == Outcome::Won, "{room}: {verdict:?}");
    }
}

#[test]
fn the_campaign_is_three_acts_of_four_rooms_and_its_wins_take_eight_minutes() {
    assert_eq!(CAMPAIGN.map(|room| shipped::room(room).unwrap().act), [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]);
    assert!(CAMPAIGN.iter().map(|room| trials::shipped_run(room).ticks).sum::<u32>() >= 8 * 60 * TICKS_A_SECOND);
}

#[test]
fn medals_follow_from_the_runs() {
    for room in CAMPAIGN {
        let medals = trials::medals(trials::shipped_run(room).ticks).map(|seconds| seconds * TICKS_A_SECOND);
        assert_eq!(shipped::room(room).unwrap().medals, Some(medals), "{room}");
    }
}

#[test]
fn each_tutorial_records_a_whole_ghost_within_view_of_the_start() {
    for room in CAMPAIGN.iter().filter(|room| shipped::room(room).unwrap().tutorial_ticks > 0) {
        let (mut recorded, mut dashed) = (0, false);
        verify(Rc::new(trials::shipped_run(room)), |world| {
            for event in world.events.iter().filter(|_| world.tick <= world.room.tutorial_ticks) {
                dashed |= *event == Event::Dashed;
                if let Event::Recorded { take, .. } = event {
                    assert!(take.frames.iter().all(|frame| in_view_of_start(room, frame.at)), "{room}");
                    recorded += 1;
                }
            }
        });
        assert!(recorded == if *room == "chord" { 2 } else { 1 } && (dashed || *room != "crossfire"), "{room}");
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

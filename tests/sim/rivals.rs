//! Enemies that play clips of the player's input.

use std::sync::Arc;

use ghostloop::sim::{
    Start,
    enemy::{
        State::*,
        rival::{self, CLIP_TICKS},
    },
    input::Input,
    room::TILE,
};

use crate::scene::*;

/// On the tick before the rival's first clip.
fn about_to_play(room: &str, clips: Vec<Vec<Input>>) -> Scene {
    let mut scene = Scene::from(&Start { clips: Arc::new(clips), ..start(room) })
        .tuned("rival", "speed", 0.0)
        .tuned("rival", "strafe_speed", 0.0)
        .immortal();
    scene.until_state(Attack);
    scene
}

#[test]
fn a_rival_walks_and_dashes_as_the_player_did_but_turned_on_its_target() {
    let clip = [vec![walk(1, 0); 10], vec![Input { dash: true, ..walk(1, 0) }; 15]].concat();
    let mut player = Scene::new("@........");
    clip.iter().for_each(|&input| player.tick(input, &[]));

    // The clip goes east, toward its aim. The rival's target is to the west.
    let mut scene = about_to_play("@.......r", vec![clip]);
    scene.until_state(Recover);
    let (walked, copied) = (player.world.player.at - tile(0, 0), scene.enemy().at - tile(8, 0));
    assert!(walked.x > 100.0 && copied.abs_diff_eq(-walked, 0.01), "{walked} and {copied}");
}

#[test]
fn walls_stop_a_rival() {
    let mut scene = about_to_play("@....r#..", vec![vec![Input { dash: true, ..walk(-1, 0) }; 90]]);
    scene.until_state(Recover);
    assert!((tile(5, 0).x..6.0 * TILE).contains(&scene.enemy().at.x));
}

#[test]
fn a_rival_fires_only_when_its_clip_did() {
    for (input, fires) in [(REST, false), (FIRE, true)] {
        let mut scene = about_to_play("@....r", vec![vec![input; 60]]);
        scene.until_state(Recover);
        assert_eq!((scene.enemy_shots() > 0, scene.hurts() > 0), (fires, fires));
    }
}

#[test]
fn a_rival_switches_between_clips() {
    let mut scene = about_to_play("@....r", vec![vec![REST; 5]; 3]);
    for clip in 0..3 {
        scene.until(REST, |world| world.puppets.list.iter().any(|puppet| puppet.clip == clip));
    }
}

#[test]
fn a_rival_with_no_clips_does_no_harm() {
    let mut scene = about_to_play("@....r", Vec::new());
    scene.hold(REST, 300);
    assert_eq!(scene.enemy_shots(), 0);
}

#[test]
fn only_lively_stretches_become_clips_and_they_never_record() {
    let lively = Input { fire: true, record: true, ..walk(1, 0) };
    let inputs = [REST, FIRE, lively, walk(0, 1)].map(|input| vec![input; CLIP_TICKS]).concat();
    let clips: Vec<_> = rival::clips(&inputs).collect();
    assert_eq!(clips, [vec![Input { record: false, ..lively }; CLIP_TICKS]]);
}

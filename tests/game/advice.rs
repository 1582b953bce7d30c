//! The hint after a loss.

use ghostloop::{formats::shipped, play::advice::advice};

use crate::scene::{Player, RECORD, STAND, hall};

#[test]
fn the_hint_names_the_next_thing_to_try() {
    let mut player = Player::in_room(hall());
    assert!(advice(player.world()).starts_with("You fought alone"));
    player.press(RECORD);
    assert!(advice(player.world()).starts_with("You fell while recording"));
    player.hold(STAND, 30);
    player.press(RECORD);
    assert!(advice(player.world()).starts_with("None of your ghosts walks a loop"));
}

#[test]
fn no_loop_is_suggested_where_a_new_take_would_shut_a_door() {
    for name in ["hold", "relay", "duet", "volley", "round"] {
        let mut player = Player::in_room(shipped::room(name).unwrap().into());
        for _ in 0..2 {
            assert!(!["loop", "ring"].iter().any(|word| advice(player.world()).contains(word)), "{name}");
            player.record(30);
        }
    }
}

#[test]
fn each_phase_of_the_warden_has_its_own_hint() {
    let mut world = Player::in_room(shipped::room("warden").unwrap().into()).world().clone();
    world.player.at = world.enemies[0].at + macroquad::math::vec2(0.0, 200.0);
    (0..20).for_each(|_| world.tick(STAND, &[]));
    for (phase, word) in ["gaps", "shield", "walk a ring"].into_iter().enumerate() {
        world.enemies[0].phase = phase as u8;
        assert!(advice(&world).contains(word), "{}", advice(&world));
    }
}

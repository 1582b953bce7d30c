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
fn only_the_room_before_loops_are_taught_speaks_of_plates() {
    for name in shipped::CAMPAIGN {
        let player = Player::in_room(shipped::room(name).unwrap().into());
        assert_eq!(advice(player.world()).contains("plate"), name == "hold", "{name}");
    }
}

//! The hint after a loss.

use ghostloop::game::advice::advice;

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

//! Vents and what comes out of them.

use ghostloop::sim::Event;

use crate::scene::*;

#[test]
fn a_wave_warns_comes_out_whole_and_waits_to_be_cleared() {
    let mut scene = Scene::new("goal: clear / wave: 5 mite, 1 slasher / wave: 2 mite / @#..*..");
    assert!(scene.until(REST, |world| !world.enemies.is_empty()) > scene.world.tuning.waves.warning_ticks.into());
    scene.hold(REST, 900);
    assert_eq!((scene.world.waves.number, scene.world.enemies.len()), (1, 6));

    scene.world.enemies.clear();
    scene.hold(REST, 900);
    assert_eq!((scene.world.enemies.len(), scene.world.goal_met), (2, false));
    scene.world.enemies.clear();
    scene.hold(REST, 1);
    assert!(scene.world.goal_met);
}

#[test]
fn endless_waves_grow_heal_and_earn_ghosts() {
    let mut scene = Scene::new("goal: endless / ghosts: 1 / wave_seconds: 6 / wave: 10 mite / @#..*..");
    scene = scene.tuned("waves", "growth", 2.0).tuned("waves", "waves_a_ghost", 2.0).tuned("waves", "heal", 1.0);
    scene.world.player.health = 1;
    scene.hold(REST, 1070);
    assert_eq!(scene.count(|event| matches!(event, Event::Wave(_))), 3);
    assert_eq!((scene.world.enemies.len(), scene.world.player.health, scene.world.ghost_limit()), (70, 4, 2));
}

//! Who wins and who doesn't. `cargo run --example ship -- rates` measures the same over more seeds.

use ghostloop::sim::{Start, World};

use crate::bot::{
    self, Skill,
    plans::{Step::*, plan},
    trials,
};

#[test]
fn a_player_with_human_limits_nearly_always_wins_the_early_rooms() {
    for room in ["hold", "crossfire", "decoy", "relay", "chord"] {
        assert!(trials::wins(room, plan(room), Skill::LIMITED, 20) >= 17, "{room}");
    }
}

#[test]
fn a_player_with_human_limits_sometimes_wins_the_late_rooms() {
    let wins = ["siege", "mirror", "warden"].map(|room| trials::wins(room, plan(room), Skill::LIMITED, 12));
    assert!(wins.iter().all(|&wins| wins >= 3) && wins.iter().sum::<usize>() <= 33, "{wins:?}");
}

#[test]
fn the_siege_is_too_much_for_one_body() {
    assert!(trials::wins("siege", &trials::alone(plan("siege")), Skill::LIMITED, 8) <= 2);
}

#[test]
fn in_the_swarm_ghosts_buy_time_and_an_expert_lives_to_see_thousands() {
    let play = |plan: &[_], skill, seed| bot::play(Start { seed, ..trials::start("swarm") }, plan, skill, 300).world;
    let kills = |plan: &[_]| (0..3).map(|seed| play(plan, Skill::LIMITED, seed).kills).sum::<u32>();
    assert!(kills(plan("swarm")) > 2 * kills(&trials::alone(plan("swarm"))));
    assert!((0..3).any(|seed| play(plan("swarm"), Skill::EXPERT, seed).enemies.len() >= 2000));
}

type Place = (f32, f32);

/// Takes the best weapon, leaves a one-second turret at each post, aimed at its mark, then hides and never fires.
fn hide(room: &str, pad: Option<Place>, turrets: &[(Place, Place)], hideouts: [Place; 3]) {
    let turret = |&((x, y), (to_x, to_y)): &(Place, Place)| [Go(x, y), Record, Shoot(to_x, to_y, 1.0), Stop];
    for (x, y) in hideouts {
        let arm = pad.map(|(x, y)| Go(x, y));
        let plan: Vec<_> =
            arm.into_iter().chain(turrets.iter().flat_map(turret)).chain([Go(x, y), Stand(999.)]).collect();
        for seed in 0..3 {
            let start = Start { seed, ..trials::start(room) };
            let World { goal_met, ghosts, room, .. } = bot::play(start, &plan, Skill::EXPERT, 120).world;
            assert_eq!(ghosts.len(), room.ghosts, "{}: every turret was placed", room.name);
            assert!(!goal_met, "{}: hiding at {x}, {y} wins with seed {seed}", room.name);
        }
    }
}

#[test]
fn turrets_and_hiding_win_no_combat_room() {
    hide("crossfire", None, &[((11., 11.), (15., 5.)), ((22., 11.), (44., 11.))], [(2., 9.), (7., 9.), (21., 13.)]);
    hide("decoy", None, &[((8., 9.), (15., 9.)), ((14., 5.), (8., 9.))], [(2., 7.), (8., 15.), (8., 9.)]);
    hide("chord", None, &[((2., 17.), (5., 17.)), ((20., 3.), (20., 6.))], [(38., 17.), (20., 24.), (20., 3.)]);
    let lanes = [((16., 14.), (2., 14.)), ((18., 12.), (18., 2.)), ((20., 14.), (34., 14.))];
    hide("siege", Some((18., 14.)), &lanes, [(18., 21.), (18., 14.), (13., 19.)]);
    // All three guarding the way to the hideout.
    let funnel = [((17., 21.), (17., 2.)), ((18., 21.), (18., 2.)), ((19., 21.), (19., 2.))];
    hide("siege", Some((18., 14.)), &funnel, [(18., 21.), (17., 21.), (16., 20.)]);
    hide("mirror", None, &[((5., 10.), (27., 10.)), ((5., 9.), (16., 4.))], [(1., 10.), (8., 6.), (7., 18.)]);
    let ring = [((7., 12.), (15., 12.)), ((23., 12.), (15., 12.)), ((15., 18.), (15., 11.))];
    hide("warden", Some((18., 27.)), &ring, [(11., 30.), (15., 2.), (8., 17.)]);
}

//! The camera, which is plain maths and needs no world.

use ghostloop::{
    camera::{Camera, Rig, from_centre, view_size},
    formats,
};
use macroquad::math::{Vec2, vec2};

const MIDDLE: Vec2 = vec2(1000.0, 1000.0);
const CORNER: Vec2 = vec2(40.0, 40.0);

fn rig() -> Rig {
    let tuning = formats::tuning::shipped().camera;
    Rig { view: vec2(640.0, 480.0), room: MIDDLE * 2.0, lean: tuning.lean, easing: tuning.easing, clamp: true }
}

fn after(ticks: u32, mut camera: Camera, rig: &Rig, player: Vec2, cursor: Vec2) -> Camera {
    (0..ticks).for_each(|_| camera.tick(rig, player, cursor));
    camera
}

fn at_rest(rig: &Rig, player: Vec2) -> Camera {
    Camera::snapped(rig, player, Vec2::ZERO)
}

#[test]
fn it_leans_and_eases_as_the_table_says() {
    for (cursor, leans) in [(200.0, [3.84, 61.40, 87.71, 95.28, 96.0]), (40.0, [1.60, 25.58, 36.55, 39.70, 40.0])] {
        for (ticks, lean) in [1, 25, 60, 120, 1000].into_iter().zip(leans) {
            for direction in [Vec2::X, vec2(-0.6, 0.8)] {
                let camera = after(ticks, at_rest(&rig(), MIDDLE), &rig(), MIDDLE, direction * cursor);
                assert!(camera.centre.abs_diff_eq(MIDDLE + direction * lean, 0.01), "{cursor} px, {ticks} ticks");
            }
        }
    }
}

#[test]
fn the_view_stays_inside_the_room_on_every_tick() {
    let (rig, mut camera) = (rig(), at_rest(&rig(), MIDDLE));
    for (player, end) in [(CORNER, rig.view / 2.0), (rig.room - CORNER, rig.room - rig.view / 2.0)] {
        for _ in 0..400 {
            camera.tick(&rig, player, player - MIDDLE);
            assert!(camera.centre.cmpge(rig.view / 2.0).all() && camera.centre.cmple(rig.room - rig.view / 2.0).all());
        }
        assert!(camera.centre.abs_diff_eq(end, 0.01));
    }
}

#[test]
fn a_window_that_grows_is_clamped_at_once() {
    let wide = Rig { view: vec2(1000.0, 480.0), ..rig() };
    assert_eq!(after(1, at_rest(&rig(), CORNER), &wide, CORNER, Vec2::ZERO).centre, wide.view / 2.0);
}

#[test]
fn a_room_smaller_than_the_view_is_centred_on_that_axis_alone() {
    let rig = Rig { room: vec2(300.0, 2000.0), ..rig() };
    assert_eq!(Camera::snapped(&rig, vec2(40.0, 900.0), vec2(30.0, 40.0)).centre, vec2(150.0, 940.0));
}

#[test]
fn clamping_can_be_turned_off() {
    let rig = Rig { clamp: false, ..rig() };
    assert_eq!(Camera::snapped(&rig, CORNER, vec2(-200.0, 0.0)).centre, CORNER - vec2(96.0, 0.0));
}

#[test]
fn a_snap_leaves_nothing_to_ease_or_to_blend() {
    let (camera, lean) = (Camera::snapped(&rig(), MIDDLE, vec2(40.0, 0.0)), vec2(40.0, 0.0));
    assert_eq!([camera.steady(0.0), camera.shaken(0.5)], [MIDDLE + lean; 2]);
    assert_eq!(after(1, camera, &rig(), MIDDLE, lean).centre, MIDDLE + lean);
}

#[test]
fn frames_between_ticks_lie_between_their_centres() {
    let camera = after(1, at_rest(&rig(), MIDDLE), &rig(), MIDDLE, vec2(200.0, 0.0));
    assert!(camera.steady(0.25).abs_diff_eq(MIDDLE + vec2(0.96, 0.0), 0.001));
}

#[test]
fn focus_goes_and_returns_with_the_same_easing() {
    let (mut camera, away) = (at_rest(&rig(), MIDDLE), vec2(96.0, 0.0));
    camera.focus(MIDDLE + away, 400);
    assert!(after(25, camera, &rig(), MIDDLE, vec2(0.0, 200.0)).centre.abs_diff_eq(MIDDLE + vec2(61.40, 0.0), 0.01));
    assert!(after(425, camera, &rig(), MIDDLE, Vec2::ZERO).centre.abs_diff_eq(MIDDLE + vec2(96.0 - 61.40, 0.0), 0.01));
}

#[test]
fn shake_works_against_a_wall_never_moves_the_aim_and_dies_away() {
    let (mut camera, stop) = (at_rest(&rig(), CORNER), rig().view / 2.0);
    camera.shake(8.0);
    let mut furthest = stop;
    for _ in 0..90 {
        camera.tick(&rig(), CORNER, Vec2::ZERO);
        furthest = furthest.min(camera.shaken(1.0));
        assert_eq!(camera.steady(1.0), stop);
    }
    assert!(furthest.cmplt(stop - 1.0).all() && camera.shaken(1.0).abs_diff_eq(stop, 0.01));
}

#[test]
fn the_cursor_means_the_same_at_any_window_size() {
    for window in [(640.0, 480.0), (1280.0, 720.0), (3840.0, 2160.0), (333.0, 777.0), (100.0, 100.0)].map(Vec2::from) {
        let view = view_size(window);
        assert!((view.min_element() - 480.0).abs() < 0.01 && (view.x / view.y - window.x / window.y).abs() < 0.001);
        assert_eq!([from_centre(window / 2.0, window), from_centre(window, window)], [Vec2::ZERO, view / 2.0]);
        let quarter_right = window / 2.0 + vec2(window.min_element() / 4.0, 0.0);
        assert!(from_centre(quarter_right, window).abs_diff_eq(vec2(120.0, 0.0), 0.01));
    }
    assert!(from_centre(Vec2::ZERO, Vec2::ZERO).is_finite());
}

//! A press counts only on the item where it started.

use ghostloop::controls::{
    Pointer,
    Stroke::{self, Cancel, Down, Move, Up, Wheel},
};
use macroquad::{
    math::{Rect, Vec2, vec2},
    miniquad::TouchPhase::{self, Ended, Moved, Started},
};

const SLIDERS: [Rect; 2] = [Rect::new(0.0, 0.0, 100.0, 44.0), Rect::new(0.0, 44.0, 100.0, 44.0)];
const BUTTONS: [Rect; 2] = [Rect::new(0.0, 88.0, 100.0, 44.0), Rect::new(0.0, 132.0, 100.0, 44.0)];
const ON_A: Vec2 = vec2(50.0, 110.0);
const ON_B: Vec2 = vec2(50.0, 150.0);

/// A screen of two sliders over two buttons, A and B.
#[derive(Default)]
struct Screen {
    pointer: Pointer,
    is_long: bool,
    shares: [Option<f32>; 2],
    chosen: String,
    scrolled: f32,
}

impl Screen {
    fn frame(&mut self) {
        self.pointer.begin_frame();
        self.pointer.can_scroll = self.is_long;
        self.scrolled -= self.pointer.pull;
        for (slider, share) in SLIDERS.into_iter().zip(&mut self.shares) {
            *share = self.pointer.dragged(slider, slider).or(*share);
        }
        for (button, name) in BUTTONS.into_iter().zip(['A', 'B']) {
            self.chosen.extend(self.pointer.clicked(button).then_some(name));
        }
    }
}

/// The screen after these strokes, which must not depend on how many of them fall in a frame.
fn after(is_long: bool, strokes: &[Stroke]) -> Screen {
    let [slow, fast] = [strokes.len(), 1].map(|in_a_frame| {
        let mut screen = Screen { is_long, ..Screen::default() };
        screen.frame();
        for together in strokes.chunks(in_a_frame) {
            together.iter().for_each(|&stroke| screen.pointer.push(stroke));
            screen.frame();
        }
        strokes.iter().for_each(|_| screen.frame());
        screen
    });
    assert_eq!((slow.shares, &slow.chosen, slow.scrolled), (fast.shares, &fast.chosen, fast.scrolled));
    fast
}

fn after_fingers(touches: &[(TouchPhase, u64, Vec2)]) -> Screen {
    let mut screen = Screen::default();
    for &(phase, id, at) in touches {
        screen.pointer.touch(phase, id, at);
        screen.frame();
    }
    screen
}

#[test]
fn a_resting_palm_stops_no_tap_or_drag_and_chooses_nothing() {
    let (palm, thumb) = (1, 2);
    let tap = [(Started, palm, ON_B), (Started, thumb, ON_A), (Moved, palm, ON_B + 3.0), (Ended, thumb, ON_A)];
    assert_eq!(after_fingers(&tap).chosen, "A");
    let palm_rolls_and_lifts = [(Moved, palm, ON_B + 15.0), (Ended, palm, ON_B + 15.0)];
    assert_eq!(after_fingers(&[&tap[..], &palm_rolls_and_lifts].concat()).chosen, "A");

    let drag = [(Started, thumb, vec2(10.0, 20.0)), (Started, palm, ON_B), (Moved, thumb, vec2(75.0, 20.0))];
    assert_eq!(after_fingers(&drag).shares, [Some(0.75), None]);
}

#[test]
fn each_tap_chooses_once() {
    assert_eq!(after(false, &[Down(ON_A), Up, Down(ON_B), Up, Down(ON_A), Up]).chosen, "ABA");
}

#[test]
fn a_finger_that_slips_chooses_nothing_unless_it_comes_back() {
    assert_eq!(after(false, &[Down(ON_A), Move(ON_B), Up]).chosen, "");
    assert_eq!(after(false, &[Down(vec2(300.0, 110.0)), Move(ON_A), Up]).chosen, "");
    assert_eq!(after(false, &[Down(ON_A), Move(ON_B), Move(ON_A), Up]).chosen, "A");
}

#[test]
fn a_drag_moves_its_own_slider_and_presses_no_button() {
    let screen = after(false, &[Down(vec2(10.0, 20.0)), Move(vec2(30.0, 60.0)), Move(ON_A), Up]);
    assert_eq!((screen.shares, screen.chosen.as_str()), ([Some(0.5), None], ""));
}

#[test]
fn on_a_long_screen_a_swipe_scrolls_and_does_nothing_else() {
    for start in [vec2(50.0, 80.0), vec2(50.0, 130.0)] {
        let screen = after(true, &[Down(start), Move(start - vec2(5.0, 30.0)), Up]);
        assert_eq!((screen.scrolled, screen.shares, screen.chosen.as_str()), (30.0, [None, None], ""));
    }
    assert_eq!(after(true, &[Wheel(-40.0), Wheel(10.0)]).scrolled, 30.0);
}

#[test]
fn on_a_long_screen_a_shaky_tap_chooses_and_a_sideways_drag_slides() {
    assert_eq!(after(true, &[Down(ON_A), Move(ON_A + 5.0), Up]).chosen, "A");
    let screen = after(true, &[Down(vec2(10.0, 20.0)), Move(vec2(30.0, 22.0)), Move(ON_B), Up]);
    assert_eq!((screen.shares, screen.scrolled), ([Some(0.5), None], 0.0));
}

#[test]
fn a_press_that_is_cancelled_or_outlives_its_screen_chooses_nothing() {
    assert_eq!(after(false, &[Down(ON_A), Cancel, Up]).chosen, "");
    let mut screen = after(false, &[Down(ON_A)]);
    screen.pointer.spend();
    screen.pointer.push(Up);
    screen.frame();
    assert_eq!(screen.chosen, "");
}

#[test]
fn of_two_places_that_overlap_only_the_first_gets_the_press() {
    let mut pointer = Pointer::default();
    pointer.push(Down(ON_A));
    pointer.push(Up);
    pointer.begin_frame();
    assert!(pointer.clicked(BUTTONS[0]));
    assert!(!pointer.clicked(BUTTONS[0].combine_with(BUTTONS[1])));
}

#[test]
fn on_the_line_between_two_buttons_the_one_that_is_lit_is_the_one_that_is_chosen() {
    let line = vec2(50.0, BUTTONS[1].y);
    let mut screen = after(false, &[Down(line), Up]);
    assert_eq!(screen.chosen, "B");
    assert_eq!(BUTTONS.map(|button| screen.pointer.hovers(button)), [false, true]);
}

#[test]
fn the_second_half_of_a_double_tap_is_ignored() {
    for (is_spent, seconds, second, chosen) in
        [(true, 0.15, ON_A + 5.0, "A"), (true, 0.4, ON_A, "AA"), (true, 0.15, ON_B, "AB"), (false, 0.15, ON_A, "AA")]
    {
        let mut screen = Screen::default();
        for (now, at) in [(7.0, ON_A), (7.0 + seconds, second)] {
            screen.pointer.now = now;
            screen.pointer.push(Down(at));
            screen.pointer.push(Up);
            screen.frame();
            // A button spends it, and then so does the change of screen.
            (0..2).filter(|_| is_spent).for_each(|_| screen.pointer.spend());
        }
        assert_eq!(screen.chosen, chosen);
    }
}

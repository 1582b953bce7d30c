//! The mouse or a finger on a menu. A press belongs to where it began.
//!
//! Each frame, the things on screen `claim` their places. The first whose place holds the start of a new press owns
//! that press until it ends, and nothing else hears of it. A press that sets off up or down a screen that can scroll
//! is taken from its owner, and scrolls.

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2};

/// How far a press may wander before it counts as going somewhere.
const SLOP: f32 = 10.0;
/// A press that begins this soon after the last began, and this near it, makes a double tap.
const DOUBLE_TAP_SECONDS: f64 = 0.35;
const DOUBLE_TAP_REACH: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Move(Vec2),
    Down(Vec2),
    Up,
    /// How far it pulls the screen down.
    Wheel(f32),
    /// The system has taken the finger, or the window has lost the focus.
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
enum Course {
    Undecided,
    /// It stays with its owner wherever it goes.
    Kept,
    Scrolls,
}

struct Press {
    origin: Vec2,
    began: f64,
    /// Known by its place, so a press comes to nothing if the screen is laid out again under it.
    owner: Option<Rect>,
    course: Course,
    is_new: bool,
    has_ended: bool,
}

#[derive(Default)]
pub struct Pointer {
    pub at: Vec2,
    /// In this frame.
    pub has_moved: bool,
    /// How far a press or the wheel has pulled the screen down in this frame.
    pub pull: f32,
    /// For a screen to set on every frame in which it does not fit.
    pub can_scroll: bool,
    /// In seconds. Set it before pushing a frame's strokes.
    pub now: f64,
    press: Option<Press>,
    spent: Option<Press>,
    waiting: VecDeque<(Stroke, f64)>,
}

impl Pointer {
    pub fn push(&mut self, stroke: Stroke) {
        self.waiting.push_back((stroke, self.now));
    }

    /// A frame sees one press at most. Strokes that follow its end wait for the next frame.
    pub fn begin_frame(&mut self) {
        self.has_moved = false;
        self.pull = 0.0;
        self.press.take_if(|press| press.has_ended);
        if let Some(press) = &mut self.press {
            press.is_new = false;
        }
        while !self.has_ended()
            && let Some((stroke, time)) = self.waiting.pop_front()
        {
            self.follow(stroke, time);
        }
        self.can_scroll = false;
    }

    fn follow(&mut self, stroke: Stroke, time: f64) {
        let is_echo = |at: Vec2, spent: &Press| {
            time - spent.began < DOUBLE_TAP_SECONDS && at.distance(spent.origin) < DOUBLE_TAP_REACH
        };
        match (stroke, &mut self.press) {
            (Stroke::Down(at), _) if self.spent.as_ref().is_some_and(|spent| is_echo(at, spent)) => return,
            (Stroke::Down(origin), _) => {
                let course = if self.can_scroll { Course::Undecided } else { Course::Kept };
                self.press = Some(Press { origin, began: time, owner: None, course, is_new: true, has_ended: false });
            }
            (Stroke::Move(to), Some(press)) => {
                let way = to - press.origin;
                if press.course == Course::Undecided && way.length() > SLOP {
                    press.course = if way.y.abs() > way.x.abs() { Course::Scrolls } else { Course::Kept };
                }
                if press.course == Course::Scrolls {
                    self.pull += to.y - self.at.y;
                }
            }
            (Stroke::Up, Some(press)) => press.has_ended = true,
            (Stroke::Wheel(pull), _) => self.pull += pull,
            (Stroke::Cancel, _) => self.press = None,
            (_, None) => {}
        }
        if let Stroke::Move(to) | Stroke::Down(to) = stroke {
            self.at = to;
            self.has_moved = true;
        }
    }

    /// The press does nothing more, nor does the second half of a double tap: what is under it may have changed.
    pub fn spend(&mut self) {
        self.spent = self.press.take().or(self.spent.take());
        self.has_moved = false;
    }

    /// Where the press began, while there is one.
    pub fn origin(&self) -> Option<Vec2> {
        self.press.as_ref().map(|press| press.origin)
    }

    fn has_ended(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.has_ended)
    }

    /// Returns whether `place` owns the press.
    pub fn claim(&mut self, place: Rect) -> bool {
        let Some(press) = &mut self.press else { return false };
        if press.is_new && press.owner.is_none() && holds(place, press.origin) {
            press.owner = Some(place);
        }
        press.owner == Some(place) && press.course != Course::Scrolls
    }

    /// Whether it is over `place`, with no press or with one that began there.
    pub fn hovers(&mut self, place: Rect) -> bool {
        (self.claim(place) || self.press.is_none()) && holds(place, self.at)
    }

    /// On release, which is when a browser allows fullscreen and the file picker to a finger.
    pub fn clicked(&mut self, place: Rect) -> bool {
        self.hovers(place) && self.has_ended()
    }

    /// How far along `track` a press is that began in `place`, wherever it has gone since.
    pub fn dragged(&mut self, place: Rect, track: Rect) -> Option<f32> {
        let is_settled = self.has_ended() || self.press.as_ref()?.course == Course::Kept;
        (self.claim(place) && is_settled).then(|| ((self.at.x - track.x) / track.w).clamp(0.0, 1.0))
    }
}

/// `Rect::contains` counts every edge, which would give the line between two rows to both.
fn holds(place: Rect, point: Vec2) -> bool {
    place.contains(point) && point.x < place.right() && point.y < place.bottom()
}

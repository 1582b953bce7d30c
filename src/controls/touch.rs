//! Twin sticks that appear under the thumbs, and the buttons.

use macroquad::{
    math::{Rect, Vec2, vec2},
    miniquad::TouchPhase,
};

use super::{
    key::{Key, TapButton},
    keys::Keys,
    pad::deflection,
};

/// What a finger is doing.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    /// 0 walks and 1 aims.
    Stick(usize),
    Key(Key),
}

struct Finger {
    id: u64,
    job: Job,
    origin: Vec2,
    at: Vec2,
}

#[derive(Default)]
pub struct Touches {
    fingers: Vec<Finger>,
    playing: bool,
    /// Where a finger points even in play.
    pub panel: Rect,
}

impl Touches {
    /// In view units.
    pub const STICK_RADIUS: f32 = 52.0;

    /// Each button's key, centre and radius.
    pub fn buttons(view: Vec2) -> [(Key, Vec2, f32); 4] {
        [
            (Key::Tap(TapButton::Record), vec2(view.x - 52.0, view.y - 290.0), 36.0),
            (Key::Tap(TapButton::Dash), vec2(view.x - 52.0, view.y - 205.0), 36.0),
            (Key::Tap(TapButton::Undo), vec2(view.x - 132.0, view.y - 300.0), 28.0),
            (Key::Tap(TapButton::Pause), vec2(view.x - 36.0, 66.0), 24.0),
        ]
    }

    /// Where a stick's base and knob are: at rest, in a corner.
    pub fn stick(&self, side: usize, view: Vec2) -> (Vec2, Vec2) {
        let rest = vec2([100.0, view.x - 120.0][side], view.y - 110.0);
        self.fingers
            .iter()
            .find(|finger| finger.job == Job::Stick(side))
            .map_or((rest, rest), |finger| (finger.origin, finger.at))
    }

    pub(super) fn sticks(&self) -> (Vec2, Vec2) {
        let push = |(origin, at): (Vec2, Vec2)| deflection((at - origin) / Touches::STICK_RADIUS);
        (push(self.stick(0, Vec2::ZERO)), push(self.stick(1, Vec2::ZERO)))
    }

    /// Fingers that are down when play starts or stops are forgotten.
    pub(super) fn begin_frame(&mut self, playing: bool, keys: &mut Keys) {
        while let Some(id) = self.fingers.last().filter(|_| playing != self.playing).map(|finger| finger.id) {
            self.lift(id, keys);
        }
        self.playing = playing;
    }

    pub(super) fn event(&mut self, phase: TouchPhase, id: u64, at: Vec2, view: Vec2, keys: &mut Keys) {
        match phase {
            TouchPhase::Started => {
                let button =
                    Touches::buttons(view).into_iter().find(|&(_, centre, radius)| at.distance(centre) < radius + 6.0);
                let job = match button {
                    _ if !self.playing || self.panel.contains(at) => Job::Key(Key::Click),
                    Some((key, ..)) => Job::Key(key),
                    None => Job::Stick(usize::from(at.x > view.x / 2.0)),
                };
                if let Job::Key(key) = job {
                    keys.press(key);
                }
                self.fingers.push(Finger { id, job, origin: at, at });
            }
            TouchPhase::Moved => {
                for finger in self.fingers.iter_mut().filter(|finger| finger.id == id) {
                    // The base follows a thumb that strays, so that turning round is always a short move.
                    finger.origin = at + (finger.origin - at).clamp_length_max(Touches::STICK_RADIUS);
                    finger.at = at;
                }
            }
            TouchPhase::Ended | TouchPhase::Cancelled => self.lift(id, keys),
        }
    }

    fn lift(&mut self, id: u64, keys: &mut Keys) {
        if let Some(index) = self.fingers.iter().position(|finger| finger.id == id)
            && let Job::Key(key) = self.fingers.remove(index).job
        {
            keys.release(key);
        }
    }
}

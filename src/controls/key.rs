//! Every button of every device is a `Key`.

use macroquad::miniquad::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Board(KeyCode),
    /// The left mouse button, or a finger on a menu.
    Click,
    RightClick,
    MiddleClick,
    Pad(PadButton),
    Tap(TapButton),
}

/// In the order of the browser's standard mapping. The last four are the left stick, pushed far enough to move in a
/// menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    Back,
    Start,
    L3,
    R3,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// A button on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapButton {
    Record,
    Dash,
    Undo,
    Restart,
    Replay,
    Overlay,
    Pause,
}

impl Key {
    /// As settings spell it, such as `F2`, `Key1` or `RightClick`.
    pub fn name(self) -> String {
        match self {
            Key::Board(code) => format!("{code:?}"),
            Key::Click => "Click".into(),
            Key::RightClick => "RightClick".into(),
            Key::MiddleClick => "MiddleClick".into(),
            Key::Pad(button) => format!("{button:?}"),
            Key::Tap(TapButton::Record) => "REC".into(),
            Key::Tap(TapButton::Dash) => "DASH".into(),
            Key::Tap(TapButton::Undo) => "UNDO".into(),
            Key::Tap(TapButton::Restart) => "RETRY".into(),
            Key::Tap(TapButton::Replay) => "WATCH".into(),
            Key::Tap(TapButton::Overlay) => "X-RAY".into(),
            Key::Tap(TapButton::Pause) => "II".into(),
        }
    }

    /// The keyboard's and the mouse's can be. A gamepad's and a touch screen's keep their actions.
    pub fn can_be_bound(self) -> bool {
        !matches!(self, Key::Pad(_) | Key::Tap(_) | Key::Board(KeyCode::Unknown))
    }
}

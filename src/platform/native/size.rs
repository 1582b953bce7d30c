//! The window's size: at launch, in fullscreen, and after it.

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{conf::Conf, window};
use macroquad::window::{screen_height, screen_width};
use std::cell::Cell;

/// The most of the desktop that a window is enlarged to.
const LARGEST_SHARE: f32 = 0.85;

thread_local! {
    static IS_FULLSCREEN: Cell<bool> = const { Cell::new(false) };
    static WANTS_FULLSCREEN: Cell<bool> = const { Cell::new(false) };
    /// Where the window goes when it leaves fullscreen. Only Windows needs this.
    static WINDOWED: Cell<Rect> = Cell::default();
}

/// Remembers whether the window opens in fullscreen, and returns its size.
pub(super) fn remember(conf: &Conf) -> Vec2 {
    IS_FULLSCREEN.set(conf.fullscreen);
    WANTS_FULLSCREEN.set(conf.fullscreen);
    Vec2::new(conf.window_width as f32, conf.window_height as f32)
}

/// Except on a Mac, miniquad takes the size in real pixels, which at 200% makes the window half as wide.
pub(super) fn fit_to_display(asked: Vec2, desktop: Vec2) {
    let scale = window::dpi_scale().min((desktop * LARGEST_SHARE / asked).min_element()).max(1.0);
    let size = (asked * scale).round();
    let corner = ((desktop - size) / 2.0).max(Vec2::ZERO);
    WINDOWED.set(Rect::new(corner.x, corner.y, size.x, size.y));
    if scale > 1.0 && !IS_FULLSCREEN.get() {
        place_window();
    }
}

fn place_window() {
    let Rect { x, y, w, h } = WINDOWED.get();
    window::set_window_size(w as u32, h as u32);
    // On X11 that is the window manager's job.
    if cfg!(windows) {
        // miniquad passes a position left of the main screen as an unsigned number with the same bits.
        window::set_window_position(x as i32 as u32, y as i32 as u32);
    }
}

/// The part of the window that no notch or rounded corner hides, in the pixels of `screen_width`: on the web, CSS ones.
pub fn safe_area() -> Rect {
    Rect::new(0.0, 0.0, screen_width(), screen_height())
}

/// False on an iPhone, and in a frame whose page forbids fullscreen.
pub fn has_fullscreen() -> bool {
    true
}

/// Takes effect in a later `rest`.
pub fn set_fullscreen(on: bool) {
    WANTS_FULLSCREEN.set(on);
}

/// `None` where it cannot be known: miniquad does not tell when the window manager changes it.
pub fn is_fullscreen() -> Option<bool> {
    None
}

/// On X11 each request hides the window for a moment, even one that changes nothing. A key released in that moment
/// would stay down for miniquad and lose its next press, so the request waits for the keys.
pub(super) fn apply_fullscreen() {
    let on = WANTS_FULLSCREEN.get();
    if on == IS_FULLSCREEN.get() || (cfg!(target_os = "linux") && !macroquad::input::get_keys_down().is_empty()) {
        return;
    }
    IS_FULLSCREEN.set(on);
    window::set_fullscreen(on);
    // miniquad would leave the window as large as the screen, and in its corner.
    #[cfg(windows)]
    if on {
        let (x, y) = window::get_window_position();
        let (width, height) = window::screen_size();
        WINDOWED.set(Rect::new(x as i32 as f32, y as i32 as f32, width, height));
    } else {
        place_window();
    }
}

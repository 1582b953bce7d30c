//! On a Mac, miniquad names keys by position, follows a drag out of the window, and sizes the window in points.

pub fn adopt_window() {}

pub fn desktop_size() -> Option<(f32, f32)> {
    None
}

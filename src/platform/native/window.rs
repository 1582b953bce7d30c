//! The window and what goes with it: panics, pacing, dropped files, and what only a browser can do.

use super::{now, print, print_error, store};
use crate::platform::{Pad, describe_panic, within};
use macroquad::math::Rect;
use macroquad::miniquad::window;
use macroquad::window::{screen_height, screen_width};
use std::cell::{Cell, RefCell};
use std::panic::{self, PanicHookInfo};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{process, thread};

static OPEN: AtomicBool = AtomicBool::new(false);
static FULLSCREEN: AtomicBool = AtomicBool::new(false);
static FULLSCREEN_WANTED: AtomicBool = AtomicBool::new(false);
static SOUND_DIED: AtomicBool = AtomicBool::new(false);
static RESCUE: OnceLock<fn(&str) -> Option<String>> = OnceLock::new();

/// Runs `game` in a window. If there can be none, says so in a line and exits with 1.
pub fn open_window(conf: macroquad::conf::Conf, game: impl Future<Output = ()> + 'static) {
    FULLSCREEN.store(conf.miniquad_conf.fullscreen, Relaxed);
    set_fullscreen(conf.miniquad_conf.fullscreen);
    panic::set_hook(Box::new(panicked));
    macroquad::Window::from_config(conf, async {
        OPEN.store(true, Relaxed);
        game.await;
    });
    store::flush();
}

/// After a panic, `rescue` gets the message, saves the run with `store::save_now`, and returns its name.
pub fn on_panic(rescue: fn(&str) -> Option<String>) {
    let _ = RESCUE.set(rescue);
}

/// The libraries report a missing display or sound card by panicking, so not every panic is a bug.
fn panicked(info: &PanicHookInfo) {
    if thread::current().name().is_none() && info.location().is_some_and(|at| at.file().contains("quad-snd")) {
        SOUND_DIED.store(true, Relaxed);
        // If this thread ended, quad-snd would print a line for each message to it. Parked here it keeps the hook
        // locked, which is why the hook is set once and `on_panic` does not set another.
        loop {
            thread::park();
        }
    }
    if !OPEN.load(Relaxed) {
        print_error(
            "ghostloop: cannot open a window: it needs a display with OpenGL (inspect, verify and bench do not)",
        );
        process::exit(1);
    }
    let message = describe_panic(info);
    print_error(&format!("ghostloop crashed: {message}"));
    let backtrace = std::backtrace::Backtrace::capture();
    if backtrace.status() == std::backtrace::BacktraceStatus::Captured {
        print_error(&backtrace.to_string());
    }
    // The queue goes first, so that nothing older lands on top of the rescued run.
    store::flush_briefly();
    if let Some(name) = RESCUE.get().and_then(|rescue| rescue(&message)) {
        print_error(&format!("The run was saved as {}", store::path_of(&name).display()));
    }
    store::flush_briefly();
    process::exit(101);
}

/// Whether sound can be played now. In a browser it cannot before the first key, click or touch.
pub fn has_sound() -> bool {
    #[cfg(target_os = "linux")]
    if !crate::platform::alsa::PLAYING.load(Relaxed) {
        return false;
    }
    OPEN.load(Relaxed) && !SOUND_DIED.load(Relaxed)
}

/// Call once a frame, so that the loop does not spin where there is no vsync. It sleeps only for what is left of
/// the shortest frame allowed, and in play waiting for vsync has already used that up.
pub fn rest(most_frames_a_second: f64) {
    thread_local!(static LAST: Cell<f64> = const { Cell::new(0.0) });
    apply_fullscreen();
    let due = LAST.get() + 1.0 / most_frames_a_second;
    thread::sleep(Duration::from_secs_f64((due - now()).max(0.0)));
    LAST.set(now());
}

/// Whether there is no graphics card, so that each frame keeps the processor busy. Needs the window.
pub fn draws_in_software() -> bool {
    const GL_RENDERER: u32 = 0x1f01;
    // SAFETY: OpenGL is loaded and current on this thread, and gives null or a string that lasts.
    let name = unsafe { macroquad::miniquad::gl::glGetString(GL_RENDERER) };
    // SAFETY: as above.
    !name.is_null() && unsafe { std::ffi::CStr::from_ptr(name.cast()) }.to_string_lossy().contains("llvmpipe")
}

/// The part of the window that no notch or rounded corner hides, in the pixels of `screen_width`: on the web, CSS ones.
pub fn safe_area() -> Rect {
    Rect::new(0.0, 0.0, screen_width(), screen_height())
}

/// An iPhone has none, and nor has a frame whose page forbids it.
pub fn has_fullscreen() -> bool {
    true
}

/// Takes effect in a later `rest`.
pub fn set_fullscreen(on: bool) {
    FULLSCREEN_WANTED.store(on, Relaxed);
}

/// On X11 each request hides the window for a moment, even one that changes nothing. A key let go in that moment
/// would stay down for miniquad and lose its next press, so the request waits for the keys.
fn apply_fullscreen() {
    let on = FULLSCREEN_WANTED.load(Relaxed);
    if on != FULLSCREEN.load(Relaxed) && (!cfg!(target_os = "linux") || macroquad::input::get_keys_down().is_empty()) {
        FULLSCREEN.store(on, Relaxed);
        window::set_fullscreen(on);
    }
}

/// `None` where it cannot be known: miniquad does not tell when the window manager changes it.
pub fn is_fullscreen() -> Option<bool> {
    None
}

/// The files dropped on the window, or picked, since the last frame: (name, contents or cause).
pub fn imported(limit: usize) -> Vec<(String, Result<Vec<u8>, String>)> {
    let mut files: Vec<_> = macroquad::input::get_dropped_files().into_iter().map(|f| (f.path, f.bytes)).collect();
    if cfg!(windows) {
        // There miniquad keeps the last drop but never announces it, so watch for it to change.
        thread_local!(static LAST: RefCell<Vec<Option<PathBuf>>> = const { RefCell::new(Vec::new()) });
        let paths: Vec<_> = (0..window::dropped_file_count()).map(window::dropped_file_path).collect();
        if LAST.replace(paths.clone()) != paths {
            files = paths.into_iter().enumerate().map(|(i, path)| (path, window::dropped_file_bytes(i))).collect();
        }
    }
    let import = |(path, bytes): (Option<PathBuf>, Option<Vec<u8>>)| {
        let name = path.unwrap_or_default().file_name().unwrap_or_default().to_string_lossy().into_owned();
        (name, bytes.ok_or("could not be read".into()).and_then(|bytes| within(limit, bytes)))
    };
    files.into_iter().map(import).collect()
}

pub fn prefers_reduced_motion() -> bool {
    false
}

/// Whether the main pointer is a finger.
pub fn is_touch_screen() -> bool {
    false
}

/// Tells screen readers and scripts what is going on: a line on standard output, if `GHOSTLOOP_ANNOUNCE` is set.
pub fn announce(status: &str) {
    if std::env::var_os("GHOSTLOOP_ANNOUNCE").is_some() {
        print(status);
    }
}

/// Web only.
pub fn gamepad() -> Option<Pad> {
    None
}

/// Web only: hands the player a file.
pub fn download(_name: &str, _bytes: &[u8]) {}

/// Web only: opens the file picker. What is picked arrives through `imported`.
pub fn pick_file() {}

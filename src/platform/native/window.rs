//! The window and what goes with it: panics, pacing, dropped files, and what only a browser can do.

use super::{now, print, print_error, size, system};
use crate::platform::{Pad, describe_panic, within};
use macroquad::miniquad::{EventHandler, window};
use std::cell::Cell;
use std::panic::{self, PanicHookInfo};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{process, thread};

static OPEN: AtomicBool = AtomicBool::new(false);
static SOUND_DIED: AtomicBool = AtomicBool::new(false);
static RESCUE: OnceLock<fn(&str) -> Option<String>> = OnceLock::new();

/// Runs `game` in a window. If there can be none, says so in a line and exits with 1.
pub fn open_window(conf: macroquad::conf::Conf, game: impl Future<Output = ()> + 'static) {
    let asked_size = size::remember(&conf.miniquad_conf);
    panic::set_hook(Box::new(panicked));
    macroquad::Window::from_config(conf, async move {
        OPEN.store(true, Relaxed);
        // Or a Chinese, Japanese or Korean input method would take W, A, S and D for the start of a word.
        window::set_ime_enabled(false);
        system::hook_window();
        if let Some(desktop) = system::desktop_size() {
            size::fit_to_display(asked_size, desktop.into());
        }
        game.await;
    });
}

/// After a panic, `rescue` gets the message, saves the run, and returns where.
pub fn on_panic(rescue: fn(&str) -> Option<String>) {
    let _ = RESCUE.set(rescue);
}

/// The libraries report a missing display or sound card by panicking, so not every panic is a bug.
fn panicked(info: &PanicHookInfo) {
    let is_about_sound = info.location().is_some_and(|at| at.file().contains("quad-snd"));
    if is_about_sound && thread::current().name().is_none() {
        SOUND_DIED.store(true, Relaxed);
        // If this thread ended, quad-snd would print a line for each message to it. Parked here it keeps the hook
        // locked, which is why the hook is set once and `on_panic` does not set another.
        loop {
            thread::park();
        }
    }
    if is_about_sound && !OPEN.load(Relaxed) {
        // Only a Mac opens its sound device on the main thread, which can't go on after a panic.
        print_error("ghostloop: cannot open the sound device, which on a Mac the game needs: connect or choose one");
        process::exit(1);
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
    if let Some(path) = RESCUE.get().and_then(|rescue| rescue(&message)) {
        print_error(&format!("The run was saved as {path}"));
    }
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
    size::apply_fullscreen();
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

/// The files dropped on the window, or picked, since the last frame: (name, contents or cause).
pub fn imported(limit: usize) -> Vec<(String, Result<Vec<u8>, String>)> {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut imports = Vec::new();
    for file in macroquad::input::get_dropped_files() {
        let contents = file.bytes.ok_or("could not be read".into()).and_then(|bytes| within(limit, bytes));
        imports.push((name_of(&file.path.unwrap_or_default()), contents));
    }
    #[cfg(windows)]
    for path in system::take_dropped() {
        imports.push((name_of(&path), super::files::read_file(path, limit)));
    }
    imports
}

/// Call once a frame, after macroquad's own events. It passes on the keys and the pointer that those lack.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn more_input(handler: &mut impl EventHandler) {
    #[cfg(target_os = "linux")]
    system::more_input(handler);
}

/// On X11, release 0.1 named a key by its letter. This gives the name of that key's position. Needs the window.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn position_of(letter: &str) -> Option<String> {
    #[cfg(target_os = "linux")]
    return system::position_of(letter);
    #[cfg(not(target_os = "linux"))]
    None
}

pub fn prefers_reduced_motion() -> bool {
    false
}

/// Whether the main pointer is a finger.
pub fn is_touch_screen() -> bool {
    false
}

/// Web only: whether a test wants to know where things are drawn, which it says with `data-survey` on the canvas.
pub fn is_surveyed() -> bool {
    false
}

/// Web only: sets that attribute.
pub fn report_survey(_lines: &str) {}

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

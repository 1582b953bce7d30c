//! What miniquad gets wrong on X11, fixed through Xlib.
//!
//! - It names a key by the letter on it, so on a Russian layout there is no W. Elsewhere keys go by position.
//! - It releases the pointer on every frame, so a drag that leaves the window is lost, and on the way back in
//!   macroquad reports a release that never happened.
//!
//! Xlib lets a program see each event as it arrives, and hide it. This file does so for those events.

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use std::ffi::{CStr, c_char, c_int, c_uint, c_ulong, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};

type Display = *mut c_void;
type Convert = unsafe extern "C" fn(Display, *mut Event, *mut c_void) -> c_int;
type SetConvert = unsafe extern "C" fn(Display, c_int, Convert) -> Convert;
type Keysym = unsafe extern "C" fn(Display, u8, c_int, c_int) -> c_ulong;
type Measure = unsafe extern "C" fn(Display, c_int) -> c_int;
#[rustfmt::skip]
type QueryPointer = unsafe extern "C" fn(
    Display, c_ulong, &mut c_ulong, &mut c_ulong, &mut c_int, &mut c_int, &mut c_int, &mut c_int, &mut c_uint,
) -> c_int;

/// Xlib's `XKeyEvent`. `XButtonEvent` has the same layout, and every event starts the same, up to `window`.
#[repr(C)]
struct Event {
    kind: c_int,
    _serial: c_ulong,
    _was_sent: c_int,
    _display: Display,
    window: c_ulong,
    _root_child_and_time: [c_ulong; 3],
    _positions: [c_int; 4],
    modifiers: c_uint,
    key_or_button: c_uint,
}

const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const POINTER_ENTERS: c_int = 7;
const FOCUS_OUT: c_int = 10;

/// Each button with X's number for it.
const BUTTONS: [(MouseButton, c_uint); 3] = [(MouseButton::Left, 1), (MouseButton::Middle, 2), (MouseButton::Right, 3)];

/// A button's bit in a pointer's state. Higher numbers are the wheel.
fn bit_of(button: c_uint) -> c_uint {
    if button <= 3 { 0x80 << button } else { 0 }
}

struct KeyEvent {
    key: KeyCode,
    modifiers: KeyMods,
    is_down: bool,
}

/// Behind a lock, because a graphics driver's thread may be the one that reads an event.
struct Shared {
    /// Xlib's own way to read an event, which is one function for all of the kinds above.
    convert: Option<Convert>,
    key_events: Vec<KeyEvent>,
    window: c_ulong,
    /// Those that went down in the window, and whose release has not come.
    held_buttons: c_uint,
}

fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: Mutex<Shared> =
        Mutex::new(Shared { convert: None, key_events: Vec::new(), window: 0, held_buttons: 0 });
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Call once the window is open.
pub fn hook_window() {
    // SAFETY: the type is that of <X11/Xlibint.h>.
    let (Some(display), Some(set_convert)) = (display(), unsafe { xlib::<SetConvert>(c"XESetWireToEvent") }) else {
        return;
    };
    for kind in [KEY_PRESS, KEY_RELEASE, BUTTON_PRESS, BUTTON_RELEASE, POINTER_ENTERS, FOCUS_OUT] {
        // SAFETY: the display is open, and `filter_event` is of the type that Xlib calls.
        let convert = unsafe { set_convert(display, kind, filter_event) };
        shared().convert = Some(convert);
    }
}

/// Returns 0 to hide an event from miniquad. It must not call Xlib, which is locked.
unsafe extern "C" fn filter_event(display: Display, event: *mut Event, wire: *mut c_void) -> c_int {
    let mut shared = shared();
    // SAFETY: the arguments are Xlib's own.
    if shared.convert.is_none_or(|convert| unsafe { convert(display, event, wire) } == 0) {
        return 0;
    }
    // SAFETY: Xlib has filled in the event, and fields are read only for the kinds that have them.
    let event = unsafe { &*event };
    match event.kind {
        KEY_PRESS | KEY_RELEASE => {
            let Some(key) = key_at(event.key_or_button) else { return 1 };
            let has = |bit: c_uint| event.modifiers & bit != 0;
            let modifiers = KeyMods { shift: has(1), ctrl: has(4), alt: has(8), logo: has(64) };
            shared.key_events.push(KeyEvent { key, modifiers, is_down: event.kind == KEY_PRESS });
            return 0;
        }
        BUTTON_PRESS => {
            shared.window = event.window;
            shared.held_buttons |= bit_of(event.key_or_button);
        }
        BUTTON_RELEASE => shared.held_buttons &= !bit_of(event.key_or_button),
        POINTER_ENTERS => return 0,
        // The releases of these keys will go to another window.
        FOCUS_OUT => shared.key_events.retain(|key_event| !key_event.is_down),
        _ => {}
    }
    1
}

/// The four rows of letters, digits and signs, by X's number for the first key in each.
fn key_at(number: c_uint) -> Option<KeyCode> {
    use KeyCode::*;
    let rows: [(c_uint, &[KeyCode]); 4] = [
        (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (52, &[Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ];
    for (first, keys) in rows {
        if number >= first
            && let Some(&key) = keys.get((number - first) as usize)
        {
            return Some(key);
        }
    }
    None
}

/// The name of the position that has this letter or sign on it in the current layout.
pub fn position_of(letter: &str) -> Option<String> {
    let keys = || (0..u8::MAX).filter_map(|number| Some((number, key_at(number.into())?)));
    let (_, key) = keys().find(|(_, key)| format!("{key:?}") == letter)?;
    // miniquad's number for such a key is its ASCII code, and so is X's, but in lower case.
    let symbol = c_ulong::from((key as u8).to_ascii_lowercase());
    // SAFETY: the type is that of <X11/XKBlib.h>, and the display is open.
    let (display, symbol_at) = (display()?, unsafe { xlib::<Keysym>(c"XkbKeycodeToKeysym")? });
    let (_, position) = keys().find(|&(number, _)| unsafe { symbol_at(display, number, 0, 0) } == symbol)?;
    Some(format!("{position:?}"))
}

pub fn more_input(handler: &mut impl EventHandler) {
    let key_events = std::mem::take(&mut shared().key_events);
    for KeyEvent { key, modifiers, is_down } in key_events {
        if is_down {
            handler.key_down_event(key, modifiers, false);
        } else {
            handler.key_up_event(key, modifiers);
        }
    }
    follow_drag(handler);
}

/// While a button is held, asks where the pointer is and whether the button is still down.
fn follow_drag(handler: &mut impl EventHandler) {
    let window = shared().window;
    let held_before = shared().held_buttons;
    if held_before == 0 {
        return;
    }
    // SAFETY: the type is that of <X11/Xlib.h>.
    let (Some(display), Some(query)) = (display(), unsafe { xlib::<QueryPointer>(c"XQueryPointer") }) else { return };
    let (mut x, mut y, mut state) = (0, 0, 0);
    // SAFETY: the display is open, and the window is our own.
    unsafe { query(display, window, &mut 0, &mut 0, &mut 0, &mut 0, &mut x, &mut y, &mut state) };
    let (x, y) = (x as f32, y as f32);
    let (width, height) = macroquad::miniquad::window::screen_size();
    if x < 0.0 || y < 0.0 || x >= width || y >= height {
        handler.mouse_motion_event(x, y);
    }
    // The query also read every waiting event, so a release that is still missing went to another window.
    let missed = held_before & shared().held_buttons & !state;
    shared().held_buttons &= !missed;
    for (button, number) in BUTTONS {
        if missed & bit_of(number) != 0 {
            handler.mouse_button_up_event(button, x, y);
        }
    }
}

/// In real pixels.
pub fn desktop_size() -> Option<(f32, f32)> {
    // SAFETY: the type is that of <X11/Xlib.h>, and every display has a screen 0.
    let measure = |name| Some(unsafe { xlib::<Measure>(name)?(display()?, 0) } as f32);
    Some((measure(c"XDisplayWidth")?, measure(c"XDisplayHeight")?))
}

/// miniquad does not give out its connection, but OpenGL knows it.
fn display() -> Option<Display> {
    // SAFETY: the type is that of <GL/glx.h>.
    let display = unsafe { find::<unsafe extern "C" fn() -> Display>(c"libGL.so.1", c"glXGetCurrentDisplay")?() };
    if display.is_null() { None } else { Some(display) }
}

unsafe fn xlib<Function>(name: &CStr) -> Option<Function> {
    unsafe { find(c"libX11.so.6", name) }
}

/// A function of a library that miniquad has loaded. `Function` must be its true type.
unsafe fn find<Function>(library: &CStr, name: &CStr) -> Option<Function> {
    unsafe extern "C" {
        fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    }
    const RTLD_LAZY: c_int = 1;
    // SAFETY: both names end with a NUL, and the library is never closed.
    let address = unsafe { dlsym(dlopen(library.as_ptr(), RTLD_LAZY), name.as_ptr()) };
    if address.is_null() { None } else { Some(unsafe { std::mem::transmute_copy(&address) }) }
}

//! What miniquad gets wrong on Windows, fixed by reading the window's messages before it does.
//!
//! - It never captures the pointer, so a drag that leaves the window is lost.
//! - It reads a dropped file whatever its size, panics on a folder, and never says that anything was dropped.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;

type Handle = usize;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn WindowFromDC(context: Handle) -> Handle;
    safe fn SetCapture(window: Handle) -> Handle;
    safe fn ReleaseCapture() -> i32;
    safe fn GetSystemMetrics(index: i32) -> i32;
    #[cfg_attr(target_pointer_width = "32", link_name = "SetWindowLongW")]
    fn SetWindowLongPtrW(window: Handle, index: i32, value: usize) -> usize;
    fn CallWindowProcW(procedure: usize, window: Handle, message: u32, first: usize, second: isize) -> isize;
}

#[link(name = "opengl32")]
unsafe extern "system" {
    safe fn wglGetCurrentDC() -> Handle;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragQueryFileW(drop: Handle, index: u32, path: *mut u16, capacity: u32) -> u32;
    fn DragFinish(drop: Handle);
}

const GWLP_WNDPROC: i32 = -4;
const WM_DROPFILES: u32 = 0x233;
/// The messages of the left, right and middle buttons, and their bits in what comes with those.
const BUTTON_DOWN: [u32; 3] = [0x201, 0x204, 0x207];
const BUTTON_UP: [u32; 3] = [0x202, 0x205, 0x208];
const ANY_BUTTON: usize = 0x01 | 0x02 | 0x10;

thread_local! {
    static OLD_PROCEDURE: Cell<usize> = const { Cell::new(0) };
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// Call once the window is open.
pub fn hook_window() {
    // miniquad does not give out the window's handle, but OpenGL knows it.
    let window = WindowFromDC(wglGetCurrentDC());
    // SAFETY: `handle_message` is a window procedure, and this is the window's thread.
    OLD_PROCEDURE.set(unsafe { SetWindowLongPtrW(window, GWLP_WNDPROC, handle_message as *const () as usize) });
}

unsafe extern "system" fn handle_message(window: Handle, message: u32, first: usize, second: isize) -> isize {
    if BUTTON_DOWN.contains(&message) {
        SetCapture(window);
    } else if BUTTON_UP.contains(&message) && first & ANY_BUTTON == 0 {
        ReleaseCapture();
    } else if message == WM_DROPFILES {
        // SAFETY: this message comes with a drop's handle.
        let paths = unsafe { paths_of(first) };
        DROPPED.with_borrow_mut(|dropped| dropped.extend(paths));
        return 0;
    }
    // SAFETY: the message is passed on, unchanged, to miniquad's window procedure.
    unsafe { CallWindowProcW(OLD_PROCEDURE.get(), window, message, first, second) }
}

/// Frees the drop.
unsafe fn paths_of(drop: Handle) -> Vec<PathBuf> {
    const HOW_MANY: u32 = u32::MAX;
    let mut buffer = vec![0; 32_768];
    let mut paths = Vec::new();
    // SAFETY: Windows writes no more than the capacity that it is given.
    unsafe {
        for index in 0..DragQueryFileW(drop, HOW_MANY, std::ptr::null_mut(), 0) {
            let length = DragQueryFileW(drop, index, buffer.as_mut_ptr(), buffer.len() as u32);
            paths.push(OsString::from_wide(&buffer[..length as usize]).into());
        }
        DragFinish(drop);
    }
    paths
}

/// What has been dropped since the last call.
pub fn take_dropped() -> Vec<PathBuf> {
    DROPPED.take()
}

/// The main screen's, in real pixels.
pub fn desktop_size() -> Option<(f32, f32)> {
    const SM_CXSCREEN: i32 = 0;
    const SM_CYSCREEN: i32 = 1;
    Some((GetSystemMetrics(SM_CXSCREEN) as f32, GetSystemMetrics(SM_CYSCREEN) as f32))
}

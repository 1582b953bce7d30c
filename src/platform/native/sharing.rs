//! Links by way of the clipboard. The editor and videos are the browser's alone.

use std::cell::Cell;

use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use crate::platform::{Deed, Request, Video};

thread_local!(static WAITING: Cell<Option<Request>> = const { Cell::new(None) });

/// Needs the window. What comes of it arrives through `next_request`.
pub fn have_done(deed: Deed, text: &str) {
    WAITING.set(match deed {
        Deed::Share => {
            clipboard_set(text);
            let advice = "Paste it into any Ghostloop, or put it after a site's address and a #.";
            Some(Request::Notice(format!("Code copied: {} characters. {advice}", text.len())))
        }
        Deed::Paste => Some(Request::Link(clipboard_get().unwrap_or_default())),
        _ => None,
    });
}

pub fn next_request() -> Option<Request> {
    WAITING.take()
}

pub fn video() -> Video {
    Video::Off
}

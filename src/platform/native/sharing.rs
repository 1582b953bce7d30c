//! Sharing links through the clipboard. Only the browser has the editor and videos.

use std::cell::Cell;

use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use crate::platform::{HostCommand, HostRequest, Video};

thread_local!(static WAITING: Cell<Option<HostRequest>> = const { Cell::new(None) });

/// Needs the window. Any result arrives through `next_request`.
pub fn have_done(command: HostCommand, text: &str) {
    WAITING.set(match command {
        HostCommand::Share => {
            clipboard_set(text);
            let advice = "Paste it into any Ghostloop, or put it after a site's address and a #.";
            Some(HostRequest::Notice(format!("Code copied: {} characters. {advice}", text.len())))
        }
        HostCommand::Paste => Some(HostRequest::Link(clipboard_get().unwrap_or_default())),
        _ => None,
    });
}

pub fn next_request() -> Option<HostRequest> {
    WAITING.take()
}

pub fn video() -> Video {
    Video::Off
}

//! The game's end of assets/web/share.js.

use super::host;
use crate::platform::{HostCommand, HostRequest, Video};

pub fn send_to_host(command: HostCommand, text: &str) {
    let name = match command {
        HostCommand::Share => "share",
        HostCommand::Paste => "paste",
        HostCommand::ShowEditor => "show editor",
        HostCommand::HideEditor => "hide editor",
        HostCommand::StartVideo => "start video",
        HostCommand::StopVideo => "stop video",
    };
    host::send_to_host(name.as_ptr(), name.len(), text.as_ptr(), text.len());
}

pub fn next_request() -> Option<HostRequest> {
    if !host::next_request() {
        return None;
    }
    let name = host::reply_text();
    let text = host::reply_text();
    Some(match name.as_str() {
        "link" => HostRequest::Link(text),
        "notice" => HostRequest::Notice(text),
        "old draft" => HostRequest::OldDraft(text),
        _ => HostRequest::Editor { action: name, text },
    })
}

pub fn video() -> Video {
    match host::video_state() {
        0 => Video::Off,
        1 => Video::Starting,
        _ => Video::Rolling,
    }
}

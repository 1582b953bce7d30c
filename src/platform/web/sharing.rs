//! The game's end of assets/web/share.js.

use super::host;
use crate::platform::{Deed, Request, Video};

pub fn have_done(deed: Deed, text: &str) {
    let name = match deed {
        Deed::Share => "share",
        Deed::Paste => "paste",
        Deed::ToggleEditor => "toggle editor",
        Deed::LoadDraft => "load draft",
        Deed::ReportFindings => "report findings",
        Deed::StartVideo => "start video",
        Deed::StopVideo => "stop video",
    };
    host::have_done(name.as_ptr(), name.len(), text.as_ptr(), text.len());
}

pub fn next_request() -> Option<Request> {
    let name = host::next_request().then(host::reply_text)?;
    let text = host::reply_text();
    Some(match name.as_str() {
        "link" => Request::Link(text),
        "check" => Request::Check(text),
        "play" => Request::Play(text),
        "share" => Request::Share(text),
        "template" => Request::Template(text),
        _ => Request::Notice(text),
    })
}

pub fn video() -> Video {
    match host::video_state() {
        0 => Video::Off,
        1 => Video::Starting,
        _ => Video::Rolling,
    }
}

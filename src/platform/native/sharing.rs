//! Sharing links through the clipboard. Only the browser has the editor and videos.
//!
//! The system's own programs work the clipboard. miniquad's does nothing on macOS, and on X11 other programs can't
//! paste from it, and it waits for ever for an owner that doesn't answer.

use std::{
    io::{Read, Write},
    process::{Command, Stdio},
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use crate::platform::{HostCommand, HostRequest, Video};

/// Each is tried in turn. A program that is missing, or that is for another kind of desktop, fails at once.
const COPY: &[&str] = if cfg!(windows) {
    &["clip"]
} else if cfg!(target_os = "macos") {
    &["pbcopy"]
} else {
    &["wl-copy", "xclip -selection clipboard", "xsel --clipboard --input"]
};
const PASTE: &[&str] = if cfg!(target_os = "macos") {
    &["pbpaste"]
} else {
    &["wl-paste", "xclip -selection clipboard -out", "xsel --clipboard --output"]
};
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_PASTED_BYTES: u64 = 10_000_000;

static RESULTS: Mutex<Vec<HostRequest>> = Mutex::new(Vec::new());

/// Needs the window. Any result arrives later, through `next_request`.
pub fn send_to_host(command: HostCommand, text: &str) {
    let text = text.to_string();
    match command {
        HostCommand::Share => _ = thread::spawn(move || report(copy(text))),
        HostCommand::Paste if cfg!(windows) => {
            report(HostRequest::Link(macroquad::miniquad::window::clipboard_get().unwrap_or_default()))
        }
        HostCommand::Paste => _ = thread::spawn(|| report(paste())),
        _ => {}
    }
}

fn copy(code: String) -> HostRequest {
    if COPY.iter().any(|command| run(command, Some(code.clone())).is_some()) {
        let advice = "Paste it into any Ghostloop, or put it after a site's address and a #.";
        HostRequest::Notice(format!("Code copied: {} characters. {advice}", code.len()))
    } else {
        HostRequest::NotCopied(code)
    }
}

fn paste() -> HostRequest {
    match PASTE.iter().find_map(|command| run(command, None)) {
        Some(text) => HostRequest::Link(text),
        None => HostRequest::NotPasted,
    }
}

/// Gives a program its `input`, or else returns its output. `None` if it fails or takes too long.
fn run(command: &str, input: Option<String>) -> Option<String> {
    let mut words = command.split(' ');
    let mut program = Command::new(words.next()?);
    // A program that copies leaves a process behind to serve the text, and that one would never close its output.
    let output = if input.is_some() { Stdio::null() } else { Stdio::piped() };
    let mut child = program.args(words).stdin(Stdio::piped()).stdout(output).stderr(Stdio::null()).spawn().ok()?;
    let (mut stdin, stdout) = (child.stdin.take()?, child.stdout.take());
    let pipes = thread::spawn(move || {
        stdin.write_all(input.unwrap_or_default().as_bytes()).ok()?;
        let mut bytes = Vec::new();
        if let Some(stdout) = stdout {
            stdout.take(MOST_PASTED_BYTES).read_to_end(&mut bytes).ok()?;
        }
        Some(String::from_utf8_lossy(&bytes).into_owned())
    });

    let began = Instant::now();
    while began.elapsed() < PATIENCE && matches!(child.try_wait(), Ok(None)) {
        thread::sleep(Duration::from_millis(10));
    }
    let _ = child.kill();
    if child.wait().ok()?.success() { pipes.join().ok()? } else { None }
}

fn report(result: HostRequest) {
    if let Ok(mut results) = RESULTS.lock() {
        results.push(result);
    }
}

pub fn next_request() -> Option<HostRequest> {
    RESULTS.lock().ok()?.pop()
}

pub fn video() -> Video {
    Video::Off
}

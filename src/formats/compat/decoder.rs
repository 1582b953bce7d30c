//! Bytes into text, exactly as release 0.1 did it. Players hold files that only this reads, so it is frozen.

use crate::formats::{Fault, MAX_BYTES};

/// UTF-8 or UTF-16, with or without a byte order mark. Every line ends in `\n` afterward.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    decode_within(bytes, MAX_BYTES)
}

pub fn decode_within(bytes: &[u8], limit: usize) -> Result<String, Fault> {
    if bytes.len() > limit {
        return Err(Fault::on_line(0, format!("larger than the limit of {} MB", limit / 1_000_000)));
    }
    // Every format starts with an ASCII character, so a zero beside it gives UTF-16 away.
    let (text, is_whole) = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => (text.into(), true),
            Err(error) => (String::from_utf8_lossy(&bytes[..error.valid_up_to()]).into(), false),
        },
    };
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text.contains('\r') {
        text = text.replace("\r", "\n");
    }
    // GameMaker ends a file with NUL, and DOS with Ctrl-Z.
    let end = text.trim_end_matches(['\0', '\x1a', '\n', ' ']).len();
    match text.find(['\0', '\x1a']) {
        Some(at) if at < end => return Err(Fault::at(&text, at, "this is not a text file")),
        _ if !is_whole => return Err(Fault::at(&text, text.len(), "this is not UTF-8 or UTF-16 text")),
        Some(at) => text.truncate(at),
        None => {}
    }
    Ok(text)
}

/// The text as far as it is valid, and whether that is all of it.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        let Ok(letter) = letter else { return (text, false) };
        text.push(letter);
    }
    (text, matches!(odd, [] | [0]))
}

//! A code as text: `GL`, the version, the length, the digits, and a check of all those. It is all letters and digits,
//! which neither an address nor a chat's markup changes, so any other character can be ignored.

use super::coder::BASE;
use crate::sim::maths::Hash;

const ALPHABET: &[u8; BASE as usize] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MARK: &str = "GL";
const VERSION: u8 = b'1';
const LENGTH_DIGITS: usize = 4;
const CHECK_DIGITS: usize = 6;
/// The mark, the version and the length.
const HEAD: usize = MARK.len() + 1 + LENGTH_DIGITS;

/// The code for some digits.
pub fn seal(digits: &[u8]) -> String {
    let mut code = format!("{MARK}{}", char::from(VERSION));
    code += &spell((HEAD + digits.len() + CHECK_DIGITS) as u64, LENGTH_DIGITS);
    code.extend(digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])));
    let check = check_of(&code);
    code + &check
}

/// The digits of a link or a bare code. The error says what is wrong with it.
pub fn open(text: &str) -> Result<Vec<u8>, String> {
    let code = bare(text);
    if !has_mark(&code) {
        return Err(format!("this is not a Ghostloop link: its code, after the #, should start with {MARK}"));
    }
    if code.as_bytes()[MARK.len()] > VERSION {
        return Err("the link is altered, or needs a newer Ghostloop".into());
    }
    let digits: Vec<u8> = code.bytes().map(digit).collect();
    let Some(length) = digits.get(HEAD - LENGTH_DIGITS..HEAD) else { return Err("the link is cut short".into()) };
    let length = length.iter().fold(0, |length, &digit| length * BASE as usize + usize::from(digit));
    if code.len() < length {
        return Err(format!("the link is cut short: its code has {} of {length} characters", code.len()));
    }
    let (body, check) = code.split_at(code.len() - CHECK_DIGITS);
    match digits.get(HEAD..body.len()) {
        Some(digits) if check == check_of(body) => Ok(digits.to_vec()),
        _ => Err("the link is altered: copy it again, whole".into()),
    }
}

/// Whether some text is meant as a link or a code, valid or not, and not as a file of ours. Those have `#` too, but a
/// room has no code after its last, and JSON has a brace before its first.
pub fn is_code(text: &str) -> bool {
    let start = text.trim_start_matches([' ', '\t', '\n', '<', '>']);
    let before_code = text.split('#').next().unwrap_or(text);
    start.starts_with("http://")
        || start.starts_with("https://")
        || (!before_code.contains('{') && has_mark(&bare(text)))
}

fn has_mark(code: &str) -> bool {
    code.strip_prefix(MARK).is_some_and(|rest| rest.starts_with(|version: char| version.is_ascii_digit()))
}

/// The letters and digits after the last `#`. An address bar turns a space into `%20`, so such escapes go too.
fn bare(text: &str) -> String {
    let mut letters = text.rsplit('#').next().unwrap_or(text).chars();
    let mut code = String::new();
    while let Some(letter) = letters.next() {
        if letter == '%' {
            letters.nth(1);
        } else if letter.is_ascii_alphanumeric() {
            code.push(letter);
        }
    }
    code
}

fn digit(letter: u8) -> u8 {
    ALPHABET.iter().position(|&other| other == letter).unwrap_or(0) as u8
}

/// The lowest `count` digits of a number.
fn spell(number: u64, count: usize) -> String {
    (0..count as u32).rev().map(|place| char::from(ALPHABET[(number / BASE.pow(place) % BASE) as usize])).collect()
}

fn check_of(text: &str) -> String {
    let mut hash = Hash::default();
    hash.text(text);
    spell(hash.0, CHECK_DIGITS)
}

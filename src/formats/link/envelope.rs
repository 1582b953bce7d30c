//! A code as text: `GL`, the version, the length, the digits, and a check of all those. Only letters and digits count,
//! and it states its own length, so it can be found in any message, whatever a chat or a mail has put in and around it.

use super::coder::BASE;
use crate::sim::maths::Hash;

const ALPHABET: &[u8; BASE as usize] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MARK: &str = "GL";
const NEWEST_VERSION: u8 = 2;
const LENGTH_DIGITS: usize = 4;
const CHECK_DIGITS: usize = 6;
/// The mark, the version and the length.
const HEAD: usize = MARK.len() + 1 + LENGTH_DIGITS;
/// iMessage and Signal break a link at a word of about 300 letters.
const LONGEST_WORD: usize = 240;
/// How many places in one text are tried as the start of a code.
const MOST_STARTS: usize = 20;

#[derive(Clone)]
pub struct Envelope {
    pub version: u8,
    pub digits: Vec<u8>,
}

impl Envelope {
    pub fn to_code(&self) -> String {
        let mut code = format!("{MARK}{}", self.version);
        code += &spell((HEAD + self.digits.len() + CHECK_DIGITS) as u64, LENGTH_DIGITS);
        code.extend(self.digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])));
        code += &check_of(&code);
        let words: Vec<_> = code.as_bytes().chunks(LONGEST_WORD).map(String::from_utf8_lossy).collect();
        words.join("-")
    }

    /// The first whole code in a text. If there is none, the error says what is wrong with the first damaged one.
    pub fn find(text: &str) -> Result<Envelope, String> {
        let letters = letters_and_digits(text);
        let mut first_error = None;
        for start in starts(&letters) {
            match Envelope::at_start_of(&letters[start..]) {
                Ok(envelope) => return Ok(envelope),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(format!("this is not a Ghostloop link: it has no code that starts with {MARK}")))
    }

    fn at_start_of(letters: &str) -> Result<Envelope, String> {
        const ADVICE: &str = "Copy it again, whole";
        let version = digit(letters.as_bytes()[MARK.len()]);
        if version > NEWEST_VERSION {
            return Err("the link is altered, or needs a newer Ghostloop".into());
        }
        let Some(length) = letters.get(HEAD - LENGTH_DIGITS..HEAD) else {
            return Err(format!("the link is cut short. {ADVICE}"));
        };
        let length = length.bytes().fold(0, |length, letter| length * BASE as usize + usize::from(digit(letter)));
        let Some(code) = letters.get(..length.max(HEAD + CHECK_DIGITS)) else {
            return Err(format!("the link is cut short: it has {} of {length} characters. {ADVICE}", letters.len()));
        };
        let (body, check) = code.split_at(code.len() - CHECK_DIGITS);
        if check == check_of(body) {
            Ok(Envelope { version, digits: body[HEAD..].bytes().map(digit).collect() })
        } else if letters.len() > length {
            // The words after a cut code have filled its length.
            Err(format!("the link is cut short or altered. {ADVICE}"))
        } else {
            Err(format!("the link is altered. {ADVICE}"))
        }
    }
}

/// Whether a text has a code in it, whole or damaged.
pub fn has_code(text: &str) -> bool {
    starts(&letters_and_digits(text)).next().is_some()
}

/// The places where a code may start.
fn starts(letters: &str) -> impl Iterator<Item = usize> {
    let is_start = |&at: &usize| match letters.as_bytes()[at + MARK.len()..] {
        // The length starts with a small digit, which tells a code from words such as "WebGL2 game".
        [b'1'..=b'9', b'0'..=b'9', ..] => true,
        [b'1'..=b'9', ..] => at == 0,
        _ => false,
    };
    letters.match_indices(MARK).map(|(at, _)| at).filter(is_start).take(MOST_STARTS)
}

/// An address bar turns a space into `%20`, so such escapes are left out too.
fn letters_and_digits(text: &str) -> String {
    let mut letters = String::new();
    let mut rest = text.as_bytes();
    while let Some((&first, after)) = rest.split_first() {
        rest = after;
        if first.is_ascii_alphanumeric() {
            letters.push(char::from(first));
        } else if first == b'%' && rest.len() >= 2 && rest[..2].iter().all(u8::is_ascii_hexdigit) {
            rest = &rest[2..];
        }
    }
    letters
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

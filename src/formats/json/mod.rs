//! The one way in for JSON: `guard` checks the text, nanoserde reads it, and `explain` puts any error in plain words.

mod guard;
mod record;
mod value;

use nanoserde::{DeJsonErr, DeJsonErrReason as Reason, SerJson};

pub use record::Record;
pub use value::{Lines, Parsed, Place, Value, members, point, row, write_numbers};

use super::{
    Fault,
    text::{self, excerpt, quote},
};

/// What every file of ours starts with.
pub struct Format {
    pub name: &'static str,
    pub version: u32,
    pub noun: &'static str,
}

pub const GHOST: Format = Format { name: "ghostloop-ghost", version: 1, noun: "a ghost" };
pub const REPLAY: Format = Format { name: "ghostloop-replay", version: 1, noun: "a replay" };
pub const PROGRESS: Format = Format { name: "ghostloop-progress", version: 1, noun: "a progress file" };
pub const SETTINGS: Format = Format { name: "ghostloop-settings", version: 1, noun: "a settings file" };
pub const EXPORT: Format = Format { name: "ghostloop-export", version: 1, noun: "an export to import" };

/// The text of a file: the format's name and version, then the fields of `body`, a struct.
pub fn write(format: &Format, body: &dyn SerJson) -> String {
    let mut text = body.serialize_json();
    text.insert_str(1, &format!("\"format\":\"{}\",\"version\":{},", format.name, format.version));
    text + "\n"
}

/// A file that is safe to give to nanoserde.
pub struct Document {
    text: String,
    mended: String,
    members: Vec<guard::Member>,
}

impl Document {
    pub fn open(bytes: &[u8]) -> Result<Document, Fault> {
        Document::of_text(text::decode(bytes)?)
    }

    pub fn of_text(text: String) -> Result<Document, Fault> {
        let (mended, members) = guard::check(&text)?;
        Ok(Document { text, mended, members })
    }

    /// The outermost keys, in lower case.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| &self.mended[member.0.clone()])
    }

    /// The text of an outermost key's value.
    pub fn value(&self, key: &str) -> Option<&str> {
        self.keys().position(|other| other == key).map(|index| &self.text[self.members[index].1.clone()])
    }

    /// A fault at an outermost key, or at the start if there is no such key.
    pub fn fault(&self, key: &str, cause: String) -> Fault {
        let index = self.keys().position(|other| other == key);
        Fault::at(&self.text, index.map_or(0, |index| self.members[index].0.start - 1), cause)
    }

    pub fn is(&self, format: &Format) -> bool {
        self.value("format").is_some_and(|name| name.trim_matches('"') == format.name)
    }

    pub fn is_gamemaker_ghost(&self) -> bool {
        self.value("root").is_some()
            && ![GHOST, REPLAY, PROGRESS, SETTINGS, EXPORT].iter().any(|format| self.is(format))
    }

    /// Says what the file is, where something else was wanted.
    pub fn is_not(&self, wanted: &str) -> Fault {
        let known = [GHOST, REPLAY, PROGRESS, SETTINGS, EXPORT].into_iter().find(|format| self.is(format));
        let cause = match (known, self.value("format")) {
            (Some(format), _) => format!("this is {}, not {wanted}", format.noun),
            _ if self.is_gamemaker_ghost() => format!("this is a ghost, not {wanted}"),
            (_, Some(name)) => format!("this is not {wanted}: its format is {}", excerpt(name)),
            (_, None) => format!("this is not {wanted}: it has no \"format\""),
        };
        self.fault("format", cause)
    }

    /// Comes before any other reading, as a newer version may have another shape.
    pub fn require(&self, format: &Format) -> Result<(), Fault> {
        if !self.is(format) {
            return Err(self.is_not(format.noun));
        }
        let (found, newest) = (self.value("version").unwrap_or("none"), format.version);
        let cause = match found.parse::<f64>().ok() {
            Some(version) if version == f64::from(newest) => return Ok(()),
            Some(version) if version > f64::from(newest) => {
                format!("version {} is newer than this game, which reads version {newest}", excerpt(found))
            }
            _ => format!("expected \"version\": {newest}, found {}", excerpt(found)),
        };
        Err(self.fault("version", cause))
    }

    /// `parse` is given the only text that nanoserde may see.
    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Parsed<T>) -> Result<T, Fault> {
        parse(&self.mended).map_err(|error| self.explain(&error))
    }

    /// nanoserde gives the place just after a token. This goes back to the token's start, and to its key.
    fn explain(&self, error: &DeJsonErr) -> Fault {
        let line: usize = self.mended.split_inclusive('\n').take(error.line).map(str::len).sum();
        let end = match error.col.checked_sub(1) {
            Some(before) => line + self.mended[line..].chars().take(before).map(char::len_utf8).sum::<usize>(),
            None => line.saturating_sub(1),
        };
        let start = token_start(&self.mended[..end]);
        let before = self.mended[..start].trim_end();
        let found = excerpt(self.text.get(start..end).unwrap_or(""));
        let cause = match &error.msg {
            // This one comes a token late, after the object's closing brace.
            Reason::MissingKey(key) => {
                return Fault::at(&self.text, before.len().saturating_sub(1), format!("{} is missing", quote(key)));
            }
            Reason::WrongType(cause) => cause.clone(),
            Reason::OutOfRange(wanted) => format!("expected {wanted}, found {found}"),
            Reason::UnexpectedToken(_, wanted) if wanted == "{" => format!("expected an object, found {found}"),
            Reason::UnexpectedToken(_, wanted) if wanted == "[" => format!("expected a list, found {found}"),
            // The guard lets nothing else through.
            _ => "half of a character in a \\u escape".into(),
        };
        let key = before.strip_suffix(':').map(str::trim_end).map(|before| &before[token_start(before)..]);
        Fault::at(&self.text, start, key.map_or(String::new(), |key| excerpt(key) + ": ") + &cause)
    }
}

/// Where the token at the end of `text` starts.
fn token_start(text: &str) -> usize {
    let Some(inside) = text.strip_suffix('"') else {
        let start = text.trim_end_matches(|letter: char| letter.is_ascii_alphanumeric() || "+-.".contains(letter));
        return start.len().min(text.char_indices().next_back().map_or(0, |last| last.0));
    };
    let is_opening = |&at: &usize| inside.as_bytes()[at] == b'"' && !inside[..at].ends_with('\\');
    (0..inside.len()).rfind(is_opening).unwrap_or(0)
}

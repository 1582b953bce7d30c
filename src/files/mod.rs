//! What is on disk: the formats, their limits, and the player's collection.

pub mod progress;
pub mod room;
pub mod settings;
pub mod shipped;
pub mod tuning;

use std::fmt;

/// What is wrong with a file, and where. Whoever knows the file's name puts it in front.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// From 1. 0 if the fault is with the file as a whole.
    pub line: usize,
    /// From 1. 0 if it is not known.
    pub column: usize,
    pub cause: String,
}

impl Fault {
    pub fn on_line(line: usize, cause: impl Into<String>) -> Fault {
        Fault { line, column: 0, cause: cause.into() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (0, _) => write!(f, "{}", self.cause),
            (line, 0) => write!(f, "line {line}: {}", self.cause),
            (line, column) => write!(f, "line {line}, column {column}: {}", self.cause),
        }
    }
}

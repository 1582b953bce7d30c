//! The arguments after a command, sorted into options and paths.

use std::ops::RangeInclusive;

use crate::formats::text::quote;

/// The options that take no value.
const FLAGS: [&str; 3] = ["--json", "--trace", "--play"];

pub enum Failure {
    Usage(String),
    File(String),
}

/// So that `?` works on the functions that load files.
impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::File(message)
    }
}

#[derive(Default)]
pub struct Options<'a> {
    given: Vec<(&'a str, &'a str)>,
    pub paths: Vec<&'a str>,
}

impl<'a> Options<'a> {
    /// Takes `--name value` and `--name=value`. All that follows `--` is paths.
    pub fn parse(arguments: &'a [String], known: &[&str], paths: RangeInclusive<usize>) -> Result<Self, Failure> {
        let mut options = Options::default();
        let mut rest = arguments.iter().map(String::as_str);
        while let Some(argument) = rest.next() {
            let (name, attached) = match argument.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (argument, None),
            };
            let refuse = |why: &str| Err(Failure::Usage(format!("{} {why}", quote(name))));
            match name {
                "--" => options.paths.extend(&mut rest),
                _ if !name.starts_with('-') => options.paths.push(argument),
                _ if !known.contains(&name) => return refuse("is not an option of this command"),
                _ if options.has(name) => return refuse("is given twice"),
                _ if FLAGS.contains(&name) && attached.is_some() => return refuse("takes no value"),
                _ if FLAGS.contains(&name) => options.given.push((name, "")),
                _ => match attached.or_else(|| rest.next().filter(|next| !next.starts_with("--"))) {
                    None | Some("") => return refuse("needs a value"),
                    Some(value) => options.given.push((name, value)),
                },
            }
        }
        match options.paths.get(*paths.end()) {
            Some(extra) => Err(Failure::Usage(format!("unexpected {}", quote(extra)))),
            None if options.paths.len() < *paths.start() => Err(Failure::Usage("this command needs a file".into())),
            None => Ok(options),
        }
    }

    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.given.iter().find(|option| option.0 == name).map(|option| option.1)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub fn number(&self, name: &str, min: u64, max: u64) -> Result<Option<u64>, Failure> {
        let Some(text) = self.value(name) else { return Ok(None) };
        match text.parse() {
            Ok(number) if (min..=max).contains(&number) => Ok(Some(number)),
            _ => Err(Failure::Usage(format!("{name} takes a whole number from {min} to {max}, not {}", quote(text)))),
        }
    }
}

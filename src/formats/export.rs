//! `*.export.json`: a whole collection in one file. Each of its files is carried as text, in its own format.

use super::{
    Fault, compat,
    json::{self, Document, EXPORT, Parsed, Record, Value},
};
use crate::sim::maths::Hash;

pub const MAX_BYTES: usize = 200_000_000;
pub const MAX_FILES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Packed {
    /// In the store that it came from.
    pub name: String,
    pub text: String,
}

/// A changed digit would often leave a file that can still be read.
fn checksum(files: &[Packed]) -> u64 {
    let mut hash = Hash::default();
    for file in files {
        for part in [&file.name, "\n", &file.text, "\n"] {
            hash.text(part);
        }
    }
    hash.0
}

/// Refuses what `read` would refuse.
pub fn write(files: Vec<Packed>) -> Result<String, String> {
    if files.len() > MAX_FILES {
        return Err(too_many());
    }
    let record_of = |packed: Packed| {
        let mut record = Record::default();
        record.set_text("name", &packed.name);
        record.set_text("text", &packed.text);
        record
    };
    let mut export = Record::default();
    export.set("checksum", Value::of_hash(checksum(&files)));
    export.set_list("files", files.into_iter().map(record_of).collect());
    let text = json::write(&EXPORT, &export);
    if text.len() > MAX_BYTES {
        return Err(format!("larger than the limit of {} MB", MAX_BYTES / 1_000_000));
    }
    Ok(text)
}

fn too_many() -> String {
    format!("over the limit of {MAX_FILES} files")
}

/// Whether a file names this format, however damaged the rest of it is. A tool that sorts keys puts the name at the end.
pub fn is_claimed_by(bytes: &[u8]) -> bool {
    let ends = bytes.iter().take(200).chain(&bytes[bytes.len().saturating_sub(200)..]);
    // Without its zeros, UTF-16 reads as ASCII.
    let ends: String = ends.filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
    ends.contains(&format!("\"{}\"", EXPORT.name))
}

pub fn read(bytes: &[u8]) -> Result<Vec<Packed>, Fault> {
    let document = Document::of_text(compat::decode_within(bytes, MAX_BYTES)?)?;
    document.require(&EXPORT)?;
    document.read(parse)
}

fn parse(text: &str) -> Parsed<Vec<Packed>> {
    let export = Record::parse(text, &["files"])?;
    let claimed = export.need("checksum")?;
    let mut files = Vec::new();
    for file in export.list("files")? {
        let name = file.need("name")?;
        if files.len() == MAX_FILES {
            return Err(name.place.fault(&too_many()));
        }
        files.push(Packed { name: name.text()?.into(), text: file.need("text")?.text()?.into() });
    }
    if checksum(&files) != claimed.hash()? {
        return Err(claimed.place.fault("it does not match the files, so this export is damaged"));
    }
    Ok(files)
}

//! The site's files, and writing them as a folder and as a zip.
//!
//! Each wasm, script and style sheet gets a hash of its contents in its name, and only the pages know those names. So
//! whatever a browser has cached, it runs the files of one upload together.

use crate::Result;
use flate2::{Compression, write::GzEncoder};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;
use zip::{ZipWriter, write::SimpleFileOptions};

#[derive(Default)]
pub struct Site {
    /// By their paths, such as `learn/index.html`.
    files: BTreeMap<String, Vec<u8>>,
}

impl Site {
    pub fn add(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.files.insert(path.to_owned(), contents.into());
    }

    /// Adds `main.js` as, say, `main.0c4f9a21.js`, and returns that path.
    pub fn add_hashed(&mut self, path: &str, contents: impl Into<Vec<u8>>) -> String {
        let contents = contents.into();
        let path = path.replacen('.', &format!(".{}.", hash(&contents)), 1);
        self.add(&path, contents);
        path
    }

    /// Each file is gzipped by itself, as a server would do it.
    pub fn gzipped_size(&self, paths: &[String]) -> Result<usize> {
        let mut size = 0;
        for path in paths {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(&self.files[path])?;
            size += encoder.finish()?.len();
        }
        Ok(size)
    }

    pub fn write_folder(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        for (path, contents) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, contents)?;
        }
        Ok(())
    }

    pub fn write_zip(&self, file: &Path) -> Result<()> {
        let mut zip = ZipWriter::new(File::create(file)?);
        for (path, contents) in &self.files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(contents)?;
        }
        zip.finish()?;
        Ok(())
    }
}

pub fn hash(contents: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
}

#[test]
fn a_file_that_changes_gets_another_name() {
    let name = |contents: &str| Site::default().add_hashed("host.js", contents);
    assert_eq!(name("one"), name("one"));
    assert_ne!(name("one"), name("two"));
}

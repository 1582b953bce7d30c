//! Gathers the site's files, and writes them as a folder and as a zip.
//!
//! The wasm and each script get a hash of their contents in their name, and only index.html knows those names. So
//! whatever a browser has cached, it runs the files of one upload together.

use crate::project::Project;
use crate::scripts::{minify_library, minify_module};
use crate::{BUDGET_BYTES, Result, cuts, licences, wasm};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use zip::{ZipWriter, write::SimpleFileOptions};

pub struct Site {
    pub folder: PathBuf,
    /// All that the page fetches to start, each file gzipped by itself as a server would.
    pub gzipped_bytes: usize,
}

/// The wasm or a script, under the name that the sources know it by.
struct Part {
    name: String,
    bytes: Vec<u8>,
    imports: Vec<String>,
}

impl Part {
    fn hashed_name(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.bytes.hash(&mut hasher);
        self.name.replacen('.', &format!(".{:08x}.", hasher.finish() as u32), 1)
    }
}

pub fn build() -> Result<Site> {
    let project = Project::find()?;
    let parts = gather(&project)?;
    let template = fs::read_to_string(project.root.join("assets/web/index.html"))?;
    let page = fill_in(&template, &parts);

    let mut gzipped_bytes = gzipped_length(page.as_bytes())?;
    let mut counted = vec!["index.html".to_owned()];
    for part in needed_to_start(&template, &parts) {
        counted.push(part.hashed_name());
        gzipped_bytes += gzipped_length(&part.bytes)?;
    }

    let mut files: BTreeMap<_, _> = parts.into_iter().map(|part| (part.hashed_name(), part.bytes)).collect();
    files.insert("index.html".into(), page.into_bytes());
    files.insert("LICENSES.txt".into(), licences::gather(&project)?.into_bytes());
    let folder = project.target_folder.join("web");
    let zip = project.target_folder.join("ghostloop-web.zip");
    write_folder(&folder, &files).map_err(|error| format!("{}: {error}", folder.display()))?;
    write_zip(&zip, &files).map_err(|error| format!("{}: {error}", zip.display()))?;
    println!("site: {}\nzip: {}", folder.display(), zip.display());
    println!("download: {gzipped_bytes} bytes gzipped, of {BUDGET_BYTES} allowed");
    println!("fetched to start: {}", counted.join(" "));
    Ok(Site { folder, gzipped_bytes })
}

fn gather(project: &Project) -> Result<Vec<Part>> {
    let wasm = wasm::compile(project)?;
    let mut parts = Vec::new();
    // Taken from the locked crates, these always match the wasm.
    for (library, name) in [("miniquad", "gl.js"), ("quad-snd", "audio.js")] {
        let source = fs::read(project.folder_of(library)?.join("js").join(name))?;
        let source = String::from_utf8(cuts::apply(&format!("{library}/js/{name}"), source)?)?;
        let script = minify_library(name, &source, &wasm)?;
        parts.push(Part { name: name.into(), bytes: script.code.into_bytes(), imports: script.imports });
    }
    for entry in fs::read_dir(project.root.join("assets/web"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") && !name.starts_with('.') {
            let script = minify_module(&name, &fs::read_to_string(entry.path())?)?;
            parts.push(Part { name, bytes: script.code.into_bytes(), imports: script.imports });
        }
    }
    parts.push(Part { name: "ghostloop.wasm".into(), bytes: wasm, imports: Vec::new() });
    Ok(parts)
}

/// Gives the page the hashed names: in its own tags, and in the import map by which scripts find one another.
fn fill_in(template: &str, parts: &[Part]) -> String {
    let mut page = template.to_owned();
    let mut imports = BTreeMap::new();
    for part in parts {
        let in_a_tag = format!("\"{}\"", part.name);
        if page.contains(&in_a_tag) {
            page = page.replace(&in_a_tag, &format!("\"{}\"", part.hashed_name()));
        } else {
            imports.insert(format!("./{}", part.name), format!("./{}", part.hashed_name()));
        }
    }
    page.replace(r#"{ "imports": {} }"#, &json!({ "imports": imports }).to_string())
}

/// What the page names, and all that those import.
fn needed_to_start<'a>(template: &str, parts: &'a [Part]) -> Vec<&'a Part> {
    let (mut needed, mut others): (Vec<_>, Vec<_>) =
        parts.iter().partition(|part| template.contains(&format!("\"{}\"", part.name)));
    while let Some(index) = others.iter().position(|other| needed.iter().any(|part| part.imports.contains(&other.name)))
    {
        needed.push(others.remove(index));
    }
    needed
}

fn gzipped_length(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

fn write_folder(folder: &Path, files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes)?;
    }
    Ok(())
}

fn write_zip(path: &Path, files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}

#[test]
fn a_file_that_changes_gets_another_name() {
    let name = |bytes: &[u8]| Part { name: "host.js".into(), bytes: bytes.into(), imports: Vec::new() }.hashed_name();
    assert_eq!(name(b"one"), name(b"one"));
    assert_ne!(name(b"one"), name(b"two"));
}

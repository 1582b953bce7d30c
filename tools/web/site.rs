//! Gathers the site's files, and writes them as a folder and as a zip.

use crate::project::Project;
use crate::{BUDGET_BYTES, Result, licences, zip};
use flate2::{Compression, write::GzEncoder};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Site {
    pub folder: PathBuf,
    /// All that the page fetches, each file gzipped by itself as a server would.
    pub gzipped_bytes: usize,
}

pub fn build() -> Result<Site> {
    let project = Project::find()?;
    let mut files = BTreeMap::from([("ghostloop.wasm".to_owned(), fs::read(project.compile()?)?)]);

    // Taken from the locked crates, the scripts always match the wasm.
    let mut sources = vec![project.folder_of("miniquad")?.join("js/gl.js")];
    sources.push(project.folder_of("quad-snd")?.join("js/audio.js"));
    for entry in fs::read_dir(project.root.join("assets/web"))? {
        sources.push(entry?.path());
    }
    for path in sources {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if name.ends_with(".js") {
            files.insert(name, shrink(&fs::read_to_string(&path)?).into_bytes());
        } else if !name.ends_with(".d.ts") && !name.starts_with('.') {
            files.insert(name, fs::read(&path)?);
        }
    }
    let gzipped_bytes = files.values().map(|bytes| gzipped_length(bytes)).sum::<Result<usize>>()?;
    files.insert("LICENSES.txt".into(), licences::gather(&project)?.into_bytes());

    let folder = project.target_folder.join("web");
    let zip = project.target_folder.join("ghostloop-web.zip");
    write_folder(&folder, &files).map_err(|error| format!("{}: {error}", folder.display()))?;
    fs::write(&zip, zip::archive(&files)?).map_err(|error| format!("{}: {error}", zip.display()))?;
    println!("site: {}\nzip: {}", folder.display(), zip.display());
    println!("download: {gzipped_bytes} bytes gzipped, of {BUDGET_BYTES} allowed");
    Ok(Site { folder, gzipped_bytes })
}

/// Drops indentation and lines that are only a comment. It goes by lines, so no string may span several.
fn shrink(script: &str) -> String {
    let mut in_comment = false;
    let mut shrunk = String::new();
    for mut line in script.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest.trim());
            in_comment = rest.is_none();
            line = rest.unwrap_or_default();
        }
        if !line.is_empty() && !line.starts_with("//") {
            shrunk.extend([line, "\n"]);
        }
    }
    shrunk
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

#[test]
fn shrinking_keeps_all_the_code() {
    let script = "// a\n/**\n * b\n */\n  f('http://c');\n\n  /** @type {d} */ (e)\n    * 2;\n";
    assert_eq!(shrink(script), "f('http://c');\n(e)\n* 2;\n");
}

//! Adds the game to the site: its page, scripts and wasm.

use crate::project::Project;
use crate::site::Site;
use crate::{Result, library_scripts, wasm};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;

/// Returns the paths of all that the game may fetch.
pub fn add(site: &mut Site, project: &Project) -> Result<Vec<String>> {
    let mut parts = vec![
        ("ghostloop.wasm".to_owned(), wasm::game(project)?),
        ("gl.js".to_owned(), library_scripts::gl(project)?.into_bytes()),
        ("audio.js".to_owned(), library_scripts::audio(project)?.into_bytes()),
    ];
    for entry in fs::read_dir(project.root.join("assets/web"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") && !name.starts_with('.') {
            parts.push((name, fs::read(entry.path())?));
        }
    }

    // The page gets the hashed names: in its own tags, and in the import map by which scripts find one another.
    let mut page = project.read("assets/web/index.html")?;
    let mut imports = BTreeMap::new();
    let mut paths = vec!["index.html".to_owned()];
    for (name, contents) in parts {
        let path = site.add_hashed(&name, contents);
        let in_a_tag = format!("\"{name}\"");
        if page.contains(&in_a_tag) {
            page = page.replace(&in_a_tag, &format!("\"{path}\""));
        } else {
            imports.insert(format!("./{name}"), format!("./{path}"));
        }
        paths.push(path);
    }
    site.add("index.html", page.replace(r#"{ "imports": {} }"#, &json!({ "imports": imports }).to_string()));
    paths.sort();
    Ok(paths)
}

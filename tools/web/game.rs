//! Adds the game to the site: its page, scripts and wasm, and what lets it install and start offline.

use crate::project::Project;
use crate::site::{self, Site};
use crate::{Result, library_scripts, wasm};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;

/// A browser looks for a new release under this name, so it gets no hash.
const WORKER: &str = "service-worker.js";
const COPIED: [&str; 4] = ["manifest.json", "icon-192.png", "icon-512.png", "preview.png"];

/// `address_tags` tell the page where it is published. Returns the paths of the files that count as the download.
pub fn add(site: &mut Site, project: &Project, address_tags: &str) -> Result<Vec<String>> {
    let wasm = wasm::game(project)?;
    let mut page = project.read("assets/web/index.html")?.replace("{wasm bytes}", &wasm.len().to_string());
    let mut parts = scripts(project)?;
    parts.insert("ghostloop.wasm".into(), wasm);

    // The page gets the hashed names: in its own tags, and in the import map by which scripts find one another.
    let mut imports = BTreeMap::new();
    let mut paths = Vec::new();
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
    page = page.replace(r#"{ "imports": {} }"#, &json!({ "imports": imports }).to_string());
    page = page.replace("{address}", address_tags);

    add_worker(site, project, &page, &paths)?;
    site.add("index.html", page);
    for name in COPIED {
        site.add(name, project.read_bytes(&format!("assets/web/{name}"))?);
    }
    paths.extend(["index.html", WORKER, "manifest.json", "icon-192.png"].map(String::from));
    Ok(paths)
}

fn scripts(project: &Project) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut scripts = BTreeMap::new();
    scripts.insert("gl.js".into(), library_scripts::gl(project)?.into_bytes());
    scripts.insert("audio.js".into(), library_scripts::audio(project)?.into_bytes());
    for entry in fs::read_dir(project.root.join("assets/web"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") && !name.starts_with('.') && name != WORKER {
            scripts.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(scripts)
}

fn add_worker(site: &mut Site, project: &Project, page: &str, files: &[String]) -> Result<()> {
    let worker = project.read(&format!("assets/web/{WORKER}"))?;
    // The worker stores a copy of the page, since index.html may be another release's by the time that it is asked for.
    let copy = site.add_hashed("offline.html", page);
    let id = site::hash(format!("{worker}{page}").as_bytes());
    let release = json!({ "id": id, "page": copy, "files": files });
    site.add(WORKER, worker.replace(r#"{ id: "", page: "", files: [] }"#, &release.to_string()));
    Ok(())
}

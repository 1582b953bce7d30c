//! Compiles the game for the browser, as small as it will go.

use crate::project::{Project, TARGET, cargo};
use crate::{Result, cuts};
use serde_json::json;
use std::fs;
use std::path::Path;

pub fn compile(project: &Project) -> Result<Vec<u8>> {
    let package = project.target_folder.join("site");
    let macroquad = project.folder_of("macroquad")?;
    // A JSON string is a TOML string too.
    let manifest = include_str!("wasm.toml")
        .replace("path = MAIN", &format!("path = {}", json!(project.root.join("src").join("main.rs"))))
        .replace("path = ROOT", &format!("path = {}", json!(project.root)));
    update(&package.join("Cargo.toml"), manifest.as_bytes())?;
    update(&package.join("Cargo.lock"), &fs::read(project.root.join("Cargo.lock"))?)?;
    copy_with_cuts(macroquad, &package, "macroquad")?;

    let registry = macroquad.parent().ok_or("macroquad is in no folder")?;
    let flags = json!([
        // Panic messages hold source paths, which should not name the builder's home folder.
        format!("--remap-path-prefix={}=", registry.display()),
        format!("--remap-path-prefix={}=", project.root.display()),
        "-Ctarget-feature=+simd128",
        // All is optimised for size but the function in which a crowd spends its time.
        "-Cllvm-args=-force-remove-attribute=jostle:minsize",
        "-Cllvm-args=-force-remove-attribute=jostle:optsize",
    ]);
    let mut build = cargo("rustc --bin ghostloop --profile wasm --target");
    build.args([TARGET, "--config", &format!("target.{TARGET}.rustflags={flags}")]);
    build.arg("--manifest-path").arg(package.join("Cargo.toml")).arg("--target-dir").arg(&project.target_folder);
    // quad-snd does not mark its imports, and the linker would pad every call and address to five bytes.
    build.args(["--", "-Clink-arg=--import-undefined", "-Clink-arg=--compress-relocations"]);
    // This last step links everything, and vectorises only at level 3.
    build.arg("-Copt-level=3");
    if !build.status()?.success() {
        return Err("the game did not compile".into());
    }
    Ok(fs::read(project.target_folder.join(TARGET).join("wasm/ghostloop.wasm"))?)
}

/// Copies a file or a whole folder to `name` within `package`.
fn copy_with_cuts(source: &Path, package: &Path, name: &str) -> Result<()> {
    if source.is_file() {
        return update(&package.join(name), &cuts::apply(name, fs::read(source)?)?);
    }
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        copy_with_cuts(&entry.path(), package, &format!("{name}/{}", entry.file_name().display()))?;
    }
    Ok(())
}

/// Leaves a file alone if it is right already, or cargo would compile it again.
fn update(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(fs::write(path, bytes).map_err(|error| format!("{}: {error}", path.display()))?)
}

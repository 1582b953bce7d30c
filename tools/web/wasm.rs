//! Compiles the game for the browser, as small as it will go.

use crate::project::{Project, TARGET, cargo};
use crate::reorder::reorder;
use crate::{Result, cuts};
use serde_json::json;
use std::fs;
use std::path::Path;

pub fn compile(project: &Project) -> Result<Vec<u8>> {
    let package = project.target_folder.join("site");
    copy_sources(project, &package)?;

    let registry = project.folder_of("macroquad")?.parent().ok_or("macroquad is in no folder")?;
    let standard_library = project.sysroot.join("lib/rustlib/src/rust");
    let flags = json!([
        // Panic messages hold source paths, which should not name the builder's home folder.
        format!("--remap-path-prefix={}=", registry.display()),
        format!("--remap-path-prefix={}=", standard_library.display()),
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
    reorder(&fs::read(project.target_folder.join(TARGET).join("wasm/ghostloop.wasm"))?)
}

fn copy_sources(project: &Project, package: &Path) -> Result<()> {
    let own_manifest = fs::read_to_string(project.root.join("Cargo.toml"))?;
    let version = own_manifest.lines().find(|line| line.starts_with("version =")).ok_or("no version in Cargo.toml")?;
    let mut tables = own_manifest.split("\n[");
    let dependencies =
        tables.find(|table| table.starts_with("dependencies]")).ok_or("no dependencies in Cargo.toml")?;
    let manifest = format!("{}\n[{dependencies}", include_str!("wasm.toml"));
    let manifest = manifest.replace("[package]", &format!("[package]\n{version}"));
    update(&package.join("Cargo.toml"), manifest.as_bytes())?;
    for name in ["Cargo.lock", "src", "assets", "ghosts/shipped"] {
        copy_with_cuts(&project.root.join(name), package, name)?;
    }
    for name in ["macroquad", "nanoserde"] {
        copy_with_cuts(project.folder_of(name)?, package, name)?;
    }
    Ok(())
}

/// Copies a file or a whole folder to `name` within `package`.
fn copy_with_cuts(source: &Path, package: &Path, name: &str) -> Result<()> {
    if !source.is_dir() {
        let bytes = fs::read(source).map_err(|error| format!("{}: {error}", source.display()))?;
        return update(&package.join(name), &cuts::apply(name, bytes)?);
    }
    let mut copies = fs::read_dir(package.join(name)).into_iter().flatten().flatten();
    if copies.any(|copy| !source.join(copy.file_name()).exists()) {
        fs::remove_dir_all(package.join(name))?;
    }
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        // An editor's hidden files may be links to nowhere.
        if !entry.file_name().to_string_lossy().starts_with('.') {
            copy_with_cuts(&entry.path(), package, &format!("{name}/{}", entry.file_name().display()))?;
        }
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

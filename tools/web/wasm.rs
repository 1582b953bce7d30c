//! Has cargo compile for the browser.

use crate::Result;
use crate::project::{Project, TARGET, cargo};
use serde_json::json;
use std::fs;

pub fn game(project: &Project) -> Result<Vec<u8>> {
    build(project, "--bin ghostloop")?;
    Ok(fs::read(project.target_folder.join(TARGET).join("wasm/ghostloop.wasm"))?)
}

pub fn examples(project: &Project, names: &[&str]) -> Result<Vec<Vec<u8>>> {
    build(project, &format!("--example {}", names.join(" --example ")))?;
    let folder = project.target_folder.join(TARGET).join("wasm/examples");
    names.iter().map(|name| Ok(fs::read(folder.join(format!("{name}.wasm")))?)).collect()
}

fn build(project: &Project, what: &str) -> Result<()> {
    // Panic messages hold source paths, which should not name the builder's home folder.
    let registry = project.folder_of("macroquad")?.parent().ok_or("macroquad is in no folder")?;
    let standard_library = project.sysroot.join("lib/rustlib/src/rust");
    let flags = json!([
        format!("--remap-path-prefix={}=", registry.display()),
        format!("--remap-path-prefix={}=", standard_library.display()),
    ]);
    let mut command = cargo(&format!("build --package ghostloop --profile wasm --target {TARGET} {what}"));
    command.args(["--config", &format!("target.{TARGET}.rustflags={flags}")]);
    if !command.status()?.success() {
        return Err("cargo could not compile for the browser".into());
    }
    Ok(())
}

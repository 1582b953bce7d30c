//! The JavaScript that macroquad needs. Taken from the locked crates, it always matches the wasm.

use crate::Result;
use crate::project::Project;
use std::fs;

/// The two statements that gl.js must not run.
const REMOVED_FROM_GL: [&str; 2] = [
    // In another site's frame this would take the keyboard from that site.
    "canvas.focus();",
    // WebKit may lack this extension, and the game has no use for it.
    r#"alert("Cant initialize WEBGL_depth_texture extension");"#,
];

pub fn gl(project: &Project) -> Result<String> {
    fix_gl(fs::read_to_string(project.folder_of("miniquad")?.join("js/gl.js"))?)
}

pub fn audio(project: &Project) -> Result<String> {
    Ok(fs::read_to_string(project.folder_of("quad-snd")?.join("js/audio.js"))?)
}

fn fix_gl(mut script: String) -> Result<String> {
    for statement in REMOVED_FROM_GL {
        if !script.contains(statement) {
            return Err(format!("gl.js no longer has `{statement}`: update tools/web/library_scripts.rs").into());
        }
        script = script.replace(statement, "");
    }
    Ok(script)
}

#[test]
fn a_fix_that_no_longer_fits_is_an_error() {
    let error = fix_gl("canvas.focus();".into()).unwrap_err().to_string();
    assert!(error.contains("gl.js") && error.contains("WEBGL_depth_texture"), "{error}");
}

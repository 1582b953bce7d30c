//! Lets the sound backend link with nothing but Rust installed.

use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=tools/build.rs");
    let variable = |name| env::var(name).expect("cargo sets this");

    if variable("CARGO_CFG_TARGET_ARCH") == "wasm32" {
        // quad-snd does not mark its JavaScript functions as imports.
        println!("cargo::rustc-link-arg=--import-undefined");
    } else if variable("CARGO_CFG_TARGET_OS") == "linux" {
        // quad-snd asks for `-lasound`. An empty archive answers, and src/platform/alsa.rs supplies the functions.
        let out = variable("OUT_DIR");
        fs::write(Path::new(&out).join("libasound.a"), "!<arch>\n").expect("OUT_DIR is writable");
        println!("cargo::rustc-link-search=native={out}");
    }
}

//! Lets the sound backend link with nothing but Rust installed, in the game and in any example.

use std::{env, path::Path, process::Command};

const ALSA: &str = "src/platform/alsa.rs";

fn main() {
    println!("cargo::rerun-if-changed={ALSA}");
    let variable = |name| env::var(name).expect("cargo sets this");

    if variable("CARGO_CFG_TARGET_ARCH") == "wasm32" {
        // quad-snd does not mark its JavaScript functions as imports.
        println!("cargo::rustc-link-arg=--import-undefined");
    } else if variable("CARGO_CFG_TARGET_OS") == "linux" {
        // quad-snd asks for `-lasound`, and gets our stand-in: an rlib is an ordinary archive.
        let out = variable("OUT_DIR");
        let mut rustc = Command::new(variable("RUSTC"));
        rustc.args([ALSA, "--edition=2024", "--crate-type=rlib", "-O", "-Cpanic=abort", "-Cembed-bitcode=no"]);
        rustc.args(["--target", &variable("TARGET"), "-o"]).arg(Path::new(&out).join("libasound.a"));
        assert!(rustc.status().is_ok_and(|status| status.success()), "{ALSA} did not compile by itself");
        println!("cargo::rustc-link-search=native={out}");
    }
}

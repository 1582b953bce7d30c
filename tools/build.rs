//! Lets the sound backend link with nothing but Rust installed, in the game and in any example, and shortens the
//! shipped runs that are built into the game.

use std::{env, fs, path::Path, process::Command};

const ALSA: &str = "src/platform/alsa.rs";

fn main() {
    println!("cargo::rerun-if-changed={ALSA}");
    let variable = |name| env::var(name).expect("cargo sets this");
    for folder in ["ghosts/shipped", "ghosts/shipped/tutorials"] {
        write_playtests(folder, &Path::new(&variable("OUT_DIR")).join(folder));
    }

    if variable("CARGO_CFG_TARGET_ARCH") == "wasm32" {
        // quad-snd does not mark its JavaScript functions as imports.
        println!("cargo::rustc-link-arg=--import-undefined");
        if variable("OPT_LEVEL") == "z" {
            // Or the linker pads every address to five bytes. This needs the `wasm` profile's `strip = true`.
            println!("cargo::rustc-link-arg=--compress-relocations");
        }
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

/// Copies each run without its room, tuning and checksums, which are two thirds of its download. What is left is a
/// playtest, which uses the game's own room and tuning. A test checks that it plays as the whole file does.
fn write_playtests(folder: &str, out: &Path) {
    println!("cargo::rerun-if-changed={folder}");
    fs::create_dir_all(out).expect("cargo's folder can be written");
    for entry in fs::read_dir(folder).expect("the shipped runs are there").flatten() {
        if entry.file_name().to_string_lossy().ends_with(".replay.json") {
            let mut text = fs::read_to_string(entry.path()).expect("a shipped run can be read");
            remove_between(&mut text, ",\"room_text\":", "\n}");
            remove_between(&mut text, ",\"checksums\":", "]");
            fs::write(out.join(entry.file_name()), text).expect("cargo's folder can be written");
        }
    }
}

/// Removes `first`, the next `last`, and all between them.
fn remove_between(text: &mut String, first: &str, last: &str) {
    if let Some(start) = text.find(first)
        && let Some(length) = text[start..].find(last)
    {
        text.replace_range(start..start + length + last.len(), "");
    }
}

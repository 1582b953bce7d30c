//! `cargo web`: builds the browser version, and serves it.

mod game;
mod library_scripts;
mod licences;
mod project;
mod serve;
mod site;
mod wasm;

use project::Project;
use site::Site;
use std::path::PathBuf;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
cargo web build [--check-size]   the static site in target/web/, and target/ghostloop-web.zip for itch.io
cargo web serve [--port N]       builds it and serves it on 127.0.0.1 (port 8080; 0 takes any free one)";

/// The most that a visitor may have to download before the game starts, gzipped.
const BUDGET_BYTES: usize = 500_000;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build(false).map(drop),
        ["build", "--check-size"] => build(true).map(drop),
        ["serve"] => build_and_serve(8080),
        ["serve", "--port", port] => match port.parse() {
            Ok(port) => build_and_serve(port),
            Err(_) => return wrong_usage(),
        },
        ["--help" | "-h" | "help"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => return wrong_usage(),
    };
    if let Err(error) = result {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn wrong_usage() -> ExitCode {
    eprintln!("{USAGE}");
    ExitCode::from(2)
}

/// Returns the site's folder.
fn build(check_size: bool) -> Result<PathBuf> {
    let project = Project::find()?;
    let mut site = Site::default();
    let download = game::add(&mut site, &project)?;
    site.add("LICENSES.txt", licences::gather(&project)?);

    let folder = project.target_folder.join("web");
    let zip = project.target_folder.join("ghostloop-web.zip");
    site.write_folder(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    site.write_zip(&zip).map_err(|error| format!("{}: {error}", zip.display()))?;

    let size = site.gzipped_size(&download)?;
    println!("site: {}\nzip: {}", folder.display(), zip.display());
    println!("download: {size} bytes gzipped, of {BUDGET_BYTES} allowed");
    println!("counted: {}", download.join(" "));
    if check_size && size > BUDGET_BYTES {
        return Err(format!("the download is {} bytes over its budget of {BUDGET_BYTES}", size - BUDGET_BYTES).into());
    }
    Ok(folder)
}

fn build_and_serve(port: u16) -> Result<()> {
    serve::serve(&build(false)?, port)
}

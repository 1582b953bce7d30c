//! `cargo web`: builds the browser version, and serves it.

mod cuts;
mod licences;
mod project;
mod reorder;
mod scripts;
mod serve;
mod site;
mod wasm;

use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
cargo web build [--check-size]   the static site in target/web/, and target/ghostloop-web.zip for itch.io
cargo web serve [--port N]       builds it and serves it on 127.0.0.1 (port 8080; 0 takes any free one)";

/// The most that a visitor may have to download before the game starts, gzipped.
const BUDGET_BYTES: usize = 350_000;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => site::build().map(drop),
        ["build", "--check-size"] => site::build().and_then(|site| check_size(site.gzipped_bytes)),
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

fn check_size(bytes: usize) -> Result<()> {
    if bytes > BUDGET_BYTES {
        return Err(format!("the download is {} bytes over its budget of {BUDGET_BYTES}", bytes - BUDGET_BYTES).into());
    }
    Ok(())
}

fn build_and_serve(port: u16) -> Result<()> {
    serve::serve(&site::build()?.folder, port)
}

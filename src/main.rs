use ghostloop::{
    benchmark,
    cli::{self, Request},
    platform, screens,
};

fn main() {
    match cli::run(platform::arguments()) {
        Request::Play(launch) => screens::open(launch),
        Request::Bench { enemies, ticks, json } => benchmark::run(enemies, ticks, json),
        // In a browser, to exit is to crash.
        Request::Done(_) if platform::WEB => {}
        Request::Done(status) => std::process::exit(status),
    }
}

use ghostloop::{
    cli::{self, Next},
    platform, screens,
};

fn main() {
    match cli::run(platform::arguments()) {
        Next::OpenWindow(launch) => screens::open(*launch),
        // In a browser, to exit is to crash.
        Next::Exit(_) if platform::WEB => {}
        Next::Exit(status) => std::process::exit(status),
    }
}

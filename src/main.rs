use ghostloop::{
    cli::{self, Request},
    platform,
};

fn main() {
    let status = match cli::run(platform::arguments()) {
        Request::Done(status) => status,
        Request::Play(_) | Request::Bench { .. } => {
            platform::print_error("ghostloop: not built");
            1
        }
    };
    std::process::exit(status);
}

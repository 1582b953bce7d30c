//! The command line. Commands that need no window run here; the others go back to `main` with their files loaded.

mod collection;
mod inspect;
mod load;
mod options;
mod share;
mod standing;
mod trace;
mod verify;

use std::sync::Arc;

use crate::{
    formats::{self, Recording, shipped, text::quote},
    platform,
    run::{MAX_TICKS, Replay},
    sim::{kind::MAX_ENEMIES, room::Room, tuning::Tuning},
};
pub use load::{room as load_room, tuning as load_tuning};
use options::{Failure, Options};

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Request {
    Play(Launch),
    Bench {
        enemies: usize,
        ticks: u32,
        json: bool,
    },
    /// With the exit status.
    Done(i32),
}

/// What the window starts with.
pub struct Launch {
    pub room: Option<Room>,
    /// Where the room and the tuning came from, so that they can be loaded again when they change.
    pub room_file: Option<String>,
    pub seed: Option<u64>,
    pub tuning: Arc<Tuning>,
    pub tuning_file: Option<String>,
    pub ghosts: Option<String>,
    pub watch: Option<Recording>,
    pub race: Option<Replay>,
    pub panic_at: Option<u32>,
}

pub fn run(arguments: Vec<String>) -> Request {
    let (message, status) = match request(&arguments) {
        Ok(request) => return request,
        Err(Failure::File(message)) => (message, 1),
        Err(Failure::Usage(message)) if platform::WEB => (message, 2),
        Err(Failure::Usage(message)) => (format!("ghostloop: {message} (see ghostloop --help)"), 2),
    };
    platform::print_error(&message);
    Request::Done(status)
}

/// A page cannot ask for the commands under `!platform::WEB`, so the web build leaves them out.
fn request(arguments: &[String]) -> Result<Request, Failure> {
    let has = |flags: [&str; 2]| arguments.iter().any(|argument| flags.contains(&argument.as_str()));
    let say = |text: &str| {
        platform::print(text.trim_end());
        Ok(Request::Done(0))
    };
    let (command, rest) = match arguments.split_first() {
        Some((command, rest)) if !command.starts_with('-') => (command.as_str(), rest),
        _ => ("", arguments),
    };
    match command {
        _ if !platform::WEB && (has(["-h", "--help"]) || command == "help") => say(include_str!("help.txt")),
        _ if !platform::WEB && has(["-V", "--version"]) => say(concat!("ghostloop ", env!("CARGO_PKG_VERSION"))),
        "" => {
            let options = Options::parse(rest, &["--room", "--seed", "--tuning", "--ghosts", "--panic-at"], 0..=0)?;
            Ok(Request::Play(launch(&options)?))
        }
        "watch" if !platform::WEB => {
            let options = Options::parse(rest, &["--ghosts"], 1..=1)?;
            let watch = Some(load::recording(options.paths[0]).map_err(Failure::File)?);
            Ok(Request::Play(Launch { watch, ..launch(&options)? }))
        }
        "race" if !platform::WEB => {
            let options = Options::parse(rest, &["--ghosts"], 1..=1)?;
            let race = Some(load::run(options.paths[0]).map_err(Failure::File)?);
            Ok(Request::Play(Launch { race, ..launch(&options)? }))
        }
        "inspect" if !platform::WEB => {
            let options = Options::parse(rest, &["--json"], 1..=1)?;
            let path = options.paths[0];
            say(&inspect::describe(path, load::recording(path).map_err(Failure::File)?, options.has("--json")))
        }
        "verify" if !platform::WEB => {
            let options = Options::parse(rest, &["--json", "--trace"], 1..=usize::MAX)?;
            let all_ok = verify::run(&options.paths, options.has("--json"), options.has("--trace"));
            Ok(Request::Done(if all_ok { 0 } else { 1 }))
        }
        "link" if !platform::WEB => {
            let options = Options::parse(rest, &["--site"], 1..=1)?;
            share::link(options.paths[0], options.value("--site")).map_err(Failure::File)?;
            Ok(Request::Done(0))
        }
        "check" if !platform::WEB => {
            let is_sound = share::check_rooms(&Options::parse(rest, &[], 1..=usize::MAX)?.paths);
            Ok(Request::Done(if is_sound { 0 } else { 1 }))
        }
        "export" if !platform::WEB => {
            let options = Options::parse(rest, &["--ghosts"], 1..=1)?;
            collection::export(options.paths[0], options.value("--ghosts")).map_err(Failure::File)?;
            Ok(Request::Done(0))
        }
        "import" if !platform::WEB => {
            let options = Options::parse(rest, &["--ghosts"], 1..=usize::MAX)?;
            let all_went_in = collection::import(&options.paths, options.value("--ghosts"));
            Ok(Request::Done(if all_went_in { 0 } else { 1 }))
        }
        "bench" if rest.iter().any(|argument| argument == "--play") => {
            crate::benchmark::worst_frame::run(Options::parse(rest, &["--play", "--json"], 0..=0)?.has("--json"));
            Ok(Request::Done(0))
        }
        "bench" => {
            let options = Options::parse(rest, &["--enemies", "--ticks", "--json"], 0..=0)?;
            Ok(Request::Bench {
                enemies: options.number("--enemies", 0, MAX_ENEMIES as u64)?.unwrap_or(20_000) as usize,
                ticks: options.number("--ticks", 1, MAX_TICKS.into())?.unwrap_or(600) as u32,
                json: options.has("--json"),
            })
        }
        _ => Err(Failure::Usage(format!(
            "{} is not one of watch, race, inspect, verify, link, check, export, import and bench",
            quote(command)
        ))),
    }
}

/// Loads every named file now, so that a bad one is refused before a window opens.
fn launch(options: &Options) -> Result<Launch, Failure> {
    let mut launch = Launch {
        room: options.value("--room").and_then(shipped::room),
        room_file: None,
        seed: options.number("--seed", 0, u64::MAX)?,
        tuning: formats::tuning::shipped(),
        tuning_file: options.value("--tuning").map(String::from),
        ghosts: options.value("--ghosts").map(String::from),
        watch: None,
        race: None,
        panic_at: options.number("--panic-at", 0, MAX_TICKS.into())?.map(|tick| tick as u32),
    };
    if let Some(path) = options.value("--room").filter(|_| launch.room.is_none()) {
        if platform::modified(path).is_none() && !load::is_link(path) && !path.contains(['.', '/', '\\']) {
            let names = shipped::CAMPAIGN.join(", ");
            return Err(Failure::File(load::complaint(
                path,
                &format!("no such room or file; try lab, swarm, {names}"),
            )));
        }
        launch.room = Some(load_room(path).map_err(Failure::File)?);
        launch.room_file = (!load::is_link(path)).then(|| path.into());
    }
    if let Some(path) = &launch.tuning_file {
        launch.tuning = Arc::new(load_tuning(path).map_err(Failure::File)?);
    }
    Ok(launch)
}

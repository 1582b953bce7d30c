//! `cargo run --example ship [ROOM...]` rewrites `ghosts/shipped/` and the rooms' records and medals from scripted
//! runs. Run it after any change to the rules, the tuning or a room. `cargo run --example ship rates [ROOM...]` prints
//! how hard the rooms are.

mod bot;
mod rates;
mod search;

use std::{fs, path::PathBuf, process::ExitCode, sync::Arc};

use ghostloop::{
    formats::{self, ghost::GhostFile, shipped},
    sim::{
        Start, TICKS_A_SECOND,
        enemy::rival::{self, MAX_CLIPS},
        ghost::Take,
        input::Input,
    },
};

use bot::{
    Skill,
    plans::plan,
    trials::{self, PATIENCE_TICKS},
};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut rooms: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let wants_rates = rooms.first() == Some(&"rates");
    if wants_rates {
        rooms.remove(0);
    }
    if rooms.iter().any(|room| !shipped::CAMPAIGN.contains(room)) {
        eprintln!("usage: cargo run --example ship [rates] [ROOM...]\nrooms: {}", shipped::CAMPAIGN.join(" "));
        return ExitCode::from(2);
    }
    if rooms.is_empty() {
        rooms = shipped::CAMPAIGN.to_vec();
    }
    if wants_rates {
        rates::print(&rooms);
    } else {
        for room in rooms {
            ship(room);
        }
        save("lab.ghost.json", &lab_ghost());
    }
    ExitCode::SUCCESS
}

fn ship(name: &str) {
    let path = path(&format!("assets/rooms/{name}.room"));
    let old_text = fs::read_to_string(&path).expect("the room's file can be read");
    let mut run = search::fastest_win(&start(name, &old_text));

    // No rule reads these two keys, so the run stays true when they are written into its copy of the room.
    let [gold, silver, bronze] = trials::medals(run.ticks);
    let seconds = run.ticks as f32 / TICKS_A_SECOND as f32;
    let mut text = String::new();
    for line in old_text.lines() {
        text += &match line.split_once(':') {
            Some(("medals", _)) => format!("medals: {gold} {silver} {bronze}\n"),
            Some(("record", _)) => format!("record: {seconds:.2}\n"),
            _ => format!("{line}\n"),
        };
    }
    run.start.room = start(name, &text).room;
    fs::write(path, &text).expect("the room's file can be written");
    save(&format!("{name}.replay.json"), &formats::replay::write(&run));
    if run.start.room.tutorial_ticks > 0 {
        save(&format!("tutorials/{name}.replay.json"), &formats::replay::write(&search::slow_win(&start(name, &text))));
    }
    println!("{name:10} record {seconds:5.2}  medals {gold} {silver} {bronze}");
}

fn start(name: &str, text: &str) -> Start {
    let room = Arc::new(formats::room::read(name, text).expect("the room is valid"));
    let clips = Arc::new(if name == "mirror" { clips() } else { Vec::new() });
    Start { room, tuning: formats::tuning::shipped(), clips, ..Start::default() }
}

/// An even pick of the clips from two fights.
fn clips() -> Vec<Vec<Input>> {
    let mut all = Vec::new();
    for room in ["crossfire", "decoy"] {
        let run = bot::play(trials::start(room), &plan(room), Skill::EXPERT, PATIENCE_TICKS).replay();
        let inputs: Vec<Input> = (0..run.ticks).map(|tick| run.input_at(tick)).collect();
        all.extend(rival::clips(&inputs));
    }
    let count = all.len().min(MAX_CLIPS);
    (0..count).map(|index| all[index * all.len() / count].clone()).collect()
}

fn lab_ghost() -> String {
    // With no enemies, the scripted player has nothing to shoot at.
    let mut start = trials::start("lab");
    Arc::make_mut(&mut start.room).enemies.clear();
    // Its walk comes back to its start, which must not cut the take short.
    Arc::make_mut(&mut start.tuning).loops = Default::default();
    let world = bot::play(start, &plan("lab"), Skill::EXPERT, PATIENCE_TICKS).world;
    let take = Take { frames: world.ghosts[0].take.frames.clone(), anchor: 0, harmless: true };
    formats::ghost::write(&GhostFile {
        take: Arc::new(take),
        room: "lab".into(),
        layout: world.room.layout,
        unfinished: false,
    })
}

fn path(relative: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn save(name: &str, text: &str) {
    fs::write(path("ghosts/shipped").join(name), text).expect("ghosts/shipped can be written");
}

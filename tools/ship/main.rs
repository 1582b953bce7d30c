//! `cargo run --example ship` rewrites `ghosts/shipped/` and the rooms' medal times from scripted runs. Run it after
//! any change to the rules, the tuning or a room. `cargo run --example ship -- rates` prints how hard the rooms are.

mod bot;
mod rates;

use std::{fs, path::PathBuf, process::ExitCode, sync::Arc};

use ghostloop::{
    formats::{self, ghost::GhostFile, shipped},
    run::{Replay, Run},
    sim::{
        Outcome, Start, TICKS_A_SECOND,
        enemy::rival::{self, MAX_CLIPS},
        ghost::Take,
        input::Input,
    },
};

use bot::{Skill, plans::plan, trials};

const SEEDS: u64 = 12;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [] => ship(),
        [word] if word == "rates" => rates::print(),
        _ => {
            eprintln!("usage: cargo run --example ship [-- rates]");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

fn ship() {
    let mut runs = Vec::new();
    for name in shipped::CAMPAIGN {
        let path = path(&format!("assets/rooms/{name}.room"));
        let text = fs::read_to_string(&path).expect("the room's file can be read");
        let mut run = win(name, &text, if name == "mirror" { clips(&runs) } else { Vec::new() });

        // No rule reads the medals, so the run stays true when they are written into its copy of the room.
        let [gold, silver, bronze] = trials::medals(run.ticks);
        let medals = format!("medals: {gold} {silver} {bronze}");
        let lines = text.lines().map(|line| if line.starts_with("medals:") { &medals } else { line });
        let text: String = lines.flat_map(|line| [line, "\n"]).collect();
        run.start.room = start(name, &text).room;

        fs::write(path, text).expect("the room's file can be written");
        save(&format!("{name}.replay.json"), &formats::replay::write(&run));
        println!("{name:10} seed {:<3} {:5.1} s  {medals}", run.start.seed, run.ticks as f32 / TICKS_A_SECOND as f32);
        runs.push(run);
    }
    save("lab.ghost.json", &lab_ghost());
}

fn start(name: &str, text: &str) -> Start {
    let room = Arc::new(formats::room::read(name, text).expect("the room is valid"));
    Start { room, tuning: formats::tuning::shipped(), ..Start::default() }
}

/// The quickest win of the first seeds, by either player: the one with limits is often the bolder.
fn win(name: &str, text: &str, clips: Vec<Vec<Input>>) -> Replay {
    let start = Start { clips: Arc::new(clips), ..start(name, text) };
    let play = |(seed, skill)| bot::play(Start { seed, ..start.clone() }, plan(name), skill, trials::PATIENCE_SECONDS);
    let tries = (0..SEEDS).flat_map(|seed| [(seed, Skill::EXPERT), (seed, Skill::LIMITED)]);
    // A run that is shown as the way to do it should take no hit and take nothing back.
    let flaws = |run: &Run| {
        let undoes = run.log.borrow().changes.iter().filter(|change| change.1.undo).count();
        undoes + usize::from(run.world.player.health < run.world.tuning.player.health)
    };
    let won =
        tries.map(play).filter(|run| run.world.outcome == Outcome::Won).min_by_key(|run| (flaws(run), run.world.tick));
    won.unwrap_or_else(|| panic!("no seed wins {name}: mend its plan in tools/ship/bot/plans.rs")).replay()
}

/// An even pick of the clips that the runs hold.
fn clips(runs: &[Replay]) -> Vec<Vec<Input>> {
    let cut = |run: &Replay| {
        let inputs: Vec<Input> = (0..run.ticks).map(|tick| run.input_at(tick)).collect();
        rival::clips(&inputs).collect::<Vec<_>>()
    };
    let all: Vec<_> = runs.iter().flat_map(cut).collect();
    let count = all.len().min(MAX_CLIPS);
    (0..count).map(|index| all[index * all.len() / count].clone()).collect()
}

fn lab_ghost() -> String {
    // With no enemies, the scripted player has nothing to shoot at.
    let mut start = trials::start("lab");
    Arc::make_mut(&mut start.room).enemies.clear();
    // Its walk comes back to its start, which must not cut the take short.
    Arc::make_mut(&mut start.tuning).loops = Default::default();
    let world = bot::play(start, plan("lab"), Skill::EXPERT, 20).world;
    let take = Take { frames: world.ghosts[0].take.frames.clone(), anchor: 0, harmless: true };
    println!("lab ghost           {:5.1} s", take.frames.len() as f32 / TICKS_A_SECOND as f32);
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

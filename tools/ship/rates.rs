//! How often each scripted player wins each room.

use ghostloop::{
    formats::shipped::CAMPAIGN,
    sim::{Outcome, Start, TICKS_A_SECOND, World},
};

use crate::bot::{
    self, Bot, Skill,
    plans::{Step, plan},
    still::{self, Attempt},
    trials,
};

const SEEDS: u64 = 20;
/// A swarm costs as much as a campaign.
const SWARM_SEEDS: u64 = 9;

pub fn print() {
    println!("Wins of {SEEDS}\n");
    println!("| room | shipped run | expert | limited | limited, median win | limited, no ghosts | still takes |");
    println!("|---|---|---|---|---|---|---|");
    for room in CAMPAIGN {
        let expert = trials::wins(room, plan(room), Skill::EXPERT, SEEDS);
        let alone = trials::wins(room, &trials::alone(plan(room)), Skill::LIMITED, SEEDS);
        let start = trials::start(room);
        let play =
            |seed| bot::play(Start { seed, ..start.clone() }, plan(room), Skill::LIMITED, trials::PATIENCE_SECONDS);
        let won = (0..SEEDS).map(play).filter(|run| run.world.outcome == Outcome::Won);
        let times: Vec<u32> = won.map(|run| run.world.tick / TICKS_A_SECOND).collect();
        let shipped = trials::shipped_run(room).ticks / TICKS_A_SECOND;
        let still = match still::attempt(start.clone()) {
            Attempt { world, .. } if world.outcome == Outcome::Won => "win".into(),
            Attempt { takes, untried, .. } => format!("lose ({takes} takes, {untried} spots untried)"),
        };
        println!("| {room} | {shipped} s | {expert} | {} | {} s | {alone} | {still} |", times.len(), median(times));
    }

    println!("\nSwarm, medians of {SWARM_SEEDS}\n");
    println!("| player | lives for | kills | most enemies at once |\n|---|---|---|---|");
    for (name, skill) in [("expert", Skill::EXPERT), ("limited", Skill::LIMITED)] {
        for (how, plan) in [("", plan("swarm").to_vec()), (", no ghosts", trials::alone(plan("swarm")))] {
            let runs: Vec<_> = (0..SWARM_SEEDS).map(|seed| swarm(&plan, skill, seed)).collect();
            let [seconds, kills, most] = [0, 1, 2].map(|figure| median(runs.iter().map(|run| run[figure]).collect()));
            println!("| {name}{how} | {seconds} s | {kills} | {most} |");
        }
    }
}

/// Seconds lived, kills, and the most enemies at once.
fn swarm(plan: &[Step], skill: Skill, seed: u64) -> [u32; 3] {
    let mut world = World::new(&Start { seed, ..trials::start("swarm") });
    let (mut bot, mut most) = (Bot::new(plan, skill, seed, &world), 0);
    while world.outcome == Outcome::Unfinished && world.tick < 600 * TICKS_A_SECOND {
        world.tick(bot.input(&world), &[]);
        most = most.max(world.enemies.len() as u32);
    }
    [world.tick / TICKS_A_SECOND, world.kills, most]
}

fn median(mut values: Vec<u32>) -> u32 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

//! `ghostloop bench --play`: the longest that one frame spends on the game's own work, drawing aside.
//!
//! It plays the campaign, the swarm and a long take in the lab, saving to the real store as it goes, in a folder of
//! its own that it removes afterward.

use std::rc::Rc;

use macroquad::math::Vec2;

use super::{
    runs::shipped_run,
    session::Game,
    store::{Machine, Store},
};
use crate::{
    files::{settings::Settings, shipped},
    platform::{self, store},
    replay::{Replay, Seeker},
    sim::{TICKS_A_SECOND, input::Input, maths::turned},
};

const FOLDER: &str = "bench/";
const A_MINUTE: u32 = 60 * TICKS_A_SECOND;

/// In microseconds.
#[derive(Default)]
struct Worst {
    /// With whatever it saves of a take.
    tick: u32,
    /// The tick that ends a run, or leaving one.
    save: u32,
    start: u32,
    take_over: u32,
}

/// Does a frame's `work`, and keeps its time if it is the worst yet.
fn time(worst: &mut u32, game: &mut Game, work: &dyn Fn(&mut Game)) {
    let began = platform::now();
    work(game);
    game.attend();
    *worst = ((platform::now() - began) * 1e6).max(f64::from(*worst)) as u32;
}

impl Worst {
    /// Plays the live run to its end or for so many ticks, and leaves it. Returns it.
    fn play(&mut self, game: &mut Game, ticks: u32, input_at: &dyn Fn(u32) -> Input) -> Option<Replay> {
        for tick in 0..ticks {
            let mut input = input_at(tick);
            // A hand on a mouse changes the aim on every tick, which is what makes a replay long.
            if !input.fire && !input.dash {
                input.aim[0] = input.aim[0] / 2 + (tick % 7) as i16;
            }
            let mut micros = 0;
            time(&mut micros, game, &|game| game.tick(input));
            let worst = if game.live.as_ref()?.run.is_over() { &mut self.save } else { &mut self.tick };
            *worst = micros.max(*worst);
        }
        let run = game.live.as_ref()?.run.replay();
        time(&mut self.save, game, &Game::leave);
        Some(run)
    }

    fn take_over(&mut self, game: &mut Game, run: Replay) {
        let late = run.ticks.saturating_sub(10);
        let mut seeker = Seeker::new(Rc::new(run));
        while seeker.load_a_tick() {}
        seeker.seek(late);
        time(&mut self.take_over, game, &|game| _ = game.take_over(&seeker));
        time(&mut self.save, game, &Game::leave);
    }
}

pub fn run(json: bool) {
    store::open_scratch();
    let open = || Game::open(Box::new(Machine { under: FOLDER }), Settings::new(false));
    let mut game = open();
    let mut worst = Worst::default();
    let mut runs = Vec::new();
    game.seed = Some(1);

    for (place, name) in shipped::CAMPAIGN.into_iter().enumerate() {
        let Some(run) = shipped_run(name).map(Rc::new) else { continue };
        // With the tutorial; then the shipped run's own start, so that its input wins.
        time(&mut worst.start, &mut game, &|game| game.enter(game.campaign.rooms[place].clone()));
        time(&mut worst.start, &mut game, &|game| game.race(run.clone()));
        runs.extend(worst.play(&mut game, run.ticks, &|tick| run.input_at(tick)));
    }
    // Walks in circles and fires, recording.
    let circling = |tick: u32| {
        let direction = turned(Vec2::X, (tick % 360) as f32);
        let aim = Input::round_aim(direction * 100.0);
        Input { walk: Input::round_walk(direction), aim, fire: true, record: tick == 1, ..Input::default() }
    };
    time(&mut worst.start, &mut game, &|game| game.enter(game.campaign.swarm.clone()));
    runs.extend(worst.play(&mut game, 2 * A_MINUTE, &circling));
    time(&mut worst.start, &mut game, &|game| game.enter(game.campaign.lab.clone()));
    runs.extend(worst.play(&mut game, 2 * A_MINUTE, &|tick| Input { walk: [0, 0], ..circling(tick) }));

    // At the next launch each room has a pace ghost to read.
    let mut game = open();
    for room in game.campaign.rooms.clone() {
        time(&mut worst.start, &mut game, &|game| game.enter(room.clone()));
    }
    runs.into_iter().for_each(|run| worst.take_over(&mut game, run));

    let own = Machine { under: FOLDER };
    store::flush();
    own.list("").iter().for_each(|name| _ = own.remove(name));
    store::close_scratch();
    report(&worst, json);
}

fn report(&Worst { tick, save, start, take_over }: &Worst, json: bool) {
    let all = tick.max(save).max(start).max(take_over);
    let [all, tick, save, start, over] = [all, tick, save, start, take_over].map(|micros| micros as f32 / 1000.0);
    platform::print(&match json {
        true => format!(
            r#"{{"worst_frame_ms":{all},"tick_ms":{tick},"save_ms":{save},"start_ms":{start},"take_over_ms":{over}}}"#
        ),
        false => format!("worst frame {all} ms: tick {tick}, save {save}, room start {start}, taking over {over}"),
    });
}

//! `ghostloop verify`: reruns replays with no window, and goes on after one that fails.

use nanoserde::SerJson;

use super::{load, standing, trace::Tracer};
use crate::{
    formats::{self, MAX_BYTES},
    game::standing::Standing,
    platform,
    run::{Replay, Verdict},
};

/// Seconds before the first word of progress, and between one and the next.
const PROGRESS_EVERY: f64 = 0.25;

/// A file that could not be run has only `file`, `ok` and `error`.
#[derive(Default, SerJson)]
struct Report {
    file: String,
    ok: bool,
    ticks: Option<u32>,
    outcome: Option<String>,
    hash: Option<String>,
    first_bad_tick: Option<u32>,
    error: Option<String>,
}

/// Returns whether all passed.
pub fn run(paths: &[&str], json: bool, trace: bool) -> bool {
    let mut verifier = Verifier { json, trace, all_ok: true, progress_due: platform::now() + PROGRESS_EVERY };
    for &path in paths {
        match platform::files_under(path) {
            None => verifier.file(path),
            Some(mut found) => {
                found.retain(|path| is_replay(path));
                found.iter().for_each(|path| verifier.file(path));
                if found.is_empty() {
                    verifier.report(path, Err("there is no replay in this folder".into()));
                }
            }
        }
    }
    verifier.all_ok
}

/// The name comes first, so that a replay too damaged to recognise is not passed over.
fn is_replay(path: &str) -> bool {
    let name = path.to_lowercase();
    let claims = || platform::read_file(path, MAX_BYTES).is_ok_and(|bytes| formats::claims_to_be_replay(&bytes));
    name.ends_with(".replay.json") || (name.ends_with(".json") && claims())
}

struct Verifier {
    json: bool,
    trace: bool,
    all_ok: bool,
    progress_due: f64,
}

impl Verifier {
    fn file(&mut self, path: &str) {
        let result = load::bytes(path)
            .and_then(|bytes| load::read_run(path, &bytes).map_err(|fault| fault.to_string()))
            .and_then(|replay| self.rerun(path, replay));
        self.report(path, result);
    }

    fn rerun(&mut self, path: &str, replay: Replay) -> Result<(Verdict, Option<Standing>), String> {
        let total = replay.ticks;
        let mut tracer = self.trace.then(|| Tracer::new(&replay.start));
        let result = standing::rerun(replay, |world| {
            if let Some(tracer) = &mut tracer {
                platform::print(&tracer.line(world));
            } else if platform::now() >= self.progress_due {
                self.progress_due = platform::now() + PROGRESS_EVERY;
                platform::show_progress(&format!("{}% {}", world.tick * 100 / total, load::name(path)));
            }
        });
        platform::show_progress("");
        result
    }

    fn report(&mut self, path: &str, result: Result<(Verdict, Option<Standing>), String>) {
        let (report, standing) = match result {
            Ok((verdict, standing)) => (Report::of_verdict(verdict), standing),
            Err(error) => (Report::of_error(error), None),
        };
        let report = Report { file: path.into(), ..report };
        self.all_ok &= report.ok;
        if let Some(error) = &report.error {
            platform::print_error(&load::complaint(path, error));
        }
        match (&report, standing) {
            (Report { ticks: None, .. }, _) if self.json => platform::print(&report.serialize_json()),
            (_, standing) if self.json => {
                platform::print(&standing::add_keys(&report.serialize_json(), standing.as_ref()))
            }
            (Report { ok: true, ticks: Some(ticks), outcome: Some(outcome), hash: Some(hash), .. }, Some(standing)) => {
                // Under --trace, standard output holds nothing but JSON.
                let print = if self.trace { platform::print_error } else { platform::print };
                let (name, standing) = (load::name(path), standing::in_words(&standing));
                print(&format!("{name}: ok, {outcome} after {ticks} ticks, hash {hash}, {standing}"));
            }
            _ => {}
        }
    }
}

impl Report {
    fn of_error(error: String) -> Report {
        Report { error: Some(error), ..Report::default() }
    }

    fn of_verdict(verdict: Verdict) -> Report {
        Report {
            ok: verdict.is_ok(),
            ticks: Some(verdict.ticks),
            outcome: Some(verdict.outcome.name().into()),
            hash: Some(format!("{:016x}", verdict.hash)),
            first_bad_tick: verdict.first_bad_tick,
            error: (!verdict.is_ok()).then(|| standing::failures(&verdict)),
            ..Report::default()
        }
    }
}

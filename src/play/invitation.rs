//! What a link says to the person who opens it: a headline, and the details in smaller words.

use super::race::{self, Lead};
use crate::{
    formats::{is_shipped_name, link::Finish},
    judge::{RunResult, seconds_text},
    sim::{Outcome, room::Room},
};

pub fn of_room(room: &Room) -> (String, String) {
    let details = if is_shipped_name(&room.name) {
        "One of the game's own rooms."
    } else {
        "A home-made room. Its author has sent no win with it."
    };
    ("Can you win it?".into(), details.into())
}

/// There is no `result` until the run has been played to its end.
pub fn of_run(room: &Room, result: Option<&Result<RunResult, String>>, answers: Option<Finish>) -> (String, String) {
    let result = match result {
        None => return ("Checking the run...".into(), String::new()),
        Some(Err(cause)) => return ("No time to beat".into(), format!("This run has no result: {cause}.")),
        Some(Ok(result)) => result,
    };
    let has_won = result.outcome == Outcome::Won;
    let (headline, mut details) = match answers {
        Some(first) => answer(result, first),
        None => (challenge(result), "Someone sent you this run. Race it, and send yours back.".into()),
    };
    if !is_shipped_name(&room.name) {
        details += match result.score {
            Some(_) => " A home-made room.",
            None if has_won && result.counts => " A home-made room. The sender has won it.",
            None => " A home-made room. No fair win came with it.",
        };
    }
    if result.brought_ghosts {
        details += " They brought ghosts, and you start with none.";
    }
    if !result.counts {
        details += " It was practice, or not played by today's rules.";
    }
    (headline, details)
}

fn challenge(result: &RunResult) -> String {
    match result.score {
        Some(score) => format!("Score to beat: {score}"),
        None if result.outcome == Outcome::Won => format!("Time to beat: {}", seconds_text(result.ticks)),
        None => "They did not get out. Can you?".into(),
    }
}

/// Both results, and then the gap.
fn answer(result: &RunResult, first: Finish) -> (String, String) {
    let has_won = result.outcome == Outcome::Won;
    let time = |has_won: bool, ticks: u32| if has_won { seconds_text(ticks) } else { "no win".into() };
    let mut both = format!("{} against {}", time(has_won, result.ticks), time(first.has_won, first.ticks));
    let lead = match result.score {
        Some(score) => {
            both = format!("{score} against {}", first.kills);
            Some(Lead::Kills(i64::from(score) - i64::from(first.kills)))
        }
        None if has_won && first.has_won => Some(race::gap(result.ticks, first.ticks)),
        None => None,
    };
    let ending = match lead {
        Some(lead) => format!("finished {}. Race them back!", lead.in_words()),
        None if has_won => "got out. Race them back!".into(),
        None => "did not get out.".into(),
    };
    (format!("An answer: {both}"), format!("The sender took up a challenge, and {ending}"))
}

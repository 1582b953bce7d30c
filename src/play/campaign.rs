//! The shipped rooms: which are open, which comes next, and the ending.

use std::{rc::Rc, sync::Arc};

use crate::{
    formats::{self, progress::Best, shipped},
    run::Playback,
    save::{Collection, Contest},
    sim::{Event, medal::Medal, room::Room},
};

/// A room, and how the player stands in it.
pub struct Card {
    pub room: Arc<Room>,
    pub best: Option<Best>,
    /// Whether `best` was set in an earlier edition. It is then a win, but no time to beat.
    pub is_earlier: bool,
    pub medal: Medal,
    /// How many more rooms must be won before it opens.
    pub wins_lacking: usize,
}

impl Card {
    pub fn of(collection: &mut Collection, room: &Arc<Room>) -> Card {
        let contest = Contest::of(room);
        let bests = collection.bests();
        let current = bests.get(&contest);
        let earlier = bests.earlier(&contest);
        Card {
            room: room.clone(),
            is_earlier: current.is_none() && earlier.is_some(),
            best: current.or(earlier),
            medal: bests.medal(room),
            wins_lacking: 0,
        }
    }

    pub fn is_open(&self) -> bool {
        self.wins_lacking == 0
    }
}

/// What the best runs come to.
pub struct Ending {
    /// The ghosts that took part in them.
    pub ghosts: u32,
    pub ticks: u32,
    pub medals: Vec<Medal>,
}

pub struct Campaign {
    pub rooms: Vec<Arc<Room>>,
    /// The two that stand outside it.
    pub swarm: Arc<Room>,
    pub lab: Arc<Room>,
}

impl Campaign {
    pub fn shipped() -> Campaign {
        let room = |name: &str| Arc::new(shipped::room(name).expect("the name of a shipped room"));
        Campaign { rooms: shipped::CAMPAIGN.map(room).into(), swarm: room("swarm"), lab: room("lab") }
    }

    pub fn place_of(&self, room: &Room) -> Option<usize> {
        self.rooms.iter().position(|other| other.name == room.name)
    }

    /// In the campaign's order. A room that has been won is always open.
    pub fn cards(&self, collection: &mut Collection) -> Vec<Card> {
        let mut cards: Vec<Card> = self.rooms.iter().map(|room| Card::of(collection, room)).collect();
        let wins = cards.iter().filter(|card| card.best.is_some()).count();
        for (place, card) in cards.iter_mut().enumerate().filter(|(_, card)| card.best.is_none()) {
            card.wins_lacking = shipped::WINS_TO_OPEN[place].saturating_sub(wins);
        }
        cards
    }

    pub fn is_won(&self, collection: &mut Collection) -> bool {
        self.cards(collection).iter().all(|card| card.best.is_some())
    }

    /// The first open room that is still to be won, looking from the place `from` to the end and then from the start.
    pub fn next_to_win(&self, collection: &mut Collection, from: usize) -> Option<Arc<Room>> {
        let cards = self.cards(collection);
        let mut in_turn = cards.iter().skip(from).chain(&cards);
        in_turn.find(|card| card.is_open() && card.best.is_none()).map(|card| card.room.clone())
    }

    pub fn ending(&self, collection: &mut Collection) -> Ending {
        let mut ending = Ending { ghosts: 0, ticks: 0, medals: Vec::new() };
        for card in self.cards(collection) {
            let best = card.best.unwrap_or_default();
            let ghosts = best.ghosts.unwrap_or_else(|| count_ghosts(collection, &best.replay));
            ending.ghosts = ending.ghosts.saturating_add(ghosts);
            ending.ticks = ending.ticks.saturating_add(best.ticks);
            ending.medals.push(card.medal);
        }
        ending
    }
}

/// For a best of release 0.1, which did not note how many ghosts took part.
fn count_ghosts(collection: &Collection, replay: &str) -> u32 {
    let Ok(run) = collection.read(replay, formats::read_replay) else { return 0 };
    let mut ghosts = run.start.ghosts.iter().filter(|take| !take.harmless).count();
    let mut playback = Playback::new(Rc::new(run));
    while playback.step() {
        ghosts += playback.world.events.iter().filter(|event| matches!(event, Event::Recorded { .. })).count();
    }
    ghosts as u32
}

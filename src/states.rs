//! Enemies as tables of function pointers, indexed by an enum.
//!
//! **The idea.** An enemy is plain data with a `State`. Its kind has a `Table` with a row for each of its states: a
//! function that does a tick's work, and the ways out. The function never names a state. It reports a `Cue`, such as
//! "the target is in reach", and the row says where that leads.
//!
//! **The reason.** A new kind is a new table that borrows most of its functions, and the tick never learns of it. The
//! table is also the kind's whole diagram, so the compiler can check it. The state can also index sprites or lines of
//! speech. And as the state is one byte, an enemy can be copied, hashed and saved.
//!
//! **The usual mistake** is to store the pointer as the state, where it can't be saved, named or used as an index; or
//! to set the state from wherever is handy, until one of those places forgets the timer. Here a `Mind` keeps both to
//! itself, and `follow` alone changes them.
//!
//! **To use it,** choose a type for your functions, and write a table for each kind:
//!
//! ```text
//! use states::{Cue, Cue::*, Mind, State::*, Table, row};
//! type StateFn = fn(&mut Enemy, &mut Scene) -> Option<Cue>;
//! const GUARD: Table<StateFn> = Table::new(&[
//!     row(Idle, watch, &[(Noticed, Alert)]),
//!     row(Alert, chase, &[(Lost, Idle)]),
//! ]);
//! let guard = Enemy { table: &GUARD, mind: Mind::new(&GUARD, Idle), at };
//!
//! // For each enemy, on each *tick*: a fixed step of 1/60 s. `examples/states.rs` has the loop.
//! enemy.mind.tick();
//! if let Some(cue) = (enemy.table[enemy.mind.state()].run)(enemy, &mut scene) {
//!     enemy.mind.follow(enemy.table, cue);
//! }
//! ```
//!
//! Add what your game needs. A new state goes in `State`, `ALL` and `name`, and a new cue in `Cue` and `name`.

use std::ops::Index;

/// Saved games may hold these numbers, so a new state goes at the end, here and in `ALL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Idle,
    Wander,
    Alert,
    Windup,
    Attack,
    Recover,
    Roar,
}

impl State {
    pub const ALL: [State; 7] =
        [State::Idle, State::Wander, State::Alert, State::Windup, State::Attack, State::Recover, State::Roar];

    pub fn name(self) -> &'static str {
        match self {
            State::Idle => "Idle",
            State::Wander => "Wander",
            State::Alert => "Alert",
            State::Windup => "Windup",
            State::Attack => "Attack",
            State::Recover => "Recover",
            State::Roar => "Roar",
        }
    }
}

/// What a state's function can report. A row ignores a cue that it has no exit for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The target has come near, or has fired the first shot.
    Noticed,
    /// The target has got away.
    Lost,
    InReach,
    /// It has had enough of standing, or of strolling.
    Bored,
    /// The state's work is over.
    Done,
    Wounded,
}

impl Cue {
    pub fn name(self) -> &'static str {
        match self {
            Cue::Noticed => "noticed the target",
            Cue::Lost => "lost the target",
            Cue::InReach => "target in reach",
            Cue::Bored => "bored",
            Cue::Done => "done",
            Cue::Wounded => "wounded",
        }
    }
}

/// One state of one kind. `F` is the type of your functions, such as `fn(&mut Enemy, &mut Scene) -> Option<Cue>`.
pub struct Row<F> {
    pub state: State,
    pub run: F,
    pub exits: &'static [(Cue, State)],
}

pub const fn row<F>(state: State, run: F, exits: &'static [(Cue, State)]) -> Row<F> {
    Row { state, run, exits }
}

/// The states of one kind of enemy, and no others. `table[state]` is that state's row.
pub struct Table<F: 'static> {
    pub rows: &'static [Row<F>],
    /// For each state, where its row is. A state that the kind lacks leads to the first row.
    places: [u8; State::ALL.len()],
}

impl<F> Table<F> {
    /// Make it a `const`, and the compiler runs these checks. So this does not compile, as `Alert` has no row:
    ///
    /// ```compile_fail,E0080
    /// # use ghostloop::states::{Cue::*, State::*, Table, row};
    /// const LOOKOUT: Table<fn()> = Table::new(&[row(Idle, || {}, &[(Noticed, Alert)])]);
    /// ```
    pub const fn new(rows: &'static [Row<F>]) -> Table<F> {
        assert!(!rows.is_empty(), "a table needs a row");
        let mut places = [0; State::ALL.len()];
        let mut has_row = [false; State::ALL.len()];
        let mut is_led_to = [false; State::ALL.len()];

        // A `const fn` can't use `for`.
        let mut place = 0;
        while place < rows.len() {
            let row = &rows[place];
            assert!((row.state as usize) < State::ALL.len(), "a state is missing from State::ALL");
            assert!(!has_row[row.state as usize], "a state has two rows");
            has_row[row.state as usize] = true;
            places[row.state as usize] = place as u8;
            let mut has_exit = [false; u8::MAX as usize];
            let mut exit = 0;
            while exit < row.exits.len() {
                let (cue, next) = row.exits[exit];
                assert!((next as usize) < State::ALL.len(), "a state is missing from State::ALL");
                assert!(!has_exit[cue as usize], "a row has two exits for one cue");
                has_exit[cue as usize] = true;
                is_led_to[next as usize] = true;
                exit += 1;
            }
            place += 1;
        }

        // The first row is where an enemy starts.
        is_led_to[rows[0].state as usize] = true;
        let mut state = 0;
        while state < State::ALL.len() {
            assert!(has_row[state] || !is_led_to[state], "an exit leads to a state that has no row");
            assert!(is_led_to[state] || !has_row[state], "no exit leads to one of the rows");
            state += 1;
        }
        Table { rows, places }
    }
}

impl<F> Index<State> for Table<F> {
    type Output = Row<F>;

    #[inline]
    fn index(&self, state: State) -> &Row<F> {
        &self.rows[usize::from(self.places[state as usize])]
    }
}

/// Which state an enemy is in, and for how long.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mind {
    state: State,
    timer: u16,
}

impl Mind {
    /// It starts in `state`, or in the table's first if it has no such row.
    pub fn new<F>(table: &Table<F>, state: State) -> Mind {
        Mind { state: table[state].state, timer: 0 }
    }

    #[inline]
    pub fn state(self) -> State {
        self.state
    }

    /// Ticks in this state, the present one included: a function sees 1 the first time that it runs.
    #[inline]
    pub fn timer(self) -> u16 {
        self.timer
    }

    /// Call before the state's function.
    #[inline]
    pub fn tick(&mut self) {
        self.timer = self.timer.saturating_add(1);
    }

    /// Makes every transition. Returns the new state, if the cue leads to one: the moment for a sound or a shout.
    pub fn follow<F>(&mut self, table: &Table<F>, cue: Cue) -> Option<State> {
        let &(_, next) = table[self.state].exits.iter().find(|exit| exit.0 == cue)?;
        self.state = next;
        self.timer = 0;
        Some(next)
    }
}

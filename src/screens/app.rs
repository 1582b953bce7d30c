//! The window's loop, and the stack of screens.

use std::sync::Arc;

use macroquad::{miniquad, prelude::*};

use super::{
    chosen::Chosen,
    daily, ending,
    ghosts::Ghosts,
    go::{Go, Next},
    import::{self, Watcher},
    menus,
    play::Play,
    recordings::Recordings,
    results, rooms,
    scenery::Scenery,
    settings, sharing,
    ui::Ui,
    viewer::Viewer,
};
use crate::{
    cli::Launch,
    controls::{Action, Device},
    formats::settings::Settings,
    game::{Game, campaign::Ending, rescue::rescue, store::Machine},
    platform::{self, store},
    sim::room::Room,
    view::{Atlas, Sprite, canvas::Canvas, overlay::Overlay},
};

/// Each with what it remembers while it is open.
enum Screen {
    Title,
    Rooms,
    Play,
    Pause,
    Results,
    Ending(Ending),
    Ghosts(Ghosts),
    Lab,
    Recordings(Recordings),
    Recording(Box<Chosen>),
    Viewer(Box<Viewer>),
    Daily,
    LinkedRoom(Arc<Room>),
    Settings,
    Keys,
    Rebind(Action),
}

impl Screen {
    /// The name that a screen reader is told, and how much it darkens its backdrop if it has one.
    fn name_and_shade(&self) -> (&'static str, Option<f32>) {
        match self {
            Screen::Title => ("Title", Some(0.35)),
            Screen::Rooms => ("Rooms", Some(0.75)),
            Screen::Play => ("Playing", None),
            Screen::Pause => ("Paused", Some(0.5)),
            Screen::Results => ("Results", None),
            Screen::Ending(_) => ("Ending", None),
            Screen::Ghosts(_) => ("Ghosts", Some(0.5)),
            Screen::Lab => ("Lab panel", Some(0.5)),
            Screen::Recordings(_) => ("Recordings", Some(0.6)),
            Screen::Recording(_) => ("Recording", Some(0.6)),
            Screen::Viewer(_) => ("Watching", None),
            Screen::Daily => ("Today's swarm", Some(0.6)),
            Screen::LinkedRoom(_) => ("Shared room", Some(0.6)),
            Screen::Settings => ("Settings", Some(0.6)),
            Screen::Keys | Screen::Rebind(_) => ("Keys", Some(0.6)),
        }
    }
}

struct App {
    ui: Ui,
    game: Game,
    scenery: Scenery,
    overlay: Overlay,
    play: Play,
    watcher: Watcher,
    screen: Screen,
    /// The screens under the present one, each with the item that was selected on it.
    under: Vec<(Screen, usize)>,
    draws_in_software: bool,
    is_quitting: bool,
}

/// Opens the window, and returns when it has closed.
pub fn open(launch: Launch) {
    store::open(launch.ghosts.as_deref());
    let game = Game::open(Box::<Machine>::default(), Settings::new(platform::prefers_reduced_motion()));
    let conf = Conf {
        window_title: "Ghostloop".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        fullscreen: game.collection.settings.fullscreen && !platform::WEB,
        icon: if platform::WEB { None } else { Some(icon()) },
        ..Default::default()
    };
    platform::open_window(Canvas::window(conf), async {
        platform::on_panic(rescue);
        prevent_quit();
        let mut app = App::new(launch, game);
        while !app.is_quitting && !is_quit_requested() {
            app.frame();
            next_frame().await;
        }
        app.game.leave();
        store::flush();
        // What a last best has beaten can go, now that it is written.
        app.game.attend();
    });
}

fn icon() -> miniquad::conf::Icon {
    fn scaled<const BYTES: usize>(atlas: &Atlas) -> [u8; BYTES] {
        let (rect, side) = (atlas.rect(atlas.animation(Sprite::Icon).image(0)), (BYTES / 4).isqrt());
        let pixel =
            |n: usize| (rect.y as usize + n / side * 16 / side) * Atlas::SIDE + rect.x as usize + n % side * 16 / side;
        std::array::from_fn(|byte| atlas.pixels[pixel(byte / 4)][byte % 4])
    }
    let atlas = Atlas::pack();
    miniquad::conf::Icon { small: scaled(&atlas), medium: scaled(&atlas), big: scaled(&atlas) }
}

impl App {
    fn new(launch: Launch, mut game: Game) -> App {
        game.collection.settings.migrate_keys(platform::position_of);
        game.collection.save_settings();
        let mut app = App {
            ui: Ui::open(&game.collection.settings),
            game,
            scenery: Scenery::default(),
            overlay: Overlay::default(),
            play: Play::new(launch.panic_at),
            watcher: Watcher::new(&launch),
            screen: Screen::Title,
            under: Vec::new(),
            draws_in_software: platform::draws_in_software(),
            is_quitting: false,
        };
        settings::warn_of_keyless(&app.ui, &mut app.game);
        app.game.tuning = launch.tuning;
        app.game.seed = launch.seed;
        if let Some(room) = launch.room {
            app.game.enter(Arc::new(room));
            app.go(Go::Play);
        }
        if let Some(opponent) = launch.race {
            app.game.race(opponent.into());
            app.go(Go::Play);
        }
        if let Some(recording) = launch.watch {
            app.go(Go::Watch(recording));
        }
        app
    }

    fn frame(&mut self) {
        let is_playing = matches!(self.screen, Screen::Play);
        self.ui.begin(is_playing);
        if self.ui.controls.lost_focus {
            // A browser gives no other warning before a tab closes.
            self.game.save();
        }
        if let Some(go) = self.run_screen() {
            self.go(go);
        }
        if let Some(go) = import::take_imports(&mut self.ui, &mut self.game) {
            self.go(go);
        }
        if let Some(go) = sharing::take_requests(&mut self.ui, &mut self.game) {
            self.go(go);
        }
        if self.watcher.reload(&mut self.ui, &mut self.game) && !matches!(self.screen, Screen::Play) {
            // A game that was waiting goes on waiting.
            self.go(Go::Play);
            self.go(Go::Pause);
        }
        let shows_mouse = !is_playing || self.play.lab.has_pointer || self.ui.controls.device != Device::Mouse;
        let notices = self.game.attend();
        self.ui.end(&self.game.collection.settings, notices, shows_mouse);
        platform::rest(self.most_frames_a_second());
    }

    fn run_screen(&mut self) -> Next {
        let App { ui, game, scenery, overlay, .. } = self;
        let (name, shade) = self.screen.name_and_shade();
        ui.status = name.into();
        if let Some(shade) = shade {
            scenery.backdrop(ui, game, shade);
        }
        match &mut self.screen {
            Screen::Title => menus::title(ui, game),
            Screen::Rooms => rooms::rooms(ui, game),
            Screen::Play => self.play.frame(ui, game, scenery, overlay),
            Screen::Pause => menus::pause(ui, game, overlay),
            Screen::Results => results::results(ui, game, scenery),
            Screen::Ending(ending) => ending::ending(ui, ending),
            Screen::Ghosts(ghosts) => ghosts.frame(ui, game),
            Screen::Lab => self.play.lab_menu(ui, game, scenery),
            Screen::Recordings(recordings) => recordings.frame(ui, game),
            Screen::Recording(chosen) => chosen.frame(ui, game),
            Screen::Viewer(viewer) => viewer.frame(ui, game, overlay),
            Screen::Daily => daily::daily(ui, game),
            Screen::LinkedRoom(room) => sharing::linked_room(ui, game, room),
            Screen::Settings => settings::settings(ui, &mut game.collection.settings),
            Screen::Keys => settings::keys(ui, &mut game.collection),
            Screen::Rebind(action) => settings::rebind(ui, &mut game.collection, *action),
        }
    }

    /// Without vsync, nothing else keeps the loop from spinning a core.
    fn most_frames_a_second(&self) -> f64 {
        let (is_moving, shows_attract) = match &self.screen {
            Screen::Play => (true, false),
            Screen::Viewer(viewer) => (!viewer.is_paused, false),
            _ => (false, self.game.live.is_none()),
        };
        let is_attended = platform::now() - self.ui.controls.last_used < 3.0;
        let unattended = |gpu: f64, software: f64| if self.draws_in_software { software } else { gpu };
        match (is_moving, is_attended) {
            (true, true) => 250.0,
            (false, true) => 62.0,
            (true, false) => unattended(62.0, 15.0),
            (false, false) if shows_attract => unattended(62.0, 10.0),
            (false, false) => unattended(15.0, 5.0),
        }
    }

    fn go(&mut self, go: Go) {
        let game = &mut self.game;
        match go {
            Go::Back => {
                let (screen, selected) = self.under.pop().unwrap_or((Screen::Title, 0));
                self.show(screen, selected);
            }
            Go::Quit => self.is_quitting = true,
            Go::Title => self.show_alone(Screen::Title),
            Go::Play => self.show_alone(Screen::Play),
            Go::Results => self.show_alone(Screen::Results),
            Go::Ending => {
                let ending = game.show_ending();
                self.show_alone(Screen::Ending(ending));
            }
            Go::LeaveRoom if game.is_ending_due => self.go(Go::Ending),
            Go::LeaveRoom => {
                let place = game.live.as_ref().and_then(|live| game.campaign.place_of(&live.run.world.room));
                game.leave();
                self.go(Go::Title);
                if place.is_some() {
                    self.go(Go::Rooms);
                }
            }
            Go::PlayAfterGhosts => {
                self.go(Go::Play);
                self.go(Go::Ghosts);
            }
            Go::Rooms => self.show_over(Screen::Rooms),
            Go::Pause => self.show_over(Screen::Pause),
            Go::Ghosts => {
                let ghosts = Ghosts::open(game);
                self.show_over(Screen::Ghosts(ghosts));
            }
            Go::Lab => self.show_over(Screen::Lab),
            Go::Recordings => self.show_over(Screen::Recordings(Recordings::default())),
            Go::Recording(name) => self.show_over(Screen::Recording(Box::new(Chosen::new(name)))),
            Go::Watch(recording) => {
                let viewer = Viewer::open(&self.ui, game, recording);
                self.show_over(Screen::Viewer(Box::new(viewer)));
            }
            Go::Daily => self.show_over(Screen::Daily),
            Go::LinkedRoom(room) => self.show_over(Screen::LinkedRoom(room)),
            Go::Settings => self.show_over(Screen::Settings),
            Go::Keys => self.show_over(Screen::Keys),
            Go::Rebind(action) => self.show_over(Screen::Rebind(action)),
        }
    }

    fn show_alone(&mut self, screen: Screen) {
        self.under.clear();
        self.show(screen, 0);
    }

    /// A screen takes the place of one of its own kind, as when a replay is dropped on the viewer.
    fn show_over(&mut self, screen: Screen) {
        let selected = self.ui.selected;
        let covered = self.show(screen, 0);
        if std::mem::discriminant(&covered) != std::mem::discriminant(&self.screen) {
            self.under.push((covered, selected));
        }
    }

    /// Returns the screen that was showing.
    fn show(&mut self, mut screen: Screen, selected: usize) -> Screen {
        if let Screen::Recordings(recordings) = &mut screen {
            recordings.refresh(&self.game);
        }
        self.ui.change_screen(selected);
        self.game.give_up_link();
        self.game.collection.save_settings();
        std::mem::replace(&mut self.screen, screen)
    }
}

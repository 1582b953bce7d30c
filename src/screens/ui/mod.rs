//! Immediate-mode menus for mouse, finger, keyboard and gamepad.
//!
//! A screen starts a column with `panel`, and then declares its items on every frame: `button`, `entry`, `slider`.

mod notices;
mod pages;

use macroquad::{
    input::KeyCode,
    math::{Rect, Vec2, vec2},
};

use crate::{
    controls::{Action, Bindings, Controls, Device, Key, PadButton, Stick},
    formats::settings::Settings,
    platform,
    screens::{Go, Next},
    sound::{Mixer, Sfx},
    view::{
        Sprite,
        canvas::{Canvas, Look, centred, grown},
        ink,
        text::{Pen, SMALL},
    },
};
use notices::Notices;
pub use pages::Pages;

const CHOOSE: [Key; 4] =
    [Key::Board(KeyCode::Enter), Key::Board(KeyCode::KpEnter), Key::Board(KeyCode::Space), Key::Pad(PadButton::A)];
const CANCEL: [Key; 2] = [Key::Board(KeyCode::Escape), Key::Pad(PadButton::B)];
/// The least that a fingertip needs, in CSS pixels.
const FINGERTIP: f32 = 44.0;
/// How much the thumbs hide, in view units: of the bottom of an upright phone, and of each side of a sideways one.
const UNDER_THUMBS: f32 = 170.0;
const BESIDE_THUMBS: f32 = 140.0;

const MARGIN: f32 = 8.0;
const PADDING: f32 = 12.0;
const TITLE_HEIGHT: f32 = 54.0;
const NARROWEST_HALF: f32 = 320.0;

/// Far below the window, where a screen can't be seen or clicked.
const OUT_OF_SIGHT: f32 = 100_000.0;

#[derive(Default)]
struct Column {
    /// How far the screen has been scrolled, and how far it can be.
    scroll: f32,
    most_scroll: f32,
    /// How many rows the screen had in its last frame, and how many it has so far in this one.
    rows: Option<usize>,
    rows_so_far: usize,
    /// It is the screen's first frame, so the rows are only being counted.
    is_counting: bool,
    /// Where the column goes on after `half` rows, if it stands in two halves.
    second_half: Option<Vec2>,
    half: i32,
}

#[derive(Default)]
struct Items {
    /// How many have been declared so far in this frame, and how many the screen had when they were last counted.
    declared: usize,
    counted: i32,
    /// A move to the other half. It waits a frame, or the item there would take the same nudge.
    jump: i32,
    /// Whether the screen is to scroll to the selected one.
    reveals_selected: bool,
}

pub struct Entry {
    pub index: usize,
    pub rect: Rect,
    pub is_selected: bool,
    pub is_chosen: bool,
    /// How far it was nudged: negative to the left.
    pub step: i32,
}

pub struct Ui {
    pub canvas: Canvas,
    pub controls: Controls,
    pub mixer: Mixer,
    /// The length of the last frame, and the time on this screen.
    pub frame_seconds: f64,
    pub age: f64,
    /// What a screen reader is told. It starts with the name of the screen, which `panel` sets to its title.
    pub status: String,
    /// Items are numbered in the order in which a screen declares them.
    pub selected: usize,
    /// The place of the next item of a column.
    row: Rect,
    /// All that the last `panel` covers.
    pub panel_rect: Rect,
    /// How far above the bottom notices start, to clear what a screen has there. With none they go to the top.
    pub notice_margin: Option<f32>,
    /// What the player is waiting for, if anything. It is shown as a notice, for this frame.
    pub task: Option<String>,
    items: Items,
    column: Column,
    notices: Notices,
    is_playing: bool,
    has_explained_pad: bool,
    announced: String,
    shows_mouse: bool,
    last_frame: f64,
}

impl Ui {
    pub fn open(settings: &Settings) -> Ui {
        Ui {
            canvas: Canvas::open(),
            controls: Controls::listen(Bindings(settings.keys.clone())),
            mixer: Mixer::default(),
            frame_seconds: 0.0,
            age: 0.0,
            status: String::new(),
            selected: 0,
            row: Rect::default(),
            panel_rect: Rect::default(),
            notice_margin: None,
            task: None,
            items: Items::default(),
            column: Column::default(),
            notices: Notices::default(),
            is_playing: false,
            has_explained_pad: false,
            announced: String::new(),
            shows_mouse: true,
            last_frame: platform::now(),
        }
    }

    pub fn begin(&mut self, is_playing: bool) {
        let now = platform::now();
        self.frame_seconds = (now - self.last_frame).clamp(0.0, 0.25);
        self.last_frame = now;
        self.age += self.frame_seconds;
        self.is_playing = is_playing;
        self.notice_margin = Some(if is_playing { 66.0 } else { 12.0 });
        self.canvas.begin();
        // A browser test can ask for a survey: a list of where each text and button was drawn.
        self.canvas.survey = if platform::is_surveyed() { Some(String::new()) } else { None };
        self.controls.poll(is_playing, self.canvas.shown, self.canvas.size, self.frame_seconds as f32);
        self.canvas.has_buttons_on_left = self.controls.device == Device::Touch && self.controls.touches.swaps_sides;
        match (self.controls.device, self.canvas.size.x < self.canvas.size.y) {
            (Device::Touch, true) => self.canvas.cover(0.0, UNDER_THUMBS),
            (Device::Touch, false) => self.canvas.cover(BESIDE_THUMBS, 0.0),
            (Device::Pad, _) if is_playing && !self.has_explained_pad => self.explain_pad(),
            _ => {}
        }
    }

    fn explain_pad(&mut self) {
        self.has_explained_pad = true;
        let walk = self.controls.stick_name(Stick::Walk);
        let aim = self.controls.stick_name(Stick::Aim);
        self.notices.add(vec![format!("{walk} walks. {aim} aims. {} fires.", self.controls.label(Action::Fire))]);
    }

    pub fn end(&mut self, settings: &Settings, notices: Vec<String>, shows_mouse: bool) {
        self.canvas.use_view();
        self.remember_rows();
        self.draw_scroll_bar();
        // Notices come and go over any screen, so they are no part of its layout.
        if let Some(survey) = self.canvas.survey.take() {
            platform::report_survey(&survey);
        }
        self.notices.add(notices);
        self.notices.flash(self.task.take());
        self.notices.draw(&mut self.canvas, self.notice_margin, self.frame_seconds, &mut self.status);
        self.canvas.flush();
        self.mixer.update(settings.volume, settings.music);
        self.controls.touches.swaps_sides = settings.swap_sides;
        // With auto-aim the crosshair does not show where the mouse is.
        let shows_mouse = shows_mouse || settings.auto_aim;
        if self.shows_mouse != shows_mouse {
            self.shows_mouse = shows_mouse;
            macroquad::input::show_mouse(shows_mouse);
        }
        if self.status != self.announced {
            platform::announce(&self.status);
            self.announced.clone_from(&self.status);
        }
    }

    /// A notice that something did not work. It has a look of its own.
    pub fn show_failure(&mut self, words: &str) {
        self.notices.add_failure(words);
    }

    pub fn clear_notices(&mut self) {
        self.notices = Notices::default();
    }

    pub fn change_screen(&mut self, selected: usize) {
        self.selected = selected;
        self.age = 0.0;
        self.column = Column::default();
        self.items.reveals_selected = true;
        self.controls.keys.spend();
        self.controls.pointer.spend();
    }

    /// A target's height or width: `usual`, or on a touch screen what a finger needs, if that is more.
    pub fn reachable(&self, usual: f32) -> f32 {
        if self.controls.has_touch { usual.max((FINGERTIP / self.canvas.pixels_a_unit()).ceil()) } else { usual }
    }

    pub fn hint(&mut self, text: &str, at: Vec2, pen: Pen) {
        self.canvas.hint(text, at, pen, &|word| self.controls.label_for_word(word));
    }

    pub fn hint_width(&self, text: &str, size: f32) -> f32 {
        self.canvas.hint_width(text, size, &|word| self.controls.label_for_word(word))
    }

    /// Text that is wrapped to fit `within`, and cut short if it can't. It lies midway between top and bottom.
    pub fn paragraph(&mut self, text: &str, within: Rect, pen: Pen) {
        let spacing = 11.0 * pen.size;
        let mut lines = self.canvas.wrap(text, pen.size, within.w);
        lines.truncate(((within.h / spacing) as usize).max(1));
        let mut at =
            vec2(within.x + within.w * pen.align, within.center().y - spacing * (lines.len() - 1) as f32 / 2.0);
        for line in lines {
            self.canvas.text(line, at, pen);
            at.y += spacing;
        }
    }

    pub fn wants_back(&self) -> bool {
        self.controls.keys.hit(&CANCEL)
            || (self.controls.keys.did(Action::Pause) && !self.controls.keys.hit(&[Key::Click]))
    }

    // Layout: where a screen's rows go. What does not fit is laid out in two halves side by side, and if need be
    // scrolls. Nothing is made smaller than a finger.

    /// How many rows the screen has. A column needs that before its first row, so it is the last frame's number.
    pub fn rows(&mut self) -> usize {
        self.column.is_counting = self.column.rows.is_none();
        self.column.rows.unwrap_or(0)
    }

    /// Call after a screen's frame. If it is true, the screen was laid out out of sight, and can now be run again.
    pub fn has_just_counted_rows(&mut self) -> bool {
        if !self.column.is_counting {
            return false;
        }
        let rows = self.column.rows_so_far;
        self.column = Column { rows: Some(rows), rows_so_far: rows, ..Column::default() };
        if self.is_playing {
            // A frame of play must not run twice, so a panel over the game shows one frame later.
            return false;
        }
        self.items.reveals_selected = true;
        self.canvas.survey.iter_mut().for_each(String::clear);
        self.controls.keys.spend();
        true
    }

    fn remember_rows(&mut self) {
        if self.column.rows.is_some() {
            self.column.rows = Some(self.column.rows_so_far);
        }
    }

    /// Where the top of something `height` tall is now. It is centred if it fits, and otherwise scrolls.
    pub fn scroll(&mut self, height: f32) -> f32 {
        if self.column.is_counting {
            return OUT_OF_SIGHT;
        }
        let spare = self.canvas.size.y - 2.0 * MARGIN - height;
        let column = &mut self.column;
        column.most_scroll = (-spare).max(0.0);
        column.scroll = (column.scroll - self.controls.pointer.pull).clamp(0.0, column.most_scroll);
        self.controls.pointer.can_scroll = spare < 0.0;
        if spare < TITLE_HEIGHT && !self.is_playing {
            // There is no room below, so notices go to the top, where they hide no button.
            self.notice_margin = None;
        }
        (MARGIN + spare.max(0.0) / 2.0 - column.scroll).round()
    }

    /// Scrolls until an item shows, and a glimpse of its neighbours. The first item brings the title with it.
    fn reveal(&mut self, item: Rect) {
        let wanted = grown(item, 24.0 + MARGIN);
        let below = (wanted.bottom() - self.canvas.size.y).max(0.0);
        let above = if self.selected == 0 { self.column.scroll } else { (-wanted.y).max(0.0) };
        self.column.scroll += below - above;
    }

    fn draw_scroll_bar(&mut self) {
        let Column { scroll, most_scroll, .. } = self.column;
        if !self.controls.pointer.can_scroll {
            return;
        }
        let size = self.canvas.size;
        let share = size.y / (size.y + most_scroll);
        self.canvas.fill(Rect::new(size.x - 5.0, 0.0, 4.0, size.y), ink::BLACK);
        self.canvas.fill(Rect::new(size.x - 5.0, scroll * share, 4.0, size.y * share), ink::MINT);
        if scroll < most_scroll - 2.0 * (MARGIN + PADDING) {
            let at = size - vec2(20.0, 14.0);
            self.canvas.stamp(Sprite::Arrow, 0, at, Look { turn: Vec2::Y, ..Look::tinted(ink::YELLOW) });
        }
    }

    /// Starts a column of items at `first`. With `in_halves`, the later half stands to the right of the earlier.
    pub fn column(&mut self, first: Rect, in_halves: bool) {
        self.row = first;
        self.column.rows_so_far = 0;
        self.column.half = if in_halves { self.rows().div_ceil(2) as i32 } else { 0 };
        self.column.second_half = if in_halves { Some(vec2(first.right() + PADDING, first.y)) } else { None };
        self.navigate(1);
    }

    /// Uses up the place of the next item, and returns it.
    pub fn next_row(&mut self) -> Rect {
        let row = self.row;
        self.row.y += row.h;
        self.column.rows_so_far += 1;
        if let Some(corner) = self.column.second_half
            && self.column.rows_so_far as i32 == self.column.half
        {
            self.row.move_to(corner);
        }
        row
    }

    /// Starts a column of items under a title. Returns a place at least `picture_height` tall for a picture
    /// or a text: above the items, or beside them.
    pub fn panel(&mut self, title: &str, width: f32, picture_height: f32) -> Rect {
        self.status = title.into();
        let rows = self.rows();
        let room = self.canvas.size - 2.0 * MARGIN;
        let spare = room.y - TITLE_HEIGHT - PADDING;
        let lowest_row = self.reachable(30.0);
        let widest_half = (room.x - 3.0 * PADDING) / 2.0;
        let is_split = picture_height + lowest_row * rows as f32 > spare && widest_half >= NARROWEST_HALF;
        let in_halves = is_split && picture_height == 0.0;
        let picture_above = if is_split { 0.0 } else { picture_height };

        let depth = if in_halves { rows.div_ceil(2) } else { rows } as f32;
        let row_height = ((spare - picture_above) / depth.max(1.0)).floor().clamp(lowest_row, self.reachable(34.0));
        let row_width =
            (width - 2.0 * PADDING).min(if is_split { widest_half } else { room.x - 2.0 * PADDING }).floor();
        let body_width = if is_split { 2.0 * row_width + PADDING } else { row_width };
        let body_height = (picture_above + row_height * depth).max(picture_height);
        let top = self.scroll(TITLE_HEIGHT + body_height + PADDING);
        let body =
            Rect::new(((self.canvas.size.x - body_width) / 2.0).round(), top + TITLE_HEIGHT, body_width, body_height);
        self.draw_panel(title, Rect { y: top, h: TITLE_HEIGHT + body.h + PADDING, ..grown(body, PADDING) });

        let mut first = Rect::new(body.x, body.y + picture_above, row_width, row_height);
        let mut picture = Rect::new(body.x, body.y, row_width, picture_height);
        if is_split && !in_halves {
            first.x = body.right() - row_width;
            // It stays in sight while the items scroll.
            picture.h = body.h.min(spare);
            picture.y += self.column.scroll;
        }
        self.column(first, in_halves);
        picture
    }

    fn draw_panel(&mut self, title: &str, panel: Rect) {
        self.panel_rect = panel;
        self.canvas.fill(grown(panel, 2.0), ink::BLACK);
        self.canvas.fill(panel, ink::NIGHT.with_alpha(0.96));
        self.canvas.frame(panel, 2.0, ink::DIM);
        let mut place = centred(vec2(panel.center().x, panel.y + 28.0), vec2(panel.w - 2.0 * PADDING, 44.0));
        // The title makes way for notices: it shrinks, and then it goes.
        if self.notices.depth > place.y.max(0.0) {
            place.h = panel.y + TITLE_HEIGHT - self.notices.depth;
            place.y = self.notices.depth;
        }
        let size = if place.h >= 40.0 && self.canvas.width(title, 4.0) <= place.w { 4.0 } else { 2.0 };
        if place.h >= 20.0 {
            self.paragraph(title, place, Pen::centre(ink::MINT).sized(size));
        }
    }

    // Items: the things that can be chosen, and the selection that moves among them.

    /// Starts a screen's items, which lie `columns` to a row, and moves the selection among them.
    pub fn navigate(&mut self, columns: i32) {
        let keys = &self.controls.keys;
        let count = std::mem::take(&mut self.items.declared).max(1) as i32;
        let sideways = if columns > 1 { keys.nudge(Action::Left, Action::Right) } else { 0 };
        let step = keys.nudge(Action::Up, Action::Down) * columns + sideways + std::mem::take(&mut self.items.jump);
        if step != 0 && !self.is_playing {
            let to = self.selected as i32 + step;
            self.selected = if columns > 1 { to.clamp(0, count - 1) } else { to.rem_euclid(count) } as usize;
            self.items.reveals_selected = true;
            self.mixer.play(Sfx::MenuMove, 1.0);
        } else if self.age > self.frame_seconds && count == self.items.counted {
            // Only once the count has settled: a new page has other items than the last frame's.
            self.selected = self.selected.min(count as usize - 1);
        }
        self.items.counted = count;
    }

    /// Declares an item, and draws nothing. In play the keys are the game's, so only the pointer works it.
    pub fn item(&mut self, rect: Rect, name: &str) -> Entry {
        self.canvas.note("target", name, rect);
        let index = self.items.declared;
        self.items.declared += 1;
        let pointer = &mut self.controls.pointer;
        let is_pointed_at = pointer.hovers(rect) || pointer.claim(rect);
        let mut entry = Entry { index, rect, is_selected: is_pointed_at, is_chosen: pointer.clicked(rect), step: 0 };
        if !self.is_playing {
            if is_pointed_at && pointer.has_moved && self.selected != index {
                self.selected = index;
                self.mixer.play(Sfx::MenuMove, 1.0);
            }
            entry.is_selected = self.selected == index;
        }
        if entry.is_selected && !self.is_playing {
            entry.is_chosen |= self.controls.keys.hit(&CHOOSE);
            entry.step = self.controls.keys.nudge(Action::Left, Action::Right);
            if std::mem::take(&mut self.items.reveals_selected) {
                self.reveal(rect);
            }
        }
        if entry.is_selected {
            self.status.extend([": ", name.trim_end()]);
        }
        if entry.is_chosen {
            self.mixer.play(Sfx::MenuPick, 1.0);
        }
        entry
    }

    /// Declares an item, and draws its ground. A finger can't hover, so for one each item shows that it is a button.
    fn item_with_ground(&mut self, rect: Rect, name: &str) -> Entry {
        let entry = self.item(rect, name);
        if entry.is_selected {
            self.canvas.fill(grown(rect, -2.0), ink::DIM.with_alpha(0.8));
        } else if self.controls.has_touch || self.is_playing {
            self.canvas.fill(grown(rect, -2.0), ink::STONE.with_alpha(0.7));
        }
        entry
    }

    /// The next item of the column, with `label` on its left and `value` on its right, or `label` alone in the middle.
    pub fn entry(&mut self, label: &str, value: &str) -> Entry {
        let rect = self.next_row();
        self.entry_in(rect, label, value)
    }

    pub fn entry_in(&mut self, rect: Rect, label: &str, value: &str) -> Entry {
        let entry = self.item_with_ground(rect, &format!("{label} {value}"));
        let mut inside = centred(rect.center(), rect.size() - vec2(16.0, 4.0));
        let size = self.text_size(&if value.is_empty() { label.into() } else { format!("{label}  {value}") }, inside);
        let colour = if entry.is_selected { ink::WHITE } else { ink::LIGHT };
        if value.is_empty() {
            self.paragraph(label, inside, Pen::centre(colour).sized(size));
            if entry.is_selected && self.canvas.width(label, size) < rect.w - 56.0 {
                self.canvas.stamp(Sprite::Arrow, 0, vec2(rect.x + 16.0, rect.center().y), Look::tinted(ink::MINT));
            }
        } else {
            let pen = Pen::right(if entry.is_selected { ink::MINT } else { ink::TEAL }).sized(size);
            self.paragraph(value, inside, pen);
            inside.w -= self.canvas.width(value, size) + 6.0;
            self.paragraph(label, inside, Pen::left(colour).sized(size));
        }
        entry
    }

    /// The larger of the two sizes at which a line fits.
    fn text_size(&self, line: &str, within: Rect) -> f32 {
        if within.h >= 26.0 && self.canvas.width(line, 2.0) <= within.w { 2.0 } else { SMALL }
    }

    /// A double tap chooses it once.
    pub fn button(&mut self, label: &str) -> bool {
        let entry = self.entry(label, "");
        let (index, half) = (entry.index as i32, self.column.half);
        if entry.step != 0 && half > 0 && (entry.step > 0) == (index < half) {
            self.items.jump = (index + entry.step.signum() * half).min(self.items.counted - 1) - index;
        }
        if entry.is_chosen {
            self.controls.pointer.spend();
        }
        entry.is_chosen
    }

    /// The last item of most columns. Returns where to go: back if it was chosen, and else `next`.
    pub fn back_or(&mut self, next: Next) -> Next {
        if self.button("Back") || self.wants_back() { Some(Go::Back) } else { next }
    }

    /// The next item of the column: a bar that is `share` full. Returns a new share when it is dragged, or nudged by
    /// one of its `steps`.
    pub fn slider(&mut self, label: &str, value: &str, share: f32, steps: f32) -> Option<f32> {
        let rect = self.next_row();
        let entry = self.item_with_ground(rect, &format!("{label} {value}"));
        let inside = centred(rect.center(), rect.size() - vec2(20.0, 4.0));
        let size = self.text_size(label, inside);
        let y = rect.center().y - 2.5 * size;
        let colour = if entry.is_selected { ink::WHITE } else { ink::LIGHT };
        self.canvas.text(label, vec2(inside.x, y), Pen::left(colour).sized(size));
        self.canvas.text(value, vec2(inside.right(), y), Pen::right(ink::TEAL).sized(size));
        let track = Rect::new(inside.x, y + 6.5 * size, inside.w, 3.0);
        self.canvas.bar(track, share, ink::TEAL);
        let knob = vec2(track.x + track.w * share.clamp(0.0, 1.0), track.center().y);
        self.canvas.fill(centred(knob, vec2(5.0, 7.0)), ink::MINT);

        let dragged = self.controls.pointer.dragged(rect, track);
        if entry.step == 0 { dragged } else { Some((share + entry.step as f32 / steps).clamp(0.0, 1.0)) }
    }

    /// The next item of the column: it shows one of `choices`. Returns the index of another when it is changed.
    pub fn choice(&mut self, label: &str, choices: &[&str], index: usize) -> Option<usize> {
        let entry = self.entry(label, choices[index]);
        let step = if entry.is_chosen { 1 } else { entry.step };
        if step == 0 { None } else { Some((index as i32 + step).rem_euclid(choices.len() as i32) as usize) }
    }

    /// A button outside the selection, for the pointer. The note after its label names its key.
    pub fn small_button(&mut self, rect: Rect, label: &str, note: &str) -> bool {
        self.canvas.note("target", label, rect);
        // A finger that has been lifted is over nothing.
        let pointer = &mut self.controls.pointer;
        let is_lit = pointer.hovers(rect) && (!self.controls.has_touch || pointer.origin().is_some());
        self.canvas.fill(grown(rect, -2.0), if is_lit { ink::DIM } else { ink::STONE });
        let words = format!("{label} {note}");
        let is_roomy = rect.h >= 40.0 && self.canvas.width(&words, 2.0) < rect.w - 30.0;
        let size = if is_roomy { 2.0 } else { SMALL };
        let half = self.canvas.width(words.trim_end(), size) / 2.0;
        self.canvas.text(label, rect.center() - vec2(half, 0.0), Pen::left(ink::WHITE).sized(size));
        self.canvas.text(note, rect.center() + vec2(half, 0.0), Pen::right(ink::TEAL).sized(size));
        if is_lit {
            self.status.extend([": ", words.trim_end()]);
        }
        self.controls.pointer.clicked(rect)
    }
}

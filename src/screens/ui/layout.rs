//! Where a screen's rows go. What does not fit is laid out in two halves side by side, and if need be scrolls. Nothing
//! is made smaller than a finger.

use macroquad::math::{Rect, Vec2, vec2};

use super::Ui;
use crate::view::{
    Sprite,
    canvas::{Look, centred, grown},
    ink,
    text::Pen,
};

const MARGIN: f32 = 8.0;
const PADDING: f32 = 12.0;
const TITLE_HEIGHT: f32 = 54.0;
const NARROWEST_HALF: f32 = 320.0;

/// Far below the window, where a screen can't be seen or clicked.
const OUT_OF_SIGHT: f32 = 100_000.0;

#[derive(Default)]
pub struct Column {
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
    pub half: i32,
}

impl Ui {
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
        self.column = Column { rows: Some(self.column.rows_so_far), ..Column::default() };
        self.items.reveals_selected = true;
        self.canvas.survey.iter_mut().for_each(String::clear);
        self.controls.keys.spend();
        true
    }

    pub(super) fn remember_rows(&mut self) {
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
    pub(super) fn reveal(&mut self, item: Rect) {
        let wanted = grown(item, 24.0 + MARGIN);
        let below = (wanted.bottom() - self.canvas.size.y).max(0.0);
        let above = if self.selected == 0 { self.column.scroll } else { (-wanted.y).max(0.0) };
        self.column.scroll += below - above;
    }

    pub(super) fn draw_scroll_bar(&mut self) {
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
}

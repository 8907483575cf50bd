//! A panel of rows that can be chosen. Menus, forms and tables are all made of these.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use super::canvas::Canvas;
use super::columns::{Column, Columns};
use super::panel::{Panel, Passage, cut, inner, shortened, width_of, wrapped};
use super::theme;
use crate::view::screen::action::{Action, Selection};

/// The room for the pointer before a row.
const MARGIN: u16 = 2;

#[derive(Default)]
pub struct List {
    pub title: String,
    pub note: String,
    /// The text above the rows.
    pub intro: Vec<Passage>,
    pub columns: &'static [Column],
    pub rows: Vec<Row>,
    /// If this is set, rows that do not fit go on in further columns of at least this width.
    pub flow_width: Option<u16>,
    /// Whether the player's own row takes the last place in sight, if it would come later and the
    /// list has no selection.
    pub shows_own_row: bool,
}

pub struct Row {
    content: Content,
    /// What Enter and a click do. A row with no action can still be selected, so that it scrolls.
    pub action: Action,
    /// What the right arrow does, and the key bar's word for it.
    pub more: Option<(&'static str, Action)>,
    /// The selection stays with the row that has this id when a live list changes.
    pub id: Option<u64>,
    is_own: bool,
}

enum Content {
    Button(Span<'static>),
    Cells(Vec<Span<'static>>),
    Switch(Switch),
}

/// A choice between a few options, which the left and right arrows go through.
struct Switch {
    label: &'static str,
    options: Vec<(String, Action)>,
    chosen: usize,
    /// Whether the options are shown side by side, where they fit.
    shows_all: bool,
}

impl Row {
    pub fn button(label: impl Into<Span<'static>>, action: impl Into<Action>) -> Self {
        let label = label.into();
        let id = FixedState::default().hash_one(&label.content);
        Self::new(Content::Button(label)).on_enter(action).with_id(id)
    }

    /// Makes a row that only says something.
    pub fn label(text: Span<'static>) -> Self {
        Self::new(Content::Button(text))
    }

    pub fn cells(cells: impl Into<Vec<Span<'static>>>) -> Self {
        Self::new(Content::Cells(cells.into()))
    }

    /// Makes a switch between `values`. `option` gives each one's label, and what choosing it does.
    pub fn switch<T: PartialEq>(
        label: &'static str,
        values: impl IntoIterator<Item = T>,
        chosen: T,
        option: impl Fn(T) -> (String, Action),
    ) -> Self {
        let values = Vec::from_iter(values);
        let chosen = values.iter().position(|value| *value == chosen).unwrap_or(0);
        let options = values.into_iter().map(option).collect();
        Self::new(Content::Switch(Switch { label, options, chosen, shows_all: true }))
    }

    fn new(content: Content) -> Self {
        Self { content, action: Action::Nothing, more: None, id: None, is_own: false }
    }

    /// Makes a switch show only its chosen option, between arrows.
    pub fn one_at_a_time(mut self) -> Self {
        if let Content::Switch(switch) = &mut self.content {
            switch.shows_all = false;
        }
        self
    }

    pub fn on_enter(self, action: impl Into<Action>) -> Self {
        Self { action: action.into(), ..self }
    }

    pub fn with_id(self, id: u64) -> Self {
        Self { id: Some(id), ..self }
    }

    /// Sets the row off as the player's own.
    pub fn own_if(self, is_own: bool) -> Self {
        Self { is_own, ..self }
    }

    pub fn is_switch(&self) -> bool {
        matches!(self.content, Content::Switch(_))
    }

    /// What choosing the option before or after the present one does. It goes round at the ends,
    /// unless only one option is shown.
    pub fn step(&self, step: isize) -> Option<Action> {
        let Content::Switch(switch) = &self.content else { return None };
        Some(switch.step(step))
    }

    fn cell_spans(&self) -> Option<&[Span<'static>]> {
        if let Content::Cells(cells) = &self.content { Some(cells) } else { None }
    }
}

impl List {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { title: title.into(), rows: rows.into_iter().collect(), ..Self::default() }
    }

    pub fn table(
        title: impl Into<String>,
        columns: &'static [Column],
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        Self { columns, ..Self::new(title, rows) }
    }

    pub fn with_intro(mut self, style: Style, text: impl Into<String>) -> Self {
        self.intro.push((style, text.into()));
        self
    }

    /// Adds a text that is shown only if there are no rows.
    pub fn or_else(self, text: &'static str) -> Self {
        if self.rows.is_empty() { self.with_intro(theme::FAINT, text) } else { self }
    }

    /// The height at which all of the list is in sight, with its border.
    pub fn height(&self, width: u16) -> u16 {
        let intro = wrapped(&self.intro, width.saturating_sub(4)).len();
        let gap = usize::from(intro > 0 && !self.rows.is_empty());
        (intro + gap + self.rows.len() + 2).try_into().unwrap_or(u16::MAX)
    }

    /// The width at which the title and each button are whole, or `None` if the list has more to it.
    pub fn menu_width(&self) -> Option<u16> {
        let button = |row: &Row| match &row.content {
            Content::Button(label) if self.intro.is_empty() => {
                Some(width_of(&label.content) + MARGIN + 4)
            }
            _ => None,
        };
        let heading = width_of(&self.title) + width_of(&self.note) + 9;
        self.rows.iter().try_fold(heading, |widest, row| Some(widest.max(button(row)?)))
    }

    /// Draws a list that the keys do not reach.
    pub fn show(&self, area: Rect, canvas: &mut Canvas<'_>) {
        self.draw(None, None, area, canvas);
    }

    /// `index` is the list's place among its page's lists, by which a click selects its rows.
    pub fn draw(
        &self,
        index: Option<usize>,
        selected: Option<usize>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let room = inner(area);
        let mut lines = self.intro_lines(room);
        let top = lines.len() as u16;
        let room = Rect { y: room.y + top, height: room.height - top, ..room };
        let (shown, places) = self.arrange(selected, room);
        let width = places.first().map_or(0, |place| place.width.saturating_sub(MARGIN));
        let cells = self.rows.iter().filter_map(Row::cell_spans);
        let columns = (!self.columns.is_empty()).then(|| Columns::fit(self.columns, cells, width));
        let labels = self.rows.iter().filter_map(|row| match &row.content {
            Content::Switch(switch) => Some(width_of(switch.label)),
            _ => None,
        });
        let label_width = labels.max().unwrap_or(0).min(width / 2);

        let own =
            self.rows.iter().position(|row| row.is_own && self.shows_own_row && selected.is_none());
        for (number, place) in shown.clone().zip(places) {
            let number =
                own.filter(|&own| own > number && number + 1 == shown.end).unwrap_or(number);
            let row = &self.rows[number];
            let select = |action: Action| match index {
                Some(list) => Action::Select(Selection { list, row: number }, Box::new(action)),
                None => action,
            };
            let clicked = || if row.is_switch() { Action::Nothing } else { row.action.clone() };
            canvas.on_click(place, || select(clicked()));
            let spans = match &row.content {
                Content::Button(label) => {
                    vec![Span::styled(shortened(&label.content, width), label.style)]
                }
                Content::Cells(cells) => columns.iter().flat_map(|it| it.spans(cells)).collect(),
                Content::Switch(switch) => {
                    let area = Rect { x: place.x + MARGIN, width, ..place };
                    switch.spans(label_width, area, &select, canvas)
                }
            };
            let spans = decorated(row, spans, selected == Some(number), width);
            match lines.get_mut(usize::from(place.y - room.y + top)) {
                Some(line) => line.spans.extend([Span::raw(" ")].into_iter().chain(spans)),
                None => lines.push(spans.into()),
            }
        }
        let panel = Panel {
            title: &self.title,
            note: &self.note,
            has_focus: selected.is_some(),
            lines,
            scroll: Some((shown, self.rows.len())),
        };
        canvas.widget(area, panel);
    }

    /// The intro leaves room for a few rows, and is set apart from them if there is room for that.
    fn intro_lines(&self, room: Rect) -> Vec<Line<'static>> {
        let height = usize::from(room.height);
        let mut lines = wrapped(&self.intro, room.width);
        cut(&mut lines, height.saturating_sub(self.rows.len().min(2)), room.width);
        if !lines.is_empty() && !self.rows.is_empty() && lines.len() + self.rows.len() < height {
            lines.push(Line::default());
        }
        lines
    }

    /// Picks the rows that are in sight, and gives each its place. The list scrolls to its selection.
    fn arrange(&self, selected: Option<usize>, room: Rect) -> (Range<usize>, Vec<Rect>) {
        let (count, height) = (self.rows.len(), usize::from(room.height));
        if room.is_empty() {
            return (0..0, Vec::new());
        }
        let most_columns = self.flow_width.map_or(1, |least| (room.width + 1) / (least + 1));
        let columns = count.div_ceil(height).clamp(1, most_columns.max(1).into());
        let capacity = count.min(columns * height);
        let first = selected.map_or(0, |it| it.saturating_sub(capacity / 2).min(count - capacity));
        let width = (room.width + 1) / columns as u16 - 1;
        let per_column = capacity.div_ceil(columns);
        let place = |index: usize| {
            let (column, row) = ((index / per_column) as u16, (index % per_column) as u16);
            Rect::new(room.x + column * (width + 1), room.y + row, width, 1)
        };
        (first..first + capacity, (0..capacity).map(place).collect())
    }
}

/// Adds a row's pointer, fills it up to `width`, and sets it off if it is selected or one's own.
fn decorated(
    row: &Row,
    mut spans: Vec<Span<'static>>,
    is_selected: bool,
    width: u16,
) -> Vec<Span<'static>> {
    let used: u16 = spans.iter().map(|span| width_of(&span.content)).sum();
    spans.push(" ".repeat(width.saturating_sub(used).into()).into());
    let (pointer, style) = match (is_selected, row.is_own) {
        (true, _) => ("▸ ", (!row.is_switch()).then_some(theme::SELECTED)),
        (false, true) => ("• ", Some(theme::ACCENT)),
        (false, false) => ("  ", None),
    };
    spans.insert(0, Span::styled(pointer, if is_selected { theme::ACCENT } else { theme::PLAIN }));
    for span in &mut spans {
        span.style = style.unwrap_or(span.style);
    }
    spans
}

impl Switch {
    fn step(&self, step: isize) -> Action {
        let count = self.options.len() as isize;
        let index = self.chosen as isize + step;
        let index = if self.shows_all { index.rem_euclid(count.max(1)) } else { index };
        let option = usize::try_from(index).ok().and_then(|index| self.options.get(index));
        option.map_or(Action::Nothing, |(_, action)| action.clone())
    }

    fn spans(
        &self,
        label_width: u16,
        area: Rect,
        select: &dyn Fn(Action) -> Action,
        canvas: &mut Canvas<'_>,
    ) -> Vec<Span<'static>> {
        let label = shortened(self.label, label_width);
        let indent = if label_width == 0 { 0 } else { label_width + 1 };
        let padding = usize::from(indent - width_of(&label));
        let mut spans = vec![Span::raw(format!("{label}{:padding$}", ""))];
        let room = area.width.saturating_sub(indent);
        let mut x = area.x + indent;
        let mut add = |text: String, style: Style, action: Action| {
            let width = width_of(&text);
            canvas.on_click(Rect { x, width, ..area }, || select(action));
            spans.push(Span::styled(text, style));
            x += width;
        };
        let all_width: u16 = self.options.iter().map(|(name, _)| width_of(name) + 2).sum();
        if self.shows_all && all_width <= room {
            for (index, (name, action)) in self.options.iter().enumerate() {
                let style = if index == self.chosen { theme::SELECTED } else { theme::FAINT };
                add(format!(" {name} "), style, action.clone());
            }
        } else if let Some((name, _)) = self.options.get(self.chosen) {
            add(" ‹ ".into(), theme::ACCENT, self.step(-1));
            add(
                format!("{:>3}", shortened(name, room.saturating_sub(6))),
                theme::STRONG,
                self.step(1),
            );
            add(" › ".into(), theme::ACCENT, self.step(1));
        }
        spans
    }
}

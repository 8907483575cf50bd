//! The host's live screen: every player's board, the stream of events, and the server's load. The
//! same page follows one player, with their board at full size.

mod events;
mod grid;
mod status;

use std::sync::Arc;
use std::time::Duration;

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Position, Rect};

use super::{Heading, Page, is_roomy};
use crate::command::{Command, HostCommand, Topic, Whom};
use crate::game::Board;
use crate::hall::{Overview, Watched};
use crate::locale::text;
use crate::players::Name;
use crate::view::event::{Event, WatchEvent};
use crate::view::screen::action::{Action, Dialog};
use crate::view::screen::board::{BoardView, Highlight, Viewport};
use crate::view::screen::context::Context;
use crate::view::screen::ui::{Canvas, Hint, List, Lists, theme};
use crate::view::state::ViewState;
use crate::view::symbol::Look;
use crate::view::terminal::{Button, Key};
use crate::view::text::{activity_text, title};
use grid::Grid;
use status::Load;

const REFRESH_PERIOD: Duration = Duration::from_millis(500);
/// From this width on, the events stand beside the grid and not below it.
const WIDE: u16 = 140;
const EVENTS_WIDTH: u16 = 49;
/// This is the least height of the events below the grid, with their border.
const EVENTS_HEIGHT: u16 = 5;

#[derive(Default)]
pub struct TopPage {
    overview: Option<Arc<Overview>>,
    /// The name of the followed player, which stays when they have left.
    name: Option<Name>,
    load: Load,
    grid: Grid,
}

impl TopPage {
    fn picked(&self) -> Option<&Watched> {
        let players = &self.overview.as_ref()?.players;
        players.get(self.grid.selected(players))
    }
}

impl Page for TopPage {
    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        let note = self.name.as_ref().map_or("", Name::as_str);
        Heading { title: text!(cx.lang, "page-host-console"), game: None, note }
    }

    /// An overview of somebody else opens another page.
    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        let Event::Watch(WatchEvent::Overview(new)) = event else { return false };
        if self.overview.as_ref().is_some_and(|old| old.followed != new.followed) {
            return false;
        }
        if let Some(player) = new.players.first().filter(|_| new.followed.is_some()) {
            self.name = Some(player.presence.who.name.clone());
        }
        self.load.add(new);
        self.overview = Some(new.clone());
        true
    }

    fn refresh(&self, _: &Context<'_>) -> Vec<Command> {
        let followed = self.overview.as_ref().and_then(|overview| overview.followed);
        vec![Command::Host(HostCommand::Top(followed.map_or(Whom::Everybody, Whom::Player)))]
    }

    fn help(&self) -> Topic {
        Topic::Top
    }

    fn refresh_period(&self) -> Duration {
        REFRESH_PERIOD
    }

    fn key(&mut self, key: Key, _: &Context<'_>) -> Option<Action> {
        match key {
            Key::Enter { .. } | Key::Char(' ') => self.picked().map(manage),
            Key::Click { button: Button::Left, col, row } => {
                self.grid.click(Position::new(col, row)).then(|| self.picked().map(manage))?
            }

            _ => self.grid.key(key, &self.overview.as_ref()?.players).then_some(Action::Nothing),
        }
    }

    fn hints(&self, cx: &Context<'_>) -> Vec<Hint> {
        let has_choice = self.overview.as_ref().is_some_and(|it| it.players.len() > 1);
        let choose = Hint::unclickable("←↑↓→", text!(cx.lang, "screen-key-choose"));
        let manage = self.picked().map(|_| Hint::enter(text!(cx.lang, "screen-key-manage")));
        has_choice.then_some(choose).into_iter().chain(manage).collect()
    }

    fn draw(&mut self, _: &Lists, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let Some(overview) = self.overview.clone() else { return };
        let [server, player, body] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(area);
        status::draw_server(&overview, &self.load, server, cx.lang, canvas);
        status::draw_player(self.picked(), player, cx.lang, canvas);
        let (main, events) = match overview.followed {
            Some(_) if is_roomy(canvas) => beside(body, EVENTS_WIDTH.min(body.width / 2)),
            None if body.width >= WIDE => beside(body, EVENTS_WIDTH),
            None if is_roomy(canvas) => {
                let most = body.height.saturating_sub(EVENTS_HEIGHT);
                let room = Rect { height: most, ..body };
                let height = grid::height_in(room, overview.players.len(), canvas.palette());
                Layout::vertical([Length(height), Fill(1)]).areas(body).into()
            }
            _ => (body, Rect::ZERO),
        };
        match overview.followed {
            Some(_) => draw_followed(overview.players.first(), main, cx, canvas),
            None => self.grid.draw(&overview.players, main, cx.lang, canvas),
        }
        if !events.is_empty() {
            events::draw(&overview, events, cx.lang, canvas);
        }
    }
}

fn beside(area: Rect, right_width: u16) -> (Rect, Rect) {
    Layout::horizontal([Fill(1), Length(right_width)]).areas(area).into()
}

fn manage(player: &Watched) -> Action {
    let who = &player.presence.who;
    Dialog::Manage(who.id, who.name.clone()).into()
}

fn draw_followed(player: Option<&Watched>, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    let Some(player) = player else {
        return List::default().or_else(text!(cx.lang, "screen-has-left")).show(area, canvas);
    };
    let Some(seen) = player.game.as_ref().map(|game| &game.seen) else {
        let doing = activity_text(player.presence.doing, cx.lang.into());
        let mut list = List::default().with_intro(theme::PLAIN, doing);
        if grid::secret_progress(player).is_some() {
            list = list.with_intro(theme::FAINT, text!(cx.lang, "screen-secret-board"));
        }
        return list.show(area, canvas);
    };
    let (last_dig, centre) = match &seen.board {
        Board::Field(field) => (field.last_dig(), field.last_dig().unwrap_or_default()),
        Board::Hunt(hunt) => (None, hunt.hunter()),
    };
    let view = BoardView {
        seen,
        look: Look { trail: true, ..Look::bare(cx.lang) },
        highlights: &Vec::from_iter(last_dig.map(|cell| (cell, Highlight::LastDig))),
        title: &title(seen.kind, cx.lang),
        needs_box: false,
    };
    Viewport::around(centre).draw(&view, area, canvas);
}

//! The dialogs that are a list of things to do.

use crate::command::{
    Advice, Command, DuelRequest, HostCommand, ListCommand, Opponent, PlayCommand, RoomCommand,
    StartCommand, StudyCommand, Topic, Which, Whom,
};
use crate::game::{Kind, Variant};
use crate::hall::{Doing, Presence};
use crate::ids::{GameId, PlayerId};
use crate::locale::text;
use crate::matches::Help;
use crate::matches::challenge::{Offer, Try};
use crate::players::{Name, RoomCode};
use crate::view::event::GameEvent;
use crate::view::screen::action::{Action, Dialog, Draft, Field, Purpose, Tab};
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, by_id};
use crate::view::screen::ui::{List, Row, theme};
use crate::view::state::ActivityKind;
use crate::view::text::{
    Writer, activity_text, challenge_game, challenge_name, time_left, title, variant_name,
};

pub fn main(cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let mut rows = Vec::from_iter(rows::invitation(cx));
    rows.extend(rows::account(cx));
    rows.extend([
        Row::button(text!(lang, "page-for-the-wall"), ListCommand::Wall),
        Row::button(text!(lang, "screen-help"), ListCommand::Help(Topic::Keys)),
        Row::button(text!(lang, "screen-quit"), Command::Quit),
    ]);
    List::new(cx.state.name.as_str(), rows)
}

/// The first row goes on, so that Esc and Enter together cost nothing.
pub fn in_game(cx: &Context<'_>) -> List {
    let Context { state, lang, .. } = *cx;
    let mut rows = vec![Row::button(text!(lang, "screen-go-on"), Action::Close)];
    rows.extend(rows::invitation(cx));
    if matches!(state.activity, ActivityKind::Playing(stakes) if stakes.help(0) != Help::Barred) {
        rows.push(Row::button(text!(lang, "page-hint"), PlayCommand::Advise(Advice::Hint)));
        rows.push(Row::button(text!(lang, "page-odds"), PlayCommand::Advise(Advice::Odds)));
        if cx.memory.is_puzzle {
            rows.push(Row::button(text!(lang, "page-next-puzzle"), StudyCommand::Puzzle));
        }
        if cx.memory.is_second_try {
            rows.push(Row::button(text!(lang, "page-back-to-review"), StudyCommand::Review(None)));
        }
        rows.push(Row::button(text!(lang, "screen-new-game"), Command::Again));
    }
    if state.is_in_room() {
        rows.push(Row::button(text!(lang, "page-standings"), Command::Standings));
    }
    rows.extend(state.race.as_ref().and_then(|race| rows::end_race(race, lang)));
    let game = state.board.as_ref().map(|seen| seen.kind);
    let topic = game.map_or(Topic::Race, Topic::from);
    let topic = if state.duel.is_some() { Topic::Duel } else { topic };
    let is_between_duels = state.tournament.is_some() && state.activity != ActivityKind::Duelling;
    let topic = if is_between_duels { Topic::Tournament } else { topic };
    rows.extend([
        Row::button(text!(lang, "page-how-to-play"), ListCommand::Help(topic)),
        Row::button(text!(lang, "page-scores"), ListCommand::Scores(None)),
        Row::button(text!(lang, "screen-settings"), Dialog::Settings),
        Row::button(text!(lang, "page-leave"), Command::Menu),
    ]);
    let code = state.resume_code.filter(|_| state.prompt.is_to_move());
    let note = code.map(|code| Writer::text_of(&GameEvent::ResumeCode { code }, lang));
    List { note: note.unwrap_or_default(), ..List::new(text!(lang, "page-menu"), rows) }
}

pub fn opponents(kind: Kind, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let against = |opponent| duel(opponent, Some(kind));
    let mut rows = vec![Row::button(text!(lang, "screen-anybody"), against(Opponent::Anybody))];
    rows.extend(rows::bots(lang, |level| against(Opponent::Bot(level))));
    rows.push(Row::button(text!(lang, "page-invite-somebody"), Action::ShowTab(Tab::Players)));
    let form = Dialog::NewGame(Draft { kind, purpose: Purpose::Duel });
    rows.push(Row::button(text!(lang, "page-board-size"), form));
    List::new(title(kind, lang), rows)
}

pub fn bots(cx: &Context<'_>) -> List {
    let rows = rows::bots(cx.lang, |level| Command::Room(RoomCommand::Bot(level)));
    List::new(text!(cx.lang, "page-add-bot"), rows)
}

pub fn invitation(cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let heading = text!(lang, "page-duel");
    let Some(invitation) = cx.memory.invitation.as_deref() else {
        return List::new(heading, [Row::button(text!(lang, "page-close"), Action::Close)])
            .with_intro(theme::PLAIN, text!(lang, "duel-invitation-lapsed"));
    };
    let accept = duel(Opponent::Player(by_id(invitation.from)), None);
    let rows = [
        Row::button(text!(lang, "page-accept"), accept),
        Row::button(text!(lang, "page-decline"), Command::Decline),
    ];
    let game = title(invitation.kind, lang);
    List::new(heading, rows)
        .with_intro(theme::PLAIN, text!(lang, "page-invited", name = invitation.name, game))
}

pub fn player(Presence { who, doing }: &Presence, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    // A racer's board is secret, but their race can be followed.
    let (watched, kind) = match *doing {
        Doing::Racing { code, .. } => (code.to_string(), None),
        Doing::Duelling { kind, found: None, .. } => (by_id(who.id), Some(kind)),
        _ => (by_id(who.id), None),
    };
    // One who waits for any opponent is met by asking for the same board.
    let opponent = if kind.is_some() { Opponent::Anybody } else { Opponent::Player(by_id(who.id)) };
    let rows = [
        Row::button(text!(lang, "page-watch"), StartCommand::Watch(Some(watched))),
        Row::button(text!(lang, "page-duel"), duel(opponent, kind)),
        history(who.id, cx),
    ];
    List { note: by_id(who.id), ..List::new(who.name.as_str(), rows) }
        .with_intro(theme::FAINT, activity_text(*doing, lang.into()))
}

pub fn manage(id: PlayerId, name: &Name, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let kick = Box::new(Command::Host(HostCommand::Kick(by_id(id))));
    let warning = Dialog::Warning(text!(lang, "page-host-kick-about", name), kick);
    let rows = [
        Row::button(
            text!(lang, "screen-follow"),
            Command::Host(HostCommand::Top(Whom::Player(id))),
        ),
        Row::button(text!(lang, "page-host-rename"), Dialog::Text(Field::Rename(id))),
        Row::button(text!(lang, "page-host-kick"), warning),
    ];
    List { note: by_id(id), ..List::new(name.as_str(), rows) }
}

pub fn race(code: RoomCode, kind: Kind, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let rows = [
        Row::button(text!(lang, "page-join"), rows::join(code)),
        Row::button(text!(lang, "page-only-watch"), StartCommand::Watch(Some(code.to_string()))),
    ];
    List {
        note: title(kind, lang),
        ..List::new(format!("{} {code}", text!(lang, "page-race")), rows)
    }
    .with_intro(theme::PLAIN, text!(lang, "page-race-about"))
}

pub fn past_game(id: GameId, player: Option<&(PlayerId, Name)>, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let mut rows = vec![
        Row::button(text!(lang, "page-review"), StudyCommand::Review(Some(id))),
        Row::button(text!(lang, "page-replay"), StudyCommand::Replay(Which::Game(id))),
    ];
    let named = player.filter(|(id, _)| *id != PlayerId::NOBODY);
    rows.extend(named.map(|(player, _)| history(*player, cx)));
    let note = player.map(|(_, name)| name.to_string()).unwrap_or_default();
    List { note, ..List::new(text!(lang, "page-game-id", id = id.0), rows) }
}

pub fn racer(id: PlayerId, name: &Name, place: Option<usize>, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let replay = |place| StudyCommand::Replay(Which::Listed(place));
    let mut rows =
        Vec::from_iter(place.map(|it| Row::button(text!(lang, "page-replay"), replay(it))));
    if cx.state.may_run_room() && id != cx.state.player {
        let put_out = Box::new(Command::Room(RoomCommand::PutOut(by_id(id))));
        let warning = Dialog::Warning(text!(lang, "page-putting-out", name), put_out);
        rows.push(Row::button(text!(lang, "page-put-out", name), warning));
    }
    rows.push(Row::button(text!(lang, "page-close"), Action::Close));
    List::new(name.as_str(), rows)
}

pub fn challenge(offer: &Offer, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let Offer { code, own, left, .. } = *offer;
    let mut rows = Vec::new();
    match (own, cx.state.is_registered) {
        (Try::Over, _) => {}
        (_, true) => rows.push(Row::button(text!(lang, "page-play"), rows::join(code))),
        (_, false) => rows.extend([
            Row::button(
                text!(lang, "screen-register-and-play"),
                Dialog::Text(Field::Register(Some(code))),
            ),
            Row::button(text!(lang, "page-i-have-a-key"), Dialog::Text(Field::Key)),
        ]),
    }
    let standings = ListCommand::StandingsOf(code.to_string(), 1);
    rows.push(Row::button(text!(lang, "page-standings"), standings));
    let about = match (own, offer.games) {
        (_, Some(games)) => text!(lang, "page-own-boards-about", games),
        (Try::Over, None) => text!(lang, "page-tried").into(),
        (Try::Untried | Try::Playing, None) => text!(lang, "page-challenge-about").into(),
    };
    let left = text!(lang, "page-to-go", time = time_left(left, lang.into()));
    List { note: code.to_string(), ..List::new(challenge_name(offer, lang), rows) }
        .with_intro(theme::STRONG, format!("{} · {left}", challenge_game(offer, lang)))
        .with_intro(theme::PLAIN, about)
}

pub fn variant(cx: &Context<'_>) -> List {
    let rows = (1..).zip(Variant::all()).map(|(number, variant)| {
        let label = format!("{number} {}", variant_name(variant, cx.lang.into()));
        Row::button(label, Command::Choice(number))
    });
    List::new(text!(cx.lang, "page-championship"), rows)
        .with_intro(theme::PLAIN, text!(cx.lang, "page-variant"))
}

fn duel(opponent: Opponent, kind: Option<Kind>) -> Command {
    Command::Start(StartCommand::Duel(DuelRequest { opponent, setting: kind.map(Kind::setting) }))
}

fn history(player: PlayerId, cx: &Context<'_>) -> Row {
    Row::button(text!(cx.lang, "page-history"), ListCommand::History(Some(by_id(player)), 1))
}

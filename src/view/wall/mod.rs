//! What the wall shows, for `/scores` and for the screen alike: a room or a challenge on
//! its main card, with the tables and the news. It reads only what everybody may know, so no secret
//! board and no seed can reach it.

mod duel_card;
mod labels;
mod lines;
mod main_card;
mod tables;
mod tournament_card;

pub use duel_card::DuelCard;
pub use labels::Labels;
pub use lines::Line;
pub use main_card::MainCard;
pub use tables::{Subject, Table, Tables};
pub use tournament_card::{PairingLine, RoundCard};

pub use crate::hall::Invitation;
use crate::hall::{Hall, News, WallSnapshot};
use crate::locale::Lang;
use crate::matches::duel::Duel;
use crate::matches::tournament::Standings;
use crate::matches::{Format, WallChoice};
use crate::players::RoomCode;
use crate::view::text::Writer;

/// Unless the host has chosen it, a race of at most this many leaves room for tables next to it.
const SMALL_ROOM: usize = 6;

#[derive(Clone, Debug)]
pub struct Wall {
    pub lang: Lang,
    pub players: usize,
    /// Only a tournament that runs has both a `card` and a `duel`.
    pub card: Option<MainCard>,
    pub duel: Option<DuelCard>,
    /// The rounds of a tournament that runs: a knock-out's bracket so far, or else the present round.
    pub rounds: Vec<RoundCard>,
    /// Whether the rounds are a knock-out's bracket, which is shown in place of the standings.
    pub is_bracket: bool,
    pub tables: Tables,
    /// Whether the main card is so large that the tables move to the side column.
    pub are_tables_beside: bool,
    /// The newest item is first.
    pub news: Vec<String>,
    pub invitation: Invitation,
}

impl Wall {
    pub fn new(hall: &Hall, snapshot: &WallSnapshot, lang: Lang) -> Self {
        let choice = snapshot.choice;
        if let Some(tournament) = hall.rooms.featured_tournament(choice) {
            return Self::of_tournament(&tournament, hall, snapshot, lang);
        }
        let duel = choice.room().and_then(|code| hall.rooms.find::<Duel>(code)?.public_view().ok());
        let duel = duel.and_then(|view| DuelCard::new(&view, lang));
        let room = hall.rooms.featured_race(choice).filter(|_| duel.is_none());
        let is_hosts_choice = match &room {
            Some(room) => room.is_hosted || choice == WallChoice::Room(room.code),
            None => choice != WallChoice::Auto,
        };
        let challenge = || Some(MainCard::of_challenge(snapshot.challenge.as_ref()?, lang));
        let card = room.as_ref().map(|room| MainCard::of_room(room, lang)).or_else(challenge);
        let (are_tables_beside, tables_a_page) = match &card {
            Some(card) if is_hosts_choice || card.len() > SMALL_ROOM => (true, 1),
            Some(_) => (false, 3),
            None if duel.is_some() => (true, 1),
            None => (false, 6),
        };
        let announces_room =
            |code| !is_hosts_choice || room.as_ref().is_some_and(|room| room.code == code);
        Self {
            lang,
            players: hall.roster.len(),
            card,
            duel,
            rounds: Vec::new(),
            is_bracket: false,
            tables: Tables::new(snapshot, tables_a_page, lang),
            are_tables_beside,
            news: news(hall, announces_room, lang),
            invitation: snapshot.invitation.clone(),
        }
    }

    fn of_tournament(all: &Standings, hall: &Hall, snapshot: &WallSnapshot, lang: Lang) -> Self {
        let is_hosts_choice = all.is_hosted || snapshot.choice == WallChoice::Room(all.code);
        let announces_room = |code| if code == all.code { all.is_open } else { !is_hosts_choice };
        Self {
            lang,
            players: hall.roster.len(),
            card: Some(MainCard::of_tournament(all, lang)),
            duel: all.featured.as_ref().and_then(|view| DuelCard::new(view, lang)),
            rounds: if all.phase.is_running() { RoundCard::of(all, lang) } else { Vec::new() },
            is_bracket: all.format == Format::Knockout,
            tables: Tables::new(snapshot, 1, lang),
            are_tables_beside: true,
            news: news(hall, announces_room, lang),
            invitation: snapshot.invitation.clone(),
        }
    }

    /// The code that a newcomer is called to join, if there is a way in.
    pub fn join_code(&self) -> Option<&str> {
        let card = self.card.as_ref()?;
        card.call_to_action.and(Some(&card.code))
    }

    /// The address for the QR code. There is none if the web is off.
    pub fn link(&self) -> Option<String> {
        self.invitation.link(self.join_code())
    }
}

fn news(hall: &Hall, announces_room: impl Fn(RoomCode) -> bool, lang: Lang) -> Vec<String> {
    let is_shown = |item: &&News| item.room().is_none_or(&announces_room);
    let text = |item: &News| Writer::text_of(item, lang);
    hall.news().newest_first().iter().filter(is_shown).map(text).collect()
}

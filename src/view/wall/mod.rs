//! What the wall shows, for `/scores` and for the screen alike: a race, a duel or a challenge on
//! its main card, with the tables and the news. It reads only what everybody may know, so no secret
//! board and no seed can reach it.

mod duel_card;
mod labels;
mod lines;
mod main_card;
mod tables;

pub use duel_card::DuelCard;
pub use labels::Labels;
pub use lines::Line;
pub use main_card::MainCard;
pub use tables::{Subject, Table, Tables};

pub use crate::hall::Invitation;
use crate::hall::{Hall, News, WallSnapshot};
use crate::locale::Lang;
use crate::matches::WallChoice;
use crate::matches::duel::Duel;
use crate::players::RoomCode;
use crate::view::text::Writer;

/// Unless the host has chosen it, a race of at most this many leaves room for tables next to it.
const SMALL_ROOM: usize = 6;

#[derive(Clone, Debug)]
pub struct Wall {
    pub lang: Lang,
    pub players: usize,
    /// A wall has at most one of `card` and `duel`.
    pub card: Option<MainCard>,
    pub duel: Option<DuelCard>,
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
            tables: Tables::new(snapshot, tables_a_page, lang),
            are_tables_beside,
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
    let is_shown =
        |item: &&News| !matches!(item, News::RaceOpen { code, .. } if !announces_room(*code));
    let text = |item: &News| Writer::text_of(item, lang);
    hall.news().newest_first().iter().filter(is_shown).map(text).collect()
}

//! Who has played and how well, for the shell and the console alike.

mod cell;
mod progress;
mod workbook;

pub(crate) use cell::row;
pub use cell::{Cell, Heading};
pub use progress::{COLUMNS, Figures, Progress};
pub use workbook::Workbook;

use crate::ids::PlayerId;
use crate::players::Member;
use crate::store::{Database, Filter, Order};
use crate::time::Calendar;

/// Each player who has a game, and each pupil who has none. It is one pass over the games and the
/// members, both in the order of the players' ids.
pub fn each_player<E: From<rusqlite::Error>>(
    database: &Database,
    filter: &Filter,
    calendar: &Calendar,
    mut take: impl FnMut(Progress) -> Result<(), E>,
) -> Result<(), E> {
    let expected = members(filter, database)?
        .filter(|member| member.class.is_some() || filter.player.is_some())
        .map(|member| Progress::of_a_member(&member));
    let (mut expected, mut current) = (expected.peekable(), None::<Progress>);
    database.each_game(filter, Order::ByPlayer, |game| -> Result<(), E> {
        current.take_if(|current| current.player != game.player).map_or(Ok(()), &mut take)?;
        while let Some(idle) = expected.next_if(|member| member.player < game.player) {
            take(idle)?;
        }
        expected.next_if(|member| member.player == game.player);
        if game.player != PlayerId::NOBODY {
            let first = || Progress::of_the_player_of(&game);
            current.get_or_insert_with(first).add(game, calendar);
        }
        Ok(())
    })?;
    current.into_iter().chain(expected).try_for_each(take)
}

/// The name that the teacher knows a player by.
pub fn full_name(member: &Member) -> &str {
    member.full_name.as_deref().unwrap_or(member.name.as_str())
}

pub fn members(
    filter: &Filter,
    database: &Database,
) -> rusqlite::Result<impl Iterator<Item = Member>> {
    let all = database.members()?.into_iter();
    Ok(all.filter(|member| filter.admits(member.id, &member.name, member.class.as_ref())))
}

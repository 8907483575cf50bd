//! What a player can be doing. Each activity has its own state, and the few services that it uses.
//!
//! The router offers each command to the present activity first. An activity does not know the
//! router: to end itself, it leaves an [`Effect`](super::context::Effect) in its context.

mod behaviour;
mod competitor;
mod desk;
mod duellist;
mod ended;
mod followed_duel;
mod menu;
mod moves;
mod racer;
mod room;
mod solo;
mod spectator;

pub use behaviour::{Behaviour, Status};
pub use competitor::Competitor;
pub use desk::Desk;
pub use duellist::Duellist;
pub use ended::Ended;
pub use menu::{Away, Menu};
pub use racer::Racer;
pub use solo::Solo;
pub use spectator::Spectator;

/// What a player is doing. The larger ones are boxed, so that a player at the menu takes little memory.
pub enum Activity {
    Menu(Menu),
    Solo(Box<Solo>),
    /// The result of a solo game.
    Ended(Box<Ended>),
    Racer(Box<Racer>),
    Duellist(Box<Duellist>),
    Competitor(Box<Competitor>),
    Spectator(Spectator),
    /// One command from the host's console or shell.
    Desk(Desk),
    /// The player is on no connection. This holds where they were.
    Away(Away),
}

impl Default for Activity {
    fn default() -> Self {
        Self::Menu(Menu::default())
    }
}

impl Activity {
    pub fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Self::Menu(menu) => menu,
            Self::Solo(solo) => &**solo,
            Self::Ended(ended) => &**ended,
            Self::Racer(racer) => &**racer,
            Self::Duellist(duellist) => &**duellist,
            Self::Competitor(competitor) => &**competitor,
            Self::Spectator(spectator) => spectator,
            Self::Desk(desk) => desk,
            Self::Away(away) => away,
        }
    }

    pub fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Menu(menu) => menu,
            Self::Solo(solo) => &mut **solo,
            Self::Ended(ended) => &mut **ended,
            Self::Racer(racer) => &mut **racer,
            Self::Duellist(duellist) => &mut **duellist,
            Self::Competitor(competitor) => &mut **competitor,
            Self::Spectator(spectator) => spectator,
            Self::Desk(desk) => desk,
            Self::Away(away) => away,
        }
    }
}

//! The parts from which pages are built. They know no page, and hand back the actions that
//! they are given.

mod ansi;
mod canvas;
mod columns;
mod key_bar;
mod list;
mod navigation;
mod panel;
pub mod pixels;
pub mod theme;

pub use canvas::{Canvas, Palette, Sent};
pub use columns::Column;
pub use key_bar::{Hint, draw_key_bar};
pub use list::{List, Row};
pub use navigation::{Focus, Lists};
pub use panel::{
    Panel, Passage, bar, block, cut, draw_messages, inner, padded, shortened, width_of, wrapped,
};

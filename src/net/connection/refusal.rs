//! What a caller is told who cannot play here.

use futures_util::FutureExt;

use crate::hall::Refusal;
use crate::locale::Lang;
use crate::net::link::{Link, Scratch};
use crate::session::command::View;
use crate::view::json;
use crate::view::text::Writer;

/// Its empty line comes with [`where_to_play`].
pub const HTTP_HEAD: &str =
    "HTTP/1.1 400 Bad Request\nContent-Type: text/plain\nConnection: close\n";

/// Tells a caller why there is no seat.
pub async fn refuse(mut link: impl Link, refusal: Refusal, lang: Lang, may_linger: bool) {
    let mut scratch = Scratch::borrow();
    if link.first_view() == View::Json {
        json::refusal(refusal, lang, &mut scratch.text);
    } else {
        Writer::flowing(&mut scratch.text, lang).refusal(refusal);
    }
    // This fits any socket's buffer, so only an SSH client can make it wait.
    link.send(scratch, false).await.ok();
    if may_linger {
        link.fail().await;
    } else {
        link.fail().now_or_never();
    }
}

/// For a browser that has come to the game's port.
pub fn where_to_play(web_place: Option<&str>) -> String {
    let web = web_place.map(|place| format!(", or point your browser at {place}"));
    format!(
        "\nThis is treasured's game port. Play here with telnet or nc{}.\n",
        web.unwrap_or_default()
    )
}

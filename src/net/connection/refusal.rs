//! What a client is told if it cannot play: it gets no seat, or it is a browser at the wrong port.

use futures_util::FutureExt;

use crate::command::View;
use crate::hall::Refusal;
use crate::locale::Lang;
use crate::net::link::Link;
use crate::view::json;
use crate::view::text::Writer;

/// The head of the answer to a browser. The empty line that ends it starts [`where_to_play`].
pub const HTTP_HEAD: &str =
    "HTTP/1.1 400 Bad Request\nContent-Type: text/plain\nConnection: close\n";

/// Tells a client why it gets no seat, and closes the link. With `may_linger`, closing waits a
/// moment for the client to read the text.
pub async fn refuse(mut link: impl Link, refusal: Refusal, lang: Lang, may_linger: bool) {
    let mut text = String::new();
    if link.first_view() == View::Json {
        json::refusal(refusal, lang, &mut text);
    } else {
        Writer::flowing(&mut text, lang).refusal(refusal);
    }
    // The text fits any socket's buffer, so only an SSH client can make this wait.
    link.send(text).await.ok();
    if may_linger {
        link.fail().await;
    } else {
        link.fail().now_or_never();
    }
}

/// The body of the answer to a browser that has come to the game's port.
pub fn where_to_play(web_place: Option<&str>) -> String {
    let web = web_place.map(|place| format!(", or point your browser at {place}"));
    format!(
        "\nThis is treasured's game port. Play here with telnet or nc{}.\n",
        web.unwrap_or_default()
    )
}

//! How a guest gets here: a web address, its QR code, and the commands for a terminal.

use std::net::{IpAddr, SocketAddr};

use axum::Json;
use axum::extract::{Query, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;

use super::headers::{ETag, content_hash};
use super::proxy::{ProxyConfig, scheme};
use super::serving::render;
use super::visitor::Visitor;
use super::{AppState, reachable_at};
use crate::hall::{Invitation, InvitationSource};
use crate::players::{ChallengeCode, Key, RoomCode};

/// This limit on a QR code's link bounds the work that a `Host` header can cause. Real names fit.
const MAX_LINK: usize = 300;
/// A request's body of this size has room for a key, however it is spaced.
pub const MAX_KEY_BYTES: usize = 64;

type Refusal = (StatusCode, &'static str);

/// The addresses that the server's sockets are bound to.
#[derive(Clone, Copy)]
pub struct Listeners {
    pub game: SocketAddr,
    pub web: Option<SocketAddr>,
    pub ssh: Option<SocketAddr>,
}

pub fn for_visitor(shared: &AppState, visitor: &Visitor) -> Invitation {
    shared.listeners.invitation(&shared.proxy, visitor.site.as_ref(), visitor.is_https)
}

impl Listeners {
    /// A terminal does not say by which name it came, so it gets what a visitor on localhost gets.
    pub fn invitation_for_terminals(self, proxy: ProxyConfig) -> InvitationSource {
        Box::new(move || self.invitation(&proxy, None, false))
    }

    fn invitation(
        self,
        proxy: &ProxyConfig,
        site: Option<&Authority>,
        is_https: bool,
    ) -> Invitation {
        let public_url = proxy.url.as_ref();
        let site = public_url.map(|url| url.site()).or(site).cloned();
        let mut invitation = self.invitation_at(site, is_https, |ip| reachable_at(ip)[0].ip);
        if let (Some(url), Some(web)) = (public_url, &mut invitation.web) {
            *web = url.to_string();
        }
        invitation
    }

    /// The name by which one visitor came will do for others, unless it means "this machine".
    fn invitation_at(
        self,
        site: Option<Authority>,
        is_https: bool,
        reachable: impl Fn(IpAddr) -> IpAddr,
    ) -> Invitation {
        let Self { game, web, ssh } = self;
        let site = site.filter(|site| !is_local(bare_host(site)));
        let is_at_site = |ip: IpAddr| ip.is_unspecified() || web.is_some_and(|web| web.ip() == ip);
        let host = |bound: SocketAddr| match &site {
            Some(site) if is_at_site(bound.ip()) => bare_host(site).to_owned(),
            _ => reachable(bound.ip()).to_string(),
        };
        let game = format!("{} {}", host(game), game.port());
        Invitation {
            web: web.map(|web| match &site {
                Some(site) => format!("{}://{site}/", scheme(is_https)),
                None => format!("http://{}/", SocketAddr::new(reachable(web.ip()), web.port())),
            }),
            telnet: format!("telnet {game}"),
            nc: format!("nc {game}"),
            ssh: ssh.map(|ssh| format!("ssh -p {} {}", ssh.port(), host(ssh))),
        }
    }
}

fn bare_host(site: &Authority) -> &str {
    site.host().trim_matches(['[', ']'])
}

fn is_local(host: &str) -> bool {
    match host.parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback() || address.is_unspecified(),
        Err(_) => host.rsplit('.').next().is_some_and(|top| top.eq_ignore_ascii_case("localhost")),
    }
}

pub async fn json(State(shared): State<AppState>, visitor: Visitor) -> Json<Invitation> {
    Json(for_visitor(&shared, &visitor))
}

#[derive(serde::Deserialize)]
pub struct QrQuery {
    join: Option<String>,
}

pub async fn qr_code(
    State(shared): State<AppState>,
    Query(query): Query<QrQuery>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let code = query.join.as_deref().map(join_code).transpose()?;
    let link = for_visitor(&shared, &visitor).link(code.as_deref()).unwrap_or_default();
    let etag = ETag::new(&content_hash([link.as_bytes()]));
    if etag.is_cached_by(&headers) {
        return Ok((StatusCode::NOT_MODIFIED, etag.header()).into_response());
    }
    Ok((etag.header(), draw_qr_code(link, &visitor).await?).into_response())
}

/// A race's or a challenge's code, as the server writes it.
fn join_code(typed: &str) -> Result<String, Refusal> {
    if let Some(code) = RoomCode::read(typed) {
        Ok(code.to_string())
    } else if let Some(code) = ChallengeCode::read(typed) {
        Ok(code.to_string())
    } else {
        Err(refusal("a race's code has four letters, and a challenge's six\n"))
    }
}

/// Draws the link that logs a key's player in. The key comes in the request's body and goes in the
/// link's fragment, because proxies log the rest of an address.
pub async fn key_qr_code(
    State(shared): State<AppState>,
    visitor: Visitor,
    typed: String,
) -> Result<Response, Refusal> {
    let key = Key::read(typed.trim()).ok_or(refusal("a key has twelve letters and digits\n"))?;
    let web = for_visitor(&shared, &visitor).web.unwrap_or_default();
    draw_qr_code(format!("{web}#key={key}"), &visitor).await
}

async fn draw_qr_code(link: String, visitor: &Visitor) -> Result<Response, Refusal> {
    if link.len() > MAX_LINK {
        return Err(refusal("this address is too long for a QR code\n"));
    }
    let draw = move || Some(QrCode::new(link).ok()?.render::<svg::Color<'_>>().build());
    let svg = render(&visitor.meter, draw).await.map_err(|status| (status, ""))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}

fn refusal(why: &'static str) -> Refusal {
    (StatusCode::BAD_REQUEST, why)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invite(host: &str, game: &str, web: &str) -> [String; 2] {
        let lan =
            |bound: IpAddr| if bound.is_unspecified() { [192, 0, 2, 7].into() } else { bound };
        let listeners = Listeners { game: game.parse().unwrap(), web: web.parse().ok(), ssh: None };
        let Invitation { web, telnet, .. } = listeners.invitation_at(host.parse().ok(), false, lan);
        [web.unwrap(), telnet]
    }

    #[test]
    fn a_host_on_localhost_is_given_the_address_that_guests_reach() {
        for host in ["localhost:2324", "LOCALHOST", "127.0.0.1:2324", "[::1]:2324", "0.0.0.0", ""] {
            let expected = ["http://192.0.2.7:2324/", "telnet 192.0.2.7 2323"];
            assert_eq!(invite(host, "[::]:2323", "[::]:2324"), expected, "{host}");
        }
    }

    #[test]
    fn a_name_that_led_here_is_passed_on() {
        assert_eq!(
            invite("games.example:80", "0.0.0.0:23", "127.0.0.1:2324"),
            ["http://games.example:80/", "telnet games.example 23"]
        );
        assert_eq!(
            invite("[2001:db8::7]:2324", "[::]:2323", "[::]:2324"),
            ["http://[2001:db8::7]:2324/", "telnet 2001:db8::7 2323"]
        );
    }

    #[test]
    fn ssh_is_named_by_its_own_address() {
        let [game, web, ssh] =
            ["127.0.0.1:23", "127.0.0.1:80", "0.0.0.0:22"].map(|it| it.parse().unwrap());
        let lan = |bound: IpAddr| if bound.is_loopback() { bound } else { [192, 0, 2, 7].into() };
        let invitation =
            Listeners { game, web: Some(web), ssh: Some(ssh) }.invitation_at(None, false, lan);
        assert_eq!(invitation.ssh.unwrap(), "ssh -p 22 192.0.2.7");
    }

    #[test]
    fn a_terminal_is_given_the_public_url_unless_the_web_is_off() {
        let url = "https://games.example/dig/";
        let invite = |web: Option<SocketAddr>| {
            let proxy = ProxyConfig { proxies: Vec::new(), url: url.parse().ok() };
            let listeners = Listeners { game: ([0, 0, 0, 0], 23).into(), web, ssh: None };
            listeners.invitation_for_terminals(proxy)()
        };
        let with_web = invite(Some(([127, 0, 0, 1], 2324).into()));
        assert_eq!((with_web.web.as_deref(), &*with_web.nc), (Some(url), "nc games.example 23"));
        assert_eq!(invite(None), Invitation { web: None, ..with_web });
    }

    #[test]
    fn a_game_on_an_address_of_its_own_is_named_by_it() {
        let [_, telnet] = invite("games.example", "192.0.2.9:2323", "0.0.0.0:80");
        assert_eq!(telnet, "telnet 192.0.2.9 2323");
    }
}

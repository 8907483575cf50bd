//! How a guest gets here: a web address, its QR code, and the commands for a terminal.

use std::net::{IpAddr, SocketAddr};

use axum::Json;
use axum::extract::{Query, State};
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;

use super::front::scheme;
use super::serving::render;
use super::visitor::Visitor;
use super::{Shared, reachable_at};
use crate::players::{ChallengeCode, Key, RaceCode};

/// Bounds the work that a `Host` header can ask for. Any real name fits.
const MAX_LINK: usize = 300;
/// Room for a key, however it is spaced.
pub const MAX_KEY_BYTES: usize = 64;

type Refusal = (StatusCode, &'static str);

#[derive(serde::Serialize)]
pub struct Invitation {
    pub web: String,
    pub telnet: String,
    pub ssh: Option<String>,
}

impl Invitation {
    pub fn new(shared: &Shared, visitor: &Visitor) -> Self {
        let (url, ports) = (
            shared.front.url.as_ref(),
            (shared.game_address, shared.web_address, shared.ssh_address),
        );
        let site = url.map(|url| url.site()).or(visitor.site.as_ref()).cloned();
        let own = Self::for_visitor(site, visitor.is_https, ports, |ip| reachable_at(ip)[0]);
        Self { web: url.map_or(own.web, ToString::to_string), ..own }
    }

    /// The name by which this visitor came will do for others, unless it means "this machine".
    fn for_visitor(
        site: Option<Authority>,
        is_https: bool,
        (game, web, ssh): (SocketAddr, SocketAddr, Option<SocketAddr>),
        reachable: impl Fn(IpAddr) -> IpAddr,
    ) -> Self {
        let site = site.filter(|site| !is_local(bare_host(site)));
        let host = |bound: SocketAddr| match &site {
            Some(site) if bound.ip() == web.ip() || bound.ip().is_unspecified() => {
                bare_host(site).to_owned()
            }
            _ => reachable(bound.ip()).to_string(),
        };
        let own = || format!("http://{}/", SocketAddr::new(reachable(web.ip()), web.port()));
        Self {
            telnet: format!("telnet {} {}", host(game), game.port()),
            ssh: ssh.map(|ssh| format!("ssh -p {} {}", ssh.port(), host(ssh))),
            web: site.map_or_else(own, |site| format!("{}://{site}/", scheme(is_https))),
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

pub async fn addresses(State(shared): State<Shared>, visitor: Visitor) -> Json<Invitation> {
    Json(Invitation::new(&shared, &visitor))
}

#[derive(serde::Deserialize)]
pub struct Target {
    join: Option<String>,
}

pub async fn qr_code(
    State(shared): State<Shared>,
    Query(target): Query<Target>,
    visitor: Visitor,
) -> Result<Response, Refusal> {
    let mut link = Invitation::new(&shared, &visitor).web;
    if let Some(code) = target.join {
        let race = RaceCode::read(&code).map(|code| code.to_string());
        let code = race.or_else(|| ChallengeCode::read(&code).map(|code| code.to_string()));
        let code =
            code.ok_or(refusal("a race's code has four letters, and a challenge's six\n"))?;
        link += &format!("?join={code}");
    }
    picture(link, &visitor).await
}

/// The key comes in the body and goes in the fragment, since proxies log the rest of an address.
pub async fn key_qr_code(
    State(shared): State<Shared>,
    visitor: Visitor,
    typed: String,
) -> Result<Response, Refusal> {
    let key = Key::read(typed.trim()).ok_or(refusal("a key has twelve letters and digits\n"))?;
    picture(format!("{}#key={key}", Invitation::new(&shared, &visitor).web), &visitor).await
}

async fn picture(link: String, visitor: &Visitor) -> Result<Response, Refusal> {
    if link.len() > MAX_LINK {
        return Err(refusal("this address is too long for a QR code\n"));
    }
    let draw = move || Some(QrCode::new(link).ok()?.render::<svg::Color<'_>>().build());
    let svg = render(&visitor.meter, draw).await;
    Ok(svg.map(|svg| ([(header::CONTENT_TYPE, "image/svg+xml")], svg)).into_response())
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
        let (game, web) = (game.parse().unwrap(), web.parse().unwrap());
        let Invitation { web, telnet, .. } =
            Invitation::for_visitor(host.parse().ok(), false, (game, web, None), lan);
        [web, telnet]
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
        let invitation = Invitation::for_visitor(None, false, (game, web, Some(ssh)), lan);
        assert_eq!(invitation.ssh.unwrap(), "ssh -p 22 192.0.2.7");
    }

    #[test]
    fn a_game_on_an_address_of_its_own_is_named_by_it() {
        let [_, telnet] = invite("games.example", "192.0.2.9:2323", "0.0.0.0:80");
        assert_eq!(telnet, "telnet 192.0.2.9 2323");
    }
}

//! What the host has put in front of the server: reverse proxies, and a public address.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use ipnet::IpNet;

/// The public URL has to fit a QR code, with a key after it.
const MAX_URL: usize = 200;
/// No name under these can be registered on the internet.
const LOCAL_DOMAINS: [&str; 7] =
    [".localhost", ".local", ".localdomain", ".internal", ".lan", ".home", ".home.arpa"];

/// The settings `trusted-proxies` and `public-url`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct ProxyConfig {
    pub proxies: Vec<IpNet>,
    pub url: Option<PublicUrl>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: Origin,
    /// The folder that the pages are in. It starts and ends with a slash.
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Origin {
    is_https: bool,
    site: Authority,
}

/// What a trusted proxy says about a request.
pub struct Forwarded {
    pub client: SocketAddr,
    pub is_https: bool,
}

impl ProxyConfig {
    pub fn trusts(&self, ip: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(&ip.to_canonical()))
    }

    /// Reads the `X-Forwarded-` headers, unless `peer` is not a trusted proxy.
    pub fn forwarded(&self, peer: SocketAddr, headers: &HeaderMap) -> Option<Forwarded> {
        if !self.trusts(peer.ip()) {
            return None;
        }
        let items = |name: &'static str| {
            let lines = headers.get_all(name).into_iter();
            lines
                .flat_map(|line| line.as_bytes().split(|&byte| byte == b','))
                .map(<[u8]>::trim_ascii)
        };
        // Each proxy appends the address of its own peer. The last untrusted address is the client,
        // which may have made up everything before it.
        let mut client = peer;
        for hop in items("x-forwarded-for").rev().map_while(parse_hop) {
            client = hop;
            if !self.trusts(client.ip()) {
                break;
            }
        }
        let scheme = items("x-forwarded-proto").next();
        let is_https = scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case(b"https"));
        Some(Forwarded { client, is_https })
    }

    /// Whether a request may call the server by this name. Anybody can point a name on the internet
    /// at a LAN's address, and a page of that name would then read the server through a pupil's
    /// browser.
    pub fn serves(&self, site: &Authority) -> bool {
        let host = site.host().trim_matches(['[', ']']).trim_end_matches('.').to_ascii_lowercase();
        let is_public_url = |url: &PublicUrl| url.site().host().eq_ignore_ascii_case(&host);
        host.parse::<IpAddr>().is_ok()
            || !host.contains('.')
            || LOCAL_DOMAINS.iter().any(|domain| host.ends_with(domain))
            || self.url.as_ref().is_some_and(is_public_url)
    }

    /// Checks that a page at `origin`, which has asked for `site`, is one of this server's own.
    /// The error is the cause, for the log.
    pub fn check_origin(&self, origin: &str, site: Option<&Authority>) -> Result<(), &'static str> {
        let page = origin.parse().ok().and_then(|uri| Origin::from_uri(&uri));
        let page = page.ok_or("the page has no web address")?;
        let asked = site.map(|site| Origin { site: site.clone(), ..page });
        let own = || asked.iter().chain(self.url.iter().map(|url| &url.origin));
        if own().any(|own| own.is_same_as(&page)) {
            Ok(())
        } else if self.url.is_some() {
            Err("the page is neither at public-url nor at this Host")
        } else if own().any(|own| own.site.host().eq_ignore_ascii_case(page.site.host())) {
            Err("Host has another port than the page. Behind a proxy, set public-url")
        } else {
            Err("Host is not the page's site. Behind a proxy, set public-url")
        }
    }
}

/// Parses one address of `X-Forwarded-For`. Some proxies add the client's port to it.
fn parse_hop(text: &[u8]) -> Option<SocketAddr> {
    let text = str::from_utf8(text).ok()?;
    let bare = || text.trim_matches(['[', ']']).parse().map(|ip| SocketAddr::new(ip, 0));
    text.parse().or_else(|_| bare()).ok().map(crate::limits::canonical)
}

impl Origin {
    fn from_uri(uri: &Uri) -> Option<Self> {
        let is_https = match uri.scheme_str()? {
            "http" => false,
            "https" => true,
            _ => return None,
        };
        let site = uri.authority()?;
        let has_bad_port = site.as_str() != site.host() && site.port().is_none();
        let has_user = site.as_str().contains('@');
        if site.host().is_empty() || has_bad_port || has_user {
            return None;
        }
        Some(Self { is_https, site: site.clone() })
    }

    fn port(&self) -> u16 {
        self.site.port_u16().unwrap_or(if self.is_https { 443 } else { 80 })
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.is_https == other.is_https
            && self.port() == other.port()
            && self.site.host().eq_ignore_ascii_case(other.site.host())
    }
}

impl PublicUrl {
    pub fn site(&self) -> &Authority {
        &self.origin.site
    }
}

impl FromStr for PublicUrl {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~%:/[]".contains(&byte);
        if text.len() > MAX_URL || !text.bytes().all(is_plain) {
            return Err(());
        }
        let uri: Uri = text.parse().map_err(|_| ())?;
        let path = format!("{}/", uri.path().trim_end_matches('/'));
        // A browser would normalise such a path, and so ask for a different one.
        if ["//", "/./", "/../"].iter().any(|odd| path.contains(odd)) {
            return Err(());
        }
        Ok(Self { origin: Origin::from_uri(&uri).ok_or(())?, path })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}{}", scheme(self.origin.is_https), self.origin.site, self.path)
    }
}

pub fn scheme(is_https: bool) -> &'static str {
    if is_https { "https" } else { "http" }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn proxy(url: &str) -> ProxyConfig {
        let proxies = ["127.0.0.1/32", "10.0.0.0/8"].map(|net| net.parse().unwrap()).into();
        ProxyConfig { proxies, url: url.parse().ok() }
    }

    #[test]
    fn the_client_is_the_last_untrusted_address_that_a_trusted_proxy_names() {
        let client = |peer: &str, lines: &[&[u8]]| {
            let line =
                |line: &&[u8]| ("x-forwarded-for".parse().unwrap(), (*line).try_into().unwrap());
            let found =
                proxy("").forwarded(peer.parse().unwrap(), &lines.iter().map(line).collect());
            found.map(|forwarded| forwarded.client.to_string())
        };
        assert_eq!(client("192.0.2.1:9", &[b"192.0.2.2"]), None);
        for (lines, expected) in [
            (&[&b"192.0.2.2"[..]][..], "192.0.2.2:0"),
            (&[b"198.51.100.1, 192.0.2.2, 10.1.2.3"], "192.0.2.2:0"),
            (&[b"198.51.100.1", b"192.0.2.2"], "192.0.2.2:0"),
            (&[b"\xff, 10.0.0.1,192.0.2.2:4711"], "192.0.2.2:4711"),
            (&[b"[2001:db8::7]"], "[2001:db8::7]:0"),
            (&[b"::ffff:192.0.2.2"], "192.0.2.2:0"),
            (&[b"192.0.2.2, unknown"], "127.0.0.1:9"),
            (&[], "127.0.0.1:9"),
        ] {
            assert_eq!(client("127.0.0.1:9", lines).unwrap(), expected);
        }
    }

    #[test]
    fn a_page_is_the_servers_own_at_its_host_or_at_the_public_url() {
        let check =
            |url, origin, host: &str| proxy(url).check_origin(origin, host.parse().ok().as_ref());
        let public = "https://school.example:8443/games";
        assert_eq!(check("", "https://School.example", "school.example:443"), Ok(()));
        assert_eq!(check(public, "https://school.example:8443", "127.0.0.1:2324"), Ok(()));
        assert_eq!(check(public, "http://192.0.2.7:2324", "192.0.2.7:2324"), Ok(()));
        for (url, origin, cause) in [
            ("", "https://school.example:8443", "another port"),
            ("", "https://other.example", "not the page's site"),
            ("", "null", "no web address"),
            (public, "http://school.example:8443", "neither at public-url"),
        ] {
            assert!(check(url, origin, "school.example").unwrap_err().contains(cause), "{origin}");
        }
    }

    #[test]
    fn a_public_url_is_a_site_and_a_folder() {
        let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string());
        for typed in ["https://school.example/a/b", "HTTPS://school.example/a/b//"] {
            assert_eq!(read(typed).unwrap(), "https://school.example/a/b/");
        }
        assert_eq!(read("http://[2001:db8::7]:81").unwrap(), "http://[2001:db8::7]:81/");
        for unfit in [
            "school.example",
            "ftp://a",
            "http://a/?b",
            "http://a/#b",
            "http://u@a",
            "http://a:x",
            "http://a/\"",
            "http://:80",
            "http://a//b",
            "http://a/b/../c",
        ] {
            assert_eq!(read(unfit), Err(()), "{unfit}");
        }
    }
}

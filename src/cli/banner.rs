//! What the host is told at the start.
//!
//! What to give out comes last, so that it is still in sight on a terminal of 80 x 24.

use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::Path;

use anstyle::{Ansi256Color, Style};
use qrcode::render::Renderer;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::net::codec::Abilities;
use crate::server::{Server, Settings, Ssh, TokenSource};
use crate::store::data_file;
use crate::web::{Address, Reach, reachable_at};

/// Besides its players, the server has files and web connections open.
const OTHER_FILES: u64 = 100;
const COLUMNS: usize = 80;
/// The light margin around a QR code, in its own pixels.
const QUIET_ZONE: usize = 2;

pub struct Banner<'a> {
    pub server: &'a Server,
    pub settings: &'a Settings,
    pub settings_file: Option<&'a Path>,
    /// The process's limit on open files, if it is known.
    pub open_files: Option<u64>,
}

impl Banner<'_> {
    /// The whole text, as it suits standard error.
    pub fn text(&self) -> String {
        let terminal = io::stderr().is_terminal().then(Abilities::of_this_process);
        let parts = [
            vec![format!("treasured {} is running.", env!("CARGO_PKG_VERSION")), String::new()],
            self.details(),
            self.secrets(terminal.is_some()),
            self.invitation(terminal),
            self.warnings(),
            vec!["Ctrl-C stops the server.".into()],
        ];
        parts.concat().join("\n")
    }

    fn details(&self) -> Vec<String> {
        let Self { server, settings, .. } = self;
        let file = self.settings_file.map_or("no file was read".into(), Path::to_string_lossy);
        let mut lines = vec![format!("Settings:  {file}")];
        lines.push(match settings.data_folder().filter(|_| !settings.in_memory) {
            Some(folder) => format!("Data:      {}", data_file(&folder).display()),
            None => "Data:      in memory, and gone when the server stops".into(),
        });
        lines.push(match &server.token_source {
            TokenSource::File(path) => format!("Token:     {}", path.display()),
            TokenSource::Settings => "Token:     the admin-token setting".into(),
            TokenSource::Temporary => "Token:     made for this run, and shown only here".into(),
        });
        if let Some(fingerprint) = server.ssh_fingerprint() {
            lines.push(format!("SSH key:   {fingerprint}"));
            if settings.in_memory {
                lines.push("           It is new at each start, and ssh will warn of that".into());
            }
        }
        if settings.ssh == Ssh::Auto && settings.ssh_place().is_none() {
            lines.push("SSH:       off, since listen is set. --ssh on switches it on".into());
        }
        let others = reachable_at(server.local_addr().ip()).into_iter().skip(1).take(5);
        let others = Vec::from_iter(others.map(|it| format!("{} ({})", it.ip, it.interface)));
        if !others.is_empty() {
            lines.push(format!("Also at:   {}", others.join(", ")));
        }
        if let Some(behind) = server.web_addr().filter(|_| settings.proxy.url.is_some()) {
            lines.push(format!("Web port:  {behind}, for the proxy"));
            if settings.proxy.proxies.is_empty() {
                let advice = "Name it in trusted-proxies, or all browsers count as one address";
                lines.push(format!("           {advice}"));
            }
        }
        if !settings.in_memory {
            // From an archive's folder, the program is `./treasured`.
            let program = std::env::args_os().next().unwrap_or("treasured".into());
            lines.push(format!("Watch:     {0} top, or {0} log --follow", program.display()));
        }
        lines
    }

    /// Guests look at this screen to scan its QR code, so it has the token only if no file does.
    fn secrets(&self, is_terminal: bool) -> Vec<String> {
        let is_temporary = self.server.token_source == TokenSource::Temporary;
        let mut lines = Vec::new();
        if is_temporary {
            lines
                .push("\nFor the host's rights, paste this in the game. Let nobody see it:".into());
            lines.push(format!("    admin {}", self.server.admin_token()));
        }
        match self.web() {
            Some(web) if is_terminal || is_temporary => {
                lines.push(
                    "\nYour console. The link works once, so open it before others see it:".into(),
                );
                // A browser sends no fragment, so the ticket reaches no log.
                lines.push(format!("    {web}host#token={}", self.server.console_ticket()));
            }
            Some(web) => lines.push(format!("Console:   {web}host, which asks for the token")),
            None => {}
        }
        lines.push(String::new());
        lines
    }

    fn invitation(&self, terminal: Option<Abilities>) -> Vec<String> {
        let (game, ssh) = (self.server.local_addr(), self.server.ssh_addr());
        let ssh_line = ssh.map(|it| format!("    ssh -p {} {}", it.port(), likeliest(it).ip));
        let telnet_place = format!("{} {}", likeliest(game).ip, game.port());
        let mut lines = vec!["In a terminal, players type one of:".to_owned()];
        lines.extend(ssh_line);
        if is_loopback(game) && ssh.is_some_and(|ssh| !is_loopback(ssh)) {
            lines.push("On this computer, also:".into());
        }
        lines.push(format!("    telnet {telnet_place}"));
        lines.extend([format!("    nc {telnet_place}"), String::new()]);

        let Some((web, bound)) = self.web().zip(self.server.web_addr()) else { return lines };
        let is_local = self.settings.proxy.url.is_none() && is_loopback(bound);
        let heading = if is_local {
            "In a browser on this computer:"
        } else {
            "Give this out, for a browser:"
        };
        let browser = vec![heading.into(), format!("    {web}"), String::new()];
        let wall = vec!["For a projector:".into(), format!("    {web}scores"), String::new()];
        let lines = [browser, lines, wall].concat();
        match terminal.filter(|terminal| !is_local && !terminal.has_only_ascii) {
            Some(terminal) => with_qr_code(&web, lines, terminal.has_color),
            None => lines,
        }
    }

    fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.why_unreachable());
        for (what, problem) in &self.server.missing {
            warnings.push(format!("the game runs without {what}: {problem}."));
        }
        let max_connections = self.settings.max_connections;
        let needed = (max_connections as u64).saturating_add(OTHER_FILES);
        if let Some(limit) = self.open_files.filter(|&limit| limit < needed) {
            warnings.push(format!(
                "the open-file limit is {limit}, which is too low for max-connections = \
                 {max_connections}. Raise it to {needed} (ulimit -n, or LimitNOFILE), or lower that setting."
            ));
        }
        warnings.iter().map(|warning| format!("warning: {warning}\n")).collect()
    }

    /// Says what to do if no way in can be reached from a LAN.
    fn why_unreachable(&self) -> Option<String> {
        if self.settings.proxy.url.is_some() {
            return None;
        }
        let Self { server, .. } = self;
        let bound = [Some(server.local_addr()), server.web_addr(), server.ssh_addr()];
        let bound = Vec::from_iter(bound.into_iter().flatten());
        let best = bound.iter().map(|&it| likeliest(it)).min_by_key(|it| it.reach)?;
        let connect = "Connect it to the players' Wi-Fi or switch, and start the server again.";
        match best.reach {
            Reach::Lan | Reach::Link => None,
            Reach::Virtual => Some(format!(
                "this computer seems to be on no LAN, since {} is a VPN or a bridge. {connect}",
                best.interface
            )),
            Reach::Loopback if bound.iter().any(|it| it.ip().is_unspecified()) => {
                Some(format!("this computer is on no network, so nobody else can play. {connect}"))
            }
            Reach::Loopback => Some(format!(
                "only this computer can reach {}. To let others in, set listen to a bare port, as in --listen 2323.",
                best.ip
            )),
        }
    }

    /// The page's address, which ends in a slash.
    fn web(&self) -> Option<String> {
        let bound = self.server.web_addr()?;
        Some(match &self.settings.proxy.url {
            Some(url) => url.to_string(),
            None => format!("http://{}/", SocketAddr::new(likeliest(bound).ip, bound.port())),
        })
    }
}

fn likeliest(bound: SocketAddr) -> Address {
    reachable_at(bound.ip()).swap_remove(0)
}

fn is_loopback(bound: SocketAddr) -> bool {
    likeliest(bound).reach == Reach::Loopback
}

/// Puts the link's QR code to the left of `lines`, or above them if both are too wide.
fn with_qr_code(link: &str, lines: Vec<String>, has_color: bool) -> Vec<String> {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return lines };
    // The blocks are the light pixels, which is right on a dark terminal even without colours.
    let picture = Renderer::new(&code.to_colors(), code.width(), QUIET_ZONE as u32)
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    let white_on_black = Ansi256Color(231).on(Ansi256Color(16));
    let style = if has_color { white_on_black } else { Style::new() };
    let rows = picture.lines().map(|row| format!("{style}{row}{style:#}"));

    let gap = "   ";
    let left = code.width() + 2 * QUIET_ZONE + gap.len();
    if lines.iter().any(|line| left + line.len() > COLUMNS) {
        return rows.chain(lines).collect();
    }
    let mut lines = [String::new()].into_iter().chain(lines);
    rows.map(|row| format!("{row}{gap}{}", lines.next().unwrap_or_default())).collect()
}

//! What the host is told at the start.

use std::net::SocketAddr;
use std::path::Path;

use crate::server::{Server, Settings, TokenSource};
use crate::store::data_file;
use crate::web::reachable_at;

/// Besides its players, the server has files and web connections open.
const OTHER_FILES: u64 = 100;

pub fn compose(
    server: &Server,
    settings: &Settings,
    file: Option<&Path>,
    open_files: Option<u64>,
    is_terminal: bool,
) -> String {
    let port = server.local_addr().port();
    let addresses = reachable_at(server.local_addr().ip());
    let mut lines =
        vec![format!("treasured {} is running. Players type one of:\n", env!("CARGO_PKG_VERSION"))];
    if let Some(ssh) = server.ssh_addr() {
        lines.push(format!("    ssh -p {} {}", ssh.port(), reachable_at(ssh.ip())[0]));
    }
    lines.push(format!("    telnet {} {port}", addresses[0]));
    lines.push(format!("    nc {} {port}", addresses[0]));
    let web = server.web_addr().map(|web| SocketAddr::new(reachable_at(web.ip())[0], web.port()));
    let public = settings.proxy.url.as_ref();
    let web = web.map(|web| public.map_or_else(|| format!("http://{web}/"), ToString::to_string));
    if let Some(web) = &web {
        lines.push(format!("    {web}          in a browser"));
        lines.push(format!("    {web}scores    for the wall"));
    }
    lines.push(String::new());
    if let [_, others @ ..] = &addresses[..]
        && !others.is_empty()
    {
        let others: Vec<String> = others.iter().take(5).map(ToString::to_string).collect();
        lines.push(format!("Also at:   {}", others.join(", ")));
    }
    if let Some(fingerprint) = server.ssh_fingerprint() {
        lines.push(format!("SSH key:   {fingerprint}"));
        if settings.in_memory {
            lines.push("           It is new at each start, and ssh will warn of that".into());
        }
    }
    if let Some(behind) = server.web_addr().filter(|_| public.is_some()) {
        lines.push(format!("Web port:  {behind}, for the proxy"));
        if settings.proxy.proxies.is_empty() {
            lines.push(
                "           Name it in trusted-proxies, or all browsers count as one address"
                    .into(),
            );
        }
    }
    let file = file.map_or("no file was read".into(), Path::to_string_lossy);
    lines.push(format!("Settings:  {file}"));
    lines.push(match settings.data_folder().filter(|_| !settings.in_memory) {
        Some(folder) => format!("Data:      {}", data_file(&folder).display()),
        None => "Data:      in memory, and gone when the server stops".into(),
    });
    lines.push(match &server.token_source {
        TokenSource::File(path) => format!("Token:     {}", path.display()),
        TokenSource::Settings => "Token:     the admin-token setting".into(),
        TokenSource::Temporary => "Token:     made for this run, and shown only here".into(),
    });
    if !settings.in_memory {
        lines.push("Watch:     treasured top, or treasured log --follow".into());
    }
    if is_terminal || server.token_source == TokenSource::Temporary {
        let token = server.admin_token();
        if let Some(web) = web {
            // A browser sends no fragment, so the ticket reaches no log.
            let ticket = server.console_ticket();
            lines.push(format!(
                "\nYour console, for your eyes only. The link works once:\n\n    {web}host#token={ticket}"
            ));
        }
        lines
            .push(format!("\nFor the host's rights, paste this in the game:\n\n    admin {token}"));
    } else if let Some(web) = web {
        lines.push(format!("Console:   {web}host, which asks for the token"));
    }
    for (what, problem) in &server.missing {
        lines.push(format!("\nwarning: the game runs without {what}: {problem}."));
    }
    let needed = (settings.max_connections as u64).saturating_add(OTHER_FILES);
    if let Some(limit) = open_files.filter(|&limit| limit < needed) {
        lines.push(format!(
            "\nwarning: the open-file limit is {limit}, which is too low for max-connections = {}. \
             Raise it to {needed} (ulimit -n, or LimitNOFILE), or lower that setting.",
            settings.max_connections
        ));
    }
    lines.push("\nCtrl-C stops the server.\n".into());
    lines.join("\n")
}

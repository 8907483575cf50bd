use super::*;
use crate::server::{Listen, Settings, Ssh, Web};

fn load(
    file: impl AsRef<[u8]>,
    variables: &[(&str, &str)],
    flags: &[&str],
) -> Result<Loaded, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my.toml");
    std::fs::write(&path, file).unwrap();
    let flags = command()
        .try_get_matches_from([&["treasured", "--config", path.to_str().unwrap()], flags].concat());
    let variables = variables.iter().map(|&(name, value)| (name.into(), value.into()));
    let loaded = settings::load(&flags.map_err(|error| error.to_string())?, variables);
    loaded.map_err(|error| error.replace(path.to_str().unwrap(), "my.toml"))
}

#[test]
fn our_file_shows_every_key_with_its_default() {
    let ours = include_str!("../../config/treasured.toml");
    let keys: Vec<&str> = ours
        .lines()
        .filter_map(|line| line.strip_prefix('#'))
        .filter(|l| !l.starts_with(' '))
        .collect();
    assert_eq!(
        keys.iter().map(|line| line.split(' ').next().unwrap()).collect::<Vec<_>>(),
        KEYS.map(|key| key.name)
    );
    for file in [ours, &keys.join("\n")] {
        assert!(
            load(file, &[], &[]).unwrap().settings
                == Settings { ssh: Ssh::Auto, ..Settings::default() }
        );
    }
}

#[test]
fn a_flag_beats_a_variable_which_beats_the_file() {
    let file = "max-connections = 1\nmax-per-address = 1\ncommand-rate = 1\nin-memory = true";
    let variables = [
        ("TREASURED_MAX_CONNECTIONS", "2"),
        ("TREASURED_MAX_PER_ADDRESS", " 2"),
        ("TREASURED_COMMAND_RATE", ""),
    ];
    let flags = [
        "--max-connections",
        "3",
        "--in-memory=false",
        "--anyone-clears",
        "--listen=0",
        "--web",
        "localhost:80",
    ];
    let settings = load(file, &variables, &flags).unwrap().settings;
    assert_eq!(
        (settings.max_connections, settings.max_per_address, settings.command_rate),
        (3, 2, 1)
    );
    assert_eq!((settings.in_memory, settings.anyone_clears), (false, true));
    assert_eq!(
        (settings.listen, settings.web),
        (Listen::Port(0), Web::Address(([127, 0, 0, 1], 80).into()))
    );
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let file = "\u{feff}# Tere\r\nmotd = \"\"\"\r\nõ\r\nä\"\"\"\r\n";
    for bytes in [file.into(), file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()]
    {
        assert_eq!(load(bytes, &[], &[]).unwrap().settings.motd.as_deref(), Some("õ\nä"));
    }
}

#[test]
fn a_bad_setting_is_told_with_its_place_and_the_right_form() {
    let errors = [
        load("\n\nmax_connections = 5", &[], &[]),
        load("[server]\nlisten = 1", &[], &[]),
        load("idle-timeout = 30", &[], &[]),
        load("listen = 70000", &[], &[]),
        load("lang = en", &[], &[]),
        load("lang\u{a0}= \"en\"", &[], &[]),
        load("lang = “en”", &[], &[]),
        load("motd = [\"hi\"]", &[], &[]),
        load("admin-token = \"hunter2\\u001b\"", &[], &[]),
        load("admin-token = hunter2", &[], &[]),
        load(b"motd = \"\xf5\"", &[], &[]),
        load("", &[("TREASURED_IN_MEMORY", "maybe")], &[]),
        load("", &[], &["--max-connections", "-1"]),
    ];
    let errors = errors.map(|loaded| loaded.err().unwrap()).join("\n");
    assert!(!errors.contains("hunter2"));
    insta::assert_snapshot!(errors);
    assert!(load("", &[], &["--admin-token", "x"]).is_err());
    assert!(
        load("", &[("TREASURED_LANGG", "et")], &[]).unwrap().warnings[0]
            .contains("TREASURED_LANG?")
    );
}

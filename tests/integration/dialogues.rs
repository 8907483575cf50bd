//! Whole dialogues in each language.

use treasured::Lang;

use crate::support::{HUNT_EXAMPLE, TOKEN, TestServer};

fn transcript(lang: Lang, lines: &[&str]) -> String {
    let server = TestServer::with(|settings| settings.lang = lang);
    let mut player = server.client();
    assert_eq!(player.heard.is_ascii(), lang == Lang::English);
    let mut transcript = player.heard.replace('\r', "");
    for line in lines {
        transcript += line;
        transcript += &player.say(line);
    }
    let is_random = |word: &str| {
        let is_code =
            word.len() == 10 && word.bytes().all(|b| b.is_ascii_uppercase() || b.is_ascii_digit());
        is_code || (word.len() > 10 && word.parse::<u64>().is_ok())
    };
    let steady = |line: &str| match line.rsplit_once(' ') {
        _ if ["Today's board", "laud on", "tahtas"].iter().any(|it| line.contains(it))
            && line.contains('`') =>
        {
            "[today's board]\n".into()
        }
        Some((start, last)) if is_random(last) => format!("{start} [random]\n"),
        _ => format!("{line}\n"),
    };
    transcript.lines().map(steady).collect()
}

#[test]
fn in_english() {
    let admin = format!("admin {TOKEN}");
    #[rustfmt::skip]
    let lines = [
        "help", "1", "1x2, 2", "0 0", "0 0", "mark 0 1", "0 1", "x", "Ada", "n", "hotcold 3 3 at 0,0",
        "2 2", "scroes", "clear dig 1 2 2", &admin, "clear dig 1 2 2", "y", "restore dig 1 2 2",
        HUNT_EXAMPLE, "aw", "who", "championship seed 7",
    ];
    insta::assert_snapshot!(transcript(Lang::English, &lines));
}

#[test]
fn in_estonian() {
    let admin = format!("admin {TOKEN}");
    #[rustfmt::skip]
    let lines = [
        "abi", "aardejaht", "1x2, 2", "0 0", "0 0", "märgi 0 1", "0 1", "x", "Õie", "ei",
        "SOE-KÜLM 3 3 at 0,0", "2 2", "edetabel aardejaht 10 10 5", "puhasta", &admin,
        "puhasta aardejaht 10x10, 5", "jah", "puhasta soe-kulm", "j", HUNT_EXAMPLE, "vasakule üles",
        "kes", "MM seed 7",
    ];
    insta::assert_snapshot!(transcript(Lang::Estonian, &lines));
}

#[test]
fn in_turkish() {
    let admin = format!("admin {TOKEN}");
    #[rustfmt::skip]
    let lines = [
        "YARDIM", "kazı", "1x2, 2", "0 0", "0 0", "İŞARETLE 0 1", "0 1", "x", "Işık", "hayır",
        "sıcak soğuk 3 3 at 0,0", "2 2", "skorlar hepsi", "temizle", &admin, "temizle kazi 1 2 2",
        "evet", "geri al kazı 1 2 2", "hazine avı at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8",
        "sol yukarı", "kim", "şampiyona seed 7",
    ];
    insta::assert_snapshot!(transcript(Lang::Turkish, &lines));
}

#[test]
fn every_help_page_fits_a_terminal_in_every_language() {
    let server = TestServer::start();
    let mut player = server.client();
    let topics = "commands dig hotcold championship hunt scores rankings race challenge watch coach player settings keys admin";
    let (mut pages, mut misfits) = (std::collections::HashSet::new(), Vec::new());
    for lang in ["en", "et", "tr"] {
        player.say(&format!("lang {lang}"));
        for topic in topics.split(' ') {
            let page = player.say(&format!("help {topic}"));
            assert!(page.lines().count() <= 24, "{page}");
            misfits
                .extend(page.lines().filter(|line| line.chars().count() >= 80).map(String::from));
            assert!(pages.insert(page), "{topic} in {lang} has no page of its own");
        }
    }
    assert_eq!(misfits, [""; 0]);
}

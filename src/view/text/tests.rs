use super::*;
use crate::command::Topic;
use crate::game::{Kind, Variant};
use crate::testing::with_made_up_language;

#[test]
fn a_new_language_brings_its_own_texts_plurals_and_help_rows() {
    let lang = with_made_up_language().last().unwrap();
    let tips = Writer::collect(lang, |writer| writer.menu_tips());
    assert!(tips.starts_with("Arr!\nMowa: lang en (English), lang et (eesti), lang tr"), "{tips}");

    let digs = [1, 3, 5].map(|count| races::moves(Kind::default_field(Variant::Dig), count, lang));
    assert_eq!(digs, ["1 kop", "3 kopy", "5 kopów"]);

    let help = Writer::collect(lang, |writer| writer.help(Topic::Coach));
    assert_eq!(help, "Papuga wie.\n\n  hint         skrzeczy\n  nowy wiersz  też");
}

use strum::VariantNames;

use crate::coach::Why;
use crate::command::Misread;
use crate::session::{Mistake, Remark};

const PROTOCOL: &str = include_str!("../../../docs/protocol.md");

#[test]
fn the_protocol_page_has_every_remark_error_code_and_reason_for_a_hint() {
    let names = [Remark::VARIANTS, Mistake::VARIANTS, Misread::VARIANTS, Why::VARIANTS].concat();
    // `misread` is never sent: it wraps the codes of `Misread`.
    let sent = names.into_iter().filter(|&name| name != "misread");
    let missing: Vec<&str> = sent.filter(|name| !PROTOCOL.contains(&format!("`{name}`"))).collect();
    assert!(missing.is_empty(), "docs/protocol.md lacks {missing:?}");
}

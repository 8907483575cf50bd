//! Why a class list is refused.

use super::{Writer, say};
use crate::locale::text;
use crate::players::class_list::{Cause, Fault, Refused};
use crate::players::is_unprintable;
use crate::session::Mistake;

const MAX_FAULTS_TOLD: usize = 20;

impl Writer<'_> {
    pub fn refused_list(&mut self, refused: &Refused) {
        match refused {
            Refused::Empty => say!(self, "class-list-empty"),
            Refused::TooLarge => say!(self, "class-list-too-large"),
            Refused::Workbook => say!(self, "class-list-workbook"),
            Refused::Encoding { line } => say!(self, "class-list-encoding", line),
            Refused::Lines(faults) => {
                faults.iter().take(MAX_FAULTS_TOLD).for_each(|fault| self.list_fault(fault));
                if let Some(more @ 1..) = faults.len().checked_sub(MAX_FAULTS_TOLD) {
                    say!(self, "class-list-more", more);
                }
            }
        }
    }

    fn list_fault(&mut self, Fault { line, text, cause }: &Fault) {
        let lang = self.lang;
        let cause = match *cause {
            Cause::Heading => text!(lang, "class-list-heading").into(),
            Cause::Columns => text!(lang, "class-list-columns").into(),
            Cause::OpenQuote => text!(lang, "class-list-open-quote").into(),
            Cause::Twice { first } => text!(lang, "class-list-twice", first),
            Cause::Taken => text!(lang, "class-list-taken").into(),
            Cause::Name(error) => Writer::collect(lang, |it| it.mistake(&Mistake::BadName(error))),
        };
        let text = text.chars().take(40).collect::<String>().replace(is_unprintable, "?");
        say!(self, "class-list-fault", line, text, cause);
    }
}

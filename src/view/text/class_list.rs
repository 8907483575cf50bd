//! Why a class list is refused.

use super::{Writer, say};
use crate::locale::text;
use crate::players::class_list::{Cause, Line, Refused};

const MAX_FAULTS_TOLD: usize = 20;

impl Writer<'_> {
    pub fn refused_list(&mut self, refused: &Refused) {
        match refused {
            Refused::Empty => say!(self, "class-list-empty"),
            Refused::TooLarge => say!(self, "class-list-too-large"),
            Refused::Unreadable => say!(self, "class-list-unreadable"),
            Refused::Encoding { line } => say!(self, "class-list-encoding", line),
            Refused::OpenQuote { line } => say!(self, "class-list-open-quote", line),
            Refused::OtherClasses(classes) => say!(self, "class-list-other-classes", classes),
            Refused::Lines(faults) => {
                for (line, cause) in faults.iter().take(MAX_FAULTS_TOLD) {
                    self.list_fault(line, *cause);
                }
                if let Some(more @ 1..) = faults.len().checked_sub(MAX_FAULTS_TOLD) {
                    say!(self, "class-list-more", more);
                }
            }
        }
    }

    fn list_fault(&mut self, Line { number, text }: &Line, cause: Cause) {
        let lang = self.lang;
        let cause = match cause {
            Cause::NoName => text!(lang, "class-list-no-name").into(),
            Cause::NoClass => text!(lang, "class-list-no-class").into(),
            Cause::LineBreak => text!(lang, "class-list-line-break").into(),
            Cause::TooLong => text!(lang, "class-list-too-long").into(),
            Cause::Name(error) => Writer::collect(lang, |it| it.bad_name(error)),
        };
        say!(self, "class-list-fault", line = number, text, cause);
    }
}

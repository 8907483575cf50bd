//! The help pages. Each is one message, and fits a screen of 80 by 24.

use super::Writer;
use crate::command::Topic;
use crate::locale::{Lang, Message, Value};

impl Writer<'_> {
    pub fn help(&mut self, topic: Topic) {
        let id = format!("help-{}", <&str>::from(topic));
        let values = &[("codes", Value::Text(Lang::CODES))];
        let page = self.lang.format(Message { id: &id, values });
        let mut rows = Vec::new();
        for line in page.lines() {
            match line.split_once("  ") {
                Some((form, does)) => rows.push([format!("  {form}"), does.trim_start().into()]),
                None => {
                    self.columns(&std::mem::take(&mut rows), [false; 2]);
                    self.paragraph(format_args!("{line}"));
                }
            }
        }
        self.columns(&rows, [false; 2]);
    }
}

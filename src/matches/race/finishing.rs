//! The end of a series, and the beginning of the next.

use std::sync::Arc;

use super::{Event, Output, Overall, Phase, Race, Series};
use crate::matches::{FinalRow, FinalTable, Happened, Refused};

impl Race {
    /// How many races the present series has had, with any that runs.
    pub(super) fn series_races(&self) -> u32 {
        self.races_started - self.earlier_races
    }

    /// Ends any race that runs, and then the series.
    pub(super) fn finish(&mut self, out: &mut Output) -> Result<(), Refused> {
        if self.is_finished || self.series_races() == 0 {
            return Err(Refused::NoSeries);
        }
        self.end(out);
        self.phase = Phase::Over;
        self.is_finished = true;
        // A lobby may have been opened for another game, which was never played.
        self.kind = self.results.as_ref().map_or(self.kind, |results| results.deal.kind());
        let table = self.final_table();
        out.push(Happened::Final(Box::new(table.clone())));
        out.push(Happened::News(Event::Finished(Arc::new(table))));
        Ok(())
    }

    pub(super) fn open_lobby(&mut self, out: &mut Output) {
        self.drop_finished_series();
        self.phase = Phase::Lobby;
        out.push(Happened::News(Event::Reopened));
    }

    pub(super) fn drop_finished_series(&mut self) {
        if std::mem::take(&mut self.is_finished) {
            self.series = Series::default();
            self.earlier_races = self.races_started;
            self.results = None;
            self.shown.take();
        }
    }

    fn final_table(&self) -> FinalTable {
        let row = |(place, Overall { id, name, bot, points, .. })| FinalRow {
            place,
            id,
            name,
            bot,
            points,
            buchholz: None,
            removed_by: None,
        };
        let rows: Vec<FinalRow> = (1..).zip(self.series.table(&self.hidden)).map(row).collect();
        FinalTable {
            code: self.code,
            format: None,
            kind: self.kind,
            rounds: self.series_races(),
            is_hosted: self.is_hosted,
            has_champion: rows.first().is_some_and(|leader| leader.points > 0),
            rows,
        }
    }
}

//! The page about one program's games: its figures, its faults and its worst moves.

use std::fmt;

use humantime::format_duration;

use super::local::{self, PlayedGame};
use super::program::{Cause, Fault, Launch};
use super::results::{Figures, Measure, Results};
use super::trial::{Comparison, Example, LEVELS, Mistakes, Trial};
use crate::game::{Game, Unit};
use crate::locale::Lang;
use crate::mean::Mean;
use crate::view::text::{Writer, mistake_name, title};

/// Each kind of fault is shown by its first case, for this many kinds.
const MAX_FAULTS_SHOWN: usize = 5;
const MAX_MISTAKE_KINDS_SHOWN: usize = 3;

/// The page names no other program, so it can be handed to this one's author.
pub struct Feedback<'a> {
    pub trial: &'a Trial,
    pub launch: &'a Launch,
    pub results: &'a Results,
    pub mistakes: &'a Mistakes,
    pub comparison: &'a Comparison,
}

impl fmt::Display for Feedback<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut page = String::new();
        let out = &mut Writer::wrapping(&mut page, Lang::English);
        // The figures are last, since on a terminal the start of the page scrolls away.
        if self.results.faults().count() < self.results.games.len() {
            self.worst_moves(out);
        }
        self.faults(out);
        self.figures(out);
        formatter.write_str(&page)
    }
}

impl Feedback<'_> {
    fn figures(&self, out: &mut Writer<'_>) {
        let &Trial { kind, opponent, games, seed, .. } = self.trial;
        let against = opponent.map(|level| format!(", against the {} bot", <&str>::from(level)));
        let game = title(kind, Lang::English) + &against.unwrap_or_default();
        heading(&format!("{} of {game}, from seed {seed}", counted(games)), out);

        let own = self.results.figures();
        let cost = if own.cost.is_some() { "cost" } else { "" };
        let mut rows =
            vec![["", "score", cost, "won"].map(String::from), self.row("your bot", own)];
        let built_in = LEVELS.into_iter().zip(&self.comparison.figures);
        rows.extend(built_in.map(|(level, &figures)| self.row(level.into(), figures)));
        out.columns(&rows, [false, true, true, true]);
        out.line(format_args!("faults: {}\n", self.results.faults().count()));
        out.paragraph(format_args!("{} {}", self.explain_figures(), self.explain_comparison()));
    }

    fn row(&self, name: &str, Figures { score, cost, won }: Figures) -> [String; 4] {
        // A bot that has won all of its duels or none has a margin of 0, which would claim too much.
        let margin =
            won.margin.filter(|&margin| margin > 0.0 && self.results.measure == Measure::Wins);
        let margin = margin.map(|margin| format!(" +/-{margin:.0}")).unwrap_or_default();
        let won = format!("{:.0}%{margin}", won.value);
        [name.into(), with_margin(score), cost.map(with_margin).unwrap_or_default(), won]
    }

    fn explain_figures(&self) -> String {
        let (moves, cells) = (self.moves(), self.trial.kind.cells());
        let score = format!("Score is the {moves} in a game, and {cells} for one that is not won.");
        let figures = match self.results.measure {
            Measure::Cost => format!(
                "{score} Cost is the {moves} that a bot's choices add, with luck left out. \
                 Lower is better."
            ),
            Measure::Score if self.trial.wants_review => {
                format!(
                    "{score} Lower is better. Boards of this size are too large to be reviewed."
                )
            }
            Measure::Score => format!("{score} Lower is better."),
            Measure::Wins => "Score is a bot's own treasures in a duel.".into(),
        };
        format!("{figures} A mean is within its +/- margin 19 times in 20.")
    }

    fn explain_comparison(&self) -> String {
        let &Comparison { games, is_on_same_boards, .. } = self.comparison;
        let boards = match is_on_same_boards {
            true if games == self.trial.games => {
                return "The built-in bots played the same boards.".into();
            }
            true => format!("played the first {games} boards"),
            false => format!("were measured on {games} other boards"),
        };
        format!("The built-in bots {boards}, and --compare lets them play all of these.")
    }

    fn faults(&self, out: &mut Writer<'_>) {
        let mut kinds = Vec::<(&PlayedGame, &Fault, usize)>::new();
        for (game, fault) in self.results.faults() {
            match kinds.iter_mut().find(|(_, first, _)| first.is_like(fault)) {
                Some((.., games)) => *games += 1,
                None => kinds.push((game, fault, 1)),
            }
        }
        let unshown = kinds.split_off(kinds.len().min(MAX_FAULTS_SHOWN));
        for (game, fault, games) in kinds {
            if let Cause::NotRun(_) | Cause::CannotStart(_) = fault.cause {
                heading(&format!("Given up without a run: {}", counted(games)), out);
                fault.explain("", out);
                out.out.push('\n');
                continue;
            }
            let (number, next) = (game.number, game.record.moves.len() + 1);
            let alike =
                if games > 1 { format!(", and {} more like it", games - 1) } else { String::new() };
            heading(&format!("Given up: game {number} at move {next}{alike}"), out);
            let position = Game::replay(game.record.deal.clone(), &game.record.moves);
            fault.explain(&position.map(|it| local::board(it.seen())).unwrap_or_default(), out);
            self.how_to_repeat(game, out);
        }
        if let games @ 1.. = unshown.iter().map(|&(.., games)| games).sum() {
            out.line(format_args!("Given up for other faults: {}.\n", counted(games)));
        }
    }

    fn worst_moves(&self, out: &mut Writer<'_>) {
        let Mistakes { worst, kinds } = self.mistakes;
        for (place, (game, example)) in (1..).zip(worst) {
            heading(&format!("Worst move {place} of {}: game {game}", worst.len()), out);
            match example {
                Example::Solo(lesson) => {
                    out.verdict(lesson);
                    out.lesson_board(lesson);
                }
                Example::Duel(lesson) => out.duel_lesson(lesson, None),
            }
            self.how_to_repeat(&self.results.games[game - 1], out);
        }
        if !kinds.is_empty() {
            heading(&format!("The costliest kinds of mistake, in {} a game", self.moves()), out);
            for &(kind, cost) in kinds.iter().take(MAX_MISTAKE_KINDS_SHOWN) {
                out.line(format_args!("{cost:5.1}  {}", mistake_name(kind, out.lang)));
            }
            out.out.push('\n');
        }
    }

    fn how_to_repeat(&self, game: &PlayedGame, out: &mut Writer<'_>) {
        let (name, seed) = (self.trial.game(), game.record.deal.seed().unwrap_or_default());
        let (launch, time) =
            (self.launch, format_duration(self.launch.move_time).to_string().replace(' ', ""));
        out.line(format_args!(
            "To play just this game again:\n  treasured bot test {name} --games 1 --seed {seed} \
             --move-time {time} --show -- {launch}\n"
        ));
    }

    fn moves(&self) -> &'static str {
        match self.trial.kind.unit() {
            Unit::Digs => "digs",
            Unit::Steps => "steps",
        }
    }
}

fn heading(text: &str, out: &mut Writer<'_>) {
    out.line(format_args!("== {text} =="));
}

fn with_margin(Mean { value, margin }: Mean) -> String {
    let margin = margin.map(|margin| format!(" +/-{margin:.1}"));
    format!("{value:.1}{}", margin.unwrap_or_default())
}

fn counted(games: usize) -> String {
    if games == 1 { "1 game".into() } else { format!("{games} games") }
}

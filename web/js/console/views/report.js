// Who has played, how their costs have gone, and which mistakes they make.

import { h } from "../../dom.js";
import { decimal, title } from "../../format.js";
import { alphabetical } from "../../names.js";
import { t } from "../../texts.js";
import { costChart } from "../../views/chart.js";
import { field } from "../../views/modal.js";
import { button, icon, unlisted, withValue } from "../../views/widgets.js";
import { classNames, show } from "../lists.js";
import { consoleState } from "../state.js";
import { downloadWorkbook } from "../workbook.js";
import { mistakesPanel } from "./mistakes.js";
import { manageButton } from "./player-dialog.js";
import { choice, pupilName, tableOptions } from "./widgets.js";

/** @import {ReportRow} from "../../protocol.js" */

const FIGURES = ["host-days", "host-games", "host-wins", "best", "host-mean", "host-first", "host-last", "host-change"];

export function report() {
  const { reportOf, tables } = consoleState;
  const isBackwards = !!reportOf.until && reportOf.since > reportOf.until;
  const report = isBackwards ? null : consoleState.report;
  const filter = (/** @type {keyof typeof reportOf} */ name) => ({
    // Setting a date's live value would break off the typing of its year.
    [name === "since" || name === "until" ? "value" : ".value"]: reportOf[name],
    "onchange": withValue((value) => show({ reportOf: { ...consoleState.reportOf, [name]: value } })),
  });
  const classes = [["", t("host-everybody")], ...classNames().map((name) => [name, name])];
  return h("div.stack", {},
    h("div.filters", {},
      choice(t("host-class"), classes, filter("class")),
      choice(t("variant"), [["", t("host-all-games")], ...tableOptions(tables)], filter("table")),
      field(t("host-since"), { type: "date", max: "9999-12-31", ...filter("since") }),
      field(t("host-until"), { type: "date", max: "9999-12-31", ...filter("until") }),
      button([icon("down"), t("host-download")], () => downloadWorkbook(reportOf), {
        class: "primary",
        disabled: isBackwards,
      }),
    ),
    isBackwards && h("p.card.problem", { role: "alert" }, t("host-days-backwards")),
    report?.total === 0 && h("p.card.nothing", {}, t("host-nothing-yet")),
    !!report?.total && h("section.card.report", {},
      h("p.muted", {}, t("host-report-about")),
      h("table", {},
        h("thead", {}, h("tr", {},
          h("th", {}, t("players")),
          FIGURES.map((label) => h("th.figure", {}, t(label))),
          h("th", { colspan: 3 }, t("host-trend")),
        )),
        h("tbody", {}, alphabetical(report.players, ({ full_name }) => full_name).map(row)),
      ),
      unlisted(report.total, report.players),
    ),
    report && mistakesPanel(report.mistakes),
  );
}

/** @param {ReportRow} row */
function row({ player_id: id, name, full_name, class: className, table, trend, costs, ...counts }) {
  const { days, games, wins, best, mean, first, last, change } = counts;
  const means = [mean, first, last].map((figure) => (figure === null ? "–" : decimal(figure)));
  const signed = change === null ? "–" : `${change > 0 ? "+" : ""}${decimal(change)}`.replace("-", "−");
  return h("tr", { key: id },
    h("th", { scope: "row" },
      pupilName({ name, full_name }),
      h("small.muted", {}, [className, table && title(table)].filter(Boolean).join(" · ")),
    ),
    [days, games, wins, best ?? "–", ...means, signed].map((figure, at) =>
      h("td.figure", { "data-label": t(FIGURES[at]) }, figure)),
    // A change alone may be noise, so only the trend is ever called better or worse.
    h("td.trend", { class: trend }, costs.length > 1 ? t(`${trend}-trend`) : "–"),
    h("td.course", {}, costs.length > 1 && costChart(costs, null, trend)),
    h("td", {}, id > 0 && manageButton({ id, name })),
  );
}

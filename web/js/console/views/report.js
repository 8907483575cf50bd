// Who has played, and who has improved.

import { h } from "../../dom.js";
import { decimal, title } from "../../format.js";
import { state } from "../../state.js";
import { t } from "../../texts.js";
import { chart } from "../../views/chart.js";
import { field } from "../../views/modal.js";
import { button, icon, withValue } from "../../views/widgets.js";
import { attempt } from "../actions.js";
import { getFile } from "../api.js";
import { alphabetical, classNames, show } from "../lists.js";
import { consoleState } from "../state.js";
import { manageButton } from "./player-dialog.js";
import { choice, pupilName, tableOptions, unlisted } from "./widgets.js";

/** @import {ReportRow} from "../../protocol.js" */

const FIGURES = ["host-days", "host-games", "host-wins", "best", "host-mean", "host-change"];
/** A browser may still be asking where to save the file. */
const DOWNLOAD_MS = 60_000;

export function report() {
  const { report, reportOf, tables } = consoleState;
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
      button([icon("down"), t("host-download")], download, { class: "primary" }),
    ),
    report?.total === 0 && h("p.card.nothing", {}, t("host-nothing-yet")),
    !!report?.total && h("section.card.report", {},
      h("p.muted", {}, t("host-report-about")),
      h("table", {},
        h("thead", {}, h("tr", {},
          h("th", {}, t("players")),
          FIGURES.map((label) => h("th.figure", {}, t(label))),
          h("th", { colspan: 2 }, t("progress")),
        )),
        h("tbody", {}, alphabetical(report.players, ({ full_name }) => full_name).map(row)),
      ),
      unlisted(report.total, report.players),
    ),
  );
}

/** @param {ReportRow} row */
function row({ player_id: id, name, full_name, class: className, table, mean, change, scores, ...counts }) {
  const { days, games, wins, best } = counts;
  const signed = change !== null && `${change > 0 ? "+" : ""}${decimal(change)}`.replace("-", "−");
  const figures = [days, games, wins, best ?? "–", mean === null ? "–" : decimal(mean)];
  return h("tr", { key: id },
    h("th", { scope: "row" },
      pupilName({ name, full_name }),
      h("small.muted", {}, [className, table && title(table)].filter(Boolean).join(" · ")),
    ),
    figures.map((figure) => h("td.figure", {}, figure)),
    h("td.figure", { class: (change ?? 0) < 0 && "improved" }, signed || "–"),
    h("td.trend", {}, scores.length > 1 && chart(scores, mean)),
    h("td", {}, id > 0 && manageButton({ id, name })),
  );
}

function download() {
  return attempt("workbook", async () => {
    const href = URL.createObjectURL(await getFile("report.xlsx", { ...consoleState.reportOf, lang: state.lang }));
    const name = ["treasured", ...Object.values(consoleState.reportOf)].filter(Boolean).join(" ");
    Object.assign(document.createElement("a"), { href, download: `${name}.xlsx` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  });
}

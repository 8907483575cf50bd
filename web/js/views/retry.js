// A second try at a reviewed move, and how it compares with the first.

import { askCoach } from "../actions.js";
import { h } from "../dom.js";
import { describeComparison, describeReason, describeRetry } from "../review-text.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { retryButton } from "./lesson.js";
import { button } from "./widgets.js";

export function secondTry() {
  const { retrying, compared } = state;
  const words = compared
    ? `${describeComparison(compared)} ${describeReason(compared.now)}`
    : retrying && describeRetry(retrying);
  return words && h("section.card.second-try", {},
    h("h2", { tabindex: -1 }, t("second-try")),
    h("p", {}, words),
    compared && retryButton(compared.move, false),
    button(t("back-to-review"), () => askCoach("review")),
  );
}

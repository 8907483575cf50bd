// A second try at a reviewed move, and how it compares with the first.

import { consult } from "../actions.js";
import { h } from "../dom.js";
import { comparisonInWords, reasonInWords, retryInWords } from "../reasons.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { retryButton } from "./lesson.js";
import { button } from "./parts.js";

export function secondTry() {
  const { retrying, compared } = state;
  const words = compared
    ? `${comparisonInWords(compared)} ${reasonInWords(compared.now)}`
    : retrying && retryInWords(retrying);
  return words && h("section.card.second-try", {},
    h("h2", { tabindex: -1 }, t("second-try")),
    h("p", {}, words),
    compared && retryButton(compared.move, false),
    button(t("back-to-review"), () => consult("review")),
  );
}

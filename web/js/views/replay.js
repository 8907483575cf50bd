// The controls of a replay.

import { seek, setAutoplay } from "../actions.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { iconButton, withValue } from "./widgets.js";

/** @param {{move: number, moves: number}} replay */
export function replayControls({ move, moves }) {
  const { isAutoplaying } = state;
  const jump = (/** @type {"first" | "back" | "next" | "last"} */ to) => iconButton(to, t(to), () => seek(to));
  const toggle = async () => {
    if (!isAutoplaying && move === moves) await seek("first");
    setAutoplay(!isAutoplaying);
  };
  const oninput = withValue(seek);
  return h("div.replay", {},
    h("div.row", {},
      jump("first"),
      jump("back"),
      iconButton(isAutoplaying ? "pause" : "play", t(isAutoplaying ? "pause" : "autoplay"), toggle, {
        class: "primary",
      }),
      jump("next"),
      jump("last"),
    ),
    h("div.row.wide", {},
      h("input", { type: "range", max: moves, ".value": move, "aria-label": t("move"), oninput }),
      h("span.position", {}, `${move} / ${moves}`),
    ),
  );
}

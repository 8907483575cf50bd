// The notice that this tab has the host's rights, or has lost them.

import { h } from "../dom.js";
import { openHostConsole } from "../host-rights.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { notice } from "./widgets.js";

export function hostNotice() {
  const { isHost, whyNoLongerHost, tab, viewState } = state;
  if (whyNoLongerHost) {
    return notice(`${t("no-longer-host")} ${whyNoLongerHost}`, null, { whyNoLongerHost: "" });
  }
  // A board is sized to fill the screen, and leaves no room for the notice.
  const hasBoard = tab === "play" && viewState?.game;
  return isHost && !hasBoard && h("p.host-line.muted", {},
    t("you-are-host"), " ", h("a.link", { href: "host", onclick: openHostConsole }, t("open-host-console")),
  );
}

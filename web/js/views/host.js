// What tells a host that they are one, or no longer.

import { h } from "../dom.js";
import { openHostConsole } from "../host.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { notice } from "./parts.js";

export function hostNotice() {
  const { isHost, whyNoLongerHost, tab, scene } = state;
  if (whyNoLongerHost) {
    return notice(`${t("no-longer-host")} ${whyNoLongerHost}`, null, { whyNoLongerHost: "" });
  }
  // A board is sized to fill the screen.
  const hasBoard = tab === "play" && scene?.game;
  return isHost && !hasBoard && h("p.host-line.muted", {},
    t("you-are-host"), " ", h("a.link", { href: "host", onclick: openHostConsole }, t("open-host-console")),
  );
}

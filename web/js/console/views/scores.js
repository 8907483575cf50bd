// The tables that the wall shows, with a way to each result in them.

import { h } from "../../dom.js";
import { t } from "../../texts.js";
import { mean, medal, unlisted, withValue } from "../../views/widgets.js";
import { show } from "../lists.js";
import { consoleState } from "../state.js";
import { manageButton } from "./player-dialog.js";
import { choice, liveList, panel, tableOptions } from "./widgets.js";

/** @import {Entry, RankedPlayer} from "../../protocol.js" */

export function scores() {
  const { table, tables, skill, topTen, today, average } = consoleState;
  return h("div.stack", {},
    h("div.filters", {}, choice(t("variant"), tableOptions([table, ...tables]), {
      ".value": table,
      "onchange": withValue((table) => show({ table, skill: null, topTen: null, today: null, average: null })),
    })),
    h("div.tables", {},
      skill && ranking("skill", skill),
      ranking("top-ten", topTen),
      ranking("today", today),
      ranking("average", average),
    ),
  );
}

/**
 * @param {string} name is also the key of its heading
 * @param {{entries: (Entry | RankedPlayer)[], total?: number} | null} list
 */
function ranking(name, list) {
  const { entries = [], total = 0 } = list ?? {};
  return panel(t(name),
    list?.entries.length === 0 && h("p.muted", {}, t("host-nothing-yet")),
    liveList("ol.ranking", name, entries, (entry) => entry.game_id ?? entry.player_id, (entry, id) => [
      medal(entry.rank),
      h("bdi.name", {}, entry.name),
      "margin" in entry && entry.game_id === null ? mean(entry.score, entry.margin) : h("b.score", {}, entry.score),
      manageButton({ id: entry.player_id, name: entry.name, gameId: entry.game_id }, id),
    ]),
    unlisted(total, entries),
  );
}

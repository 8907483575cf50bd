// Finding a race or a tournament: opening one, joining by a code, and the list of rooms.

import { join, watch } from "../actions.js";
import { runOnce } from "../commands.js";
import { ownRoom } from "../confirmation.js";
import { h } from "../dom.js";
import { title } from "../format.js";
import { FORMATS } from "../games.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { openDialog } from "./modal.js";
import { championsButton } from "./tournament.js";
import { button, form, iconButton, lockBadge, pager } from "./widgets.js";

/** @import {Race, Tournament} from "../protocol.js" */

const GAMES = /** @type {const} */ (["dig", "hotcold", "championship", "hunt"]);

export function races() {
  const rooms = [...state.tournaments, ...(state.races?.races ?? [])];
  /** @param {typeof GAMES[number]} game */
  const open = (game) => (game === "hunt" ? runOnce("race hunt") : openDialog(game));
  return h("div.stack.roomy.narrow", { key: "races" },
    h("header", {}, h("h1", {}, t("races")), h("p.muted", {}, t("race-about"))),
    h("div.cards", {},
      codeCard(t("race-code"), 4),
      h("section.card", {},
        h("h2", {}, t("open-race")),
        h("div.pairs", {}, GAMES.map((game) => button(t(game), () => open(game)))),
      ),
    ),
    h("section.card", {},
      h("h2", {}, t("open-rooms")),
      rooms.length > 0 ? roomList(rooms) : h("p.muted", {}, t("no-rooms")),
    ),
    pager(state.races),
    h("section.card", {},
      h("h2", {}, t("open-tournament")),
      h("p.muted", {}, t("tournament-about")),
      h("div.row.actions", {},
        FORMATS.map((format) => button(h("span.capital", {}, t(format)), () => openDialog(format))),
        championsButton(),
      ),
    ),
  );
}

/**
 * The form for joining by a code, which may be a room's or a challenge's.
 * @param {string} label @param {number} length of the code that is expected
 */
export function codeCard(label, length) {
  return h("section.card", {},
    h("h2", {}, t("have-code")),
    form(({ code }) => join(code), { class: "row" },
      h("input.code", {
        name: "code",
        "aria-label": label,
        placeholder: "·".repeat(length),
        required: true,
        maxlength: 6,
        autocapitalize: "characters",
        spellcheck: "false",
      }),
      h("button.button.primary", {}, t("join")),
    ),
  );
}

/** @param {(Race | Tournament)[]} rooms */
export function roomList(rooms) {
  return h("ul.listing.rooms", {}, rooms.map((room) => {
    const { code, table, opener, phase } = room;
    const [name, about] = "format" in room
      ? [t("tournament"), `${t(room.format)} · ${t("player-count", { count: room.players })}`]
      : [title(table), t("racers", { count: room.racers })];
    return h("li", { key: code },
      h("span.code", {}, code),
      h("div.wide", {},
        h("p", {}, h("b", {}, name), " ", lockBadge(room)),
        h("p.muted", {}, opener && [h("bdi", {}, opener), " · "], `${about} · ${t(phase)}`),
      ),
      h("div.row", {}, roomButtons(room)),
    );
  }));
}

/** @param {Race | Tournament} room */
function roomButtons(room) {
  const { code, phase, locked } = room;
  const named = (/** @type {string} */ label) => ({ "aria-label": `${label} ${code}` });
  const isOwn = (ownRoom(state.viewState) ?? state.viewState?.tournament)?.code === code;
  if (isOwn) return button(t("enter"), () => update({ tab: "play" }), named(t("enter")));
  const isShut = locked ? !state.isHost : "open" in room && !room.open;
  if (isShut) return button(t("watch"), () => watch(code), named(t("watch")));
  return [
    phase === "running" && iconButton("watch", `${t("watch")} ${code}`, () => watch(code)),
    button(t("join"), () => join(code), { class: "primary", ...named(t("join")) }),
  ];
}

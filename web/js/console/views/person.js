// All that the host can do about one player. A row only opens this dialog, which names them and holds their id.

import { h } from "../../dom.js";
import { state } from "../../state.js";
import { actions, field, modal } from "../../views/modal.js";
import { button, iconButton } from "../../views/parts.js";
import { endingOf } from "../../wording.js";
import { t, title } from "../../words.js";
import { attempt, run } from "../actions.js";
import { gather } from "../lists.js";
import { desk, dismiss, openDialog } from "../state.js";
import { askToGiveBack } from "./amendments.js";
import { askToErase, askToMove } from "./enrolment.js";
import { moves, unlisted } from "./parts.js";
import { openForm } from "./question.js";

/** @import {Content} from "../../dom.js" */
/** @import {PastGame} from "../../protocol.js" */
/**
 * What a row knows. An `id` of 0 is nobody's, `gameId` is the row's result, `room` a room's code, and
 * `challenge` the code of one at which they have ended a try.
 * @typedef {{address?: string, gameId?: number | null, room?: string, challenge?: string}} Circumstances
 * @typedef {{id: number, name: string, isBot?: boolean} & Circumstances} Person
 */

/** @param {Person} person @param {string} [id] of the button */
export function personButton(person, id) {
  const label = t("host-manage", { name: person.name });
  return iconButton("options", label, () => openPerson(person), { id, class: "small quiet manage" });
}

/** @param {Person} person */
function openPerson(person) {
  const { id, name, gameId, room, challenge, isBot } = person;
  const here = desk.live?.players.find(({ player }) => player.id === id)?.player;
  const isPlayer = id > 0 && !isBot;
  // They may be on another page of players.
  const mayBeHere = isPlayer && (!!here || desk.live?.pages !== 1);
  const pupil = desk.pupils?.find((it) => it.id === id);
  const address = here?.address ?? person.address;
  const fullName = pupil?.full_name ?? name;
  const harsh = (/** @type {string} */ label, /** @type {string} */ line) =>
    button(label, () => run(line), { class: "harsh" });
  openNotice(name, () => [
    id > 0 && h("p.muted", {}, [fullName !== name && fullName, `#${id}`, address].filter(Boolean).join(" · ")),
    h("div.stack.verdicts", {},
      isPlayer && button(t("host-rename"), () => rename(person)),
      isPlayer && button(t("history"), () => openHistory(person)),
      !!challenge && button(t("host-give-back"), () => askToGiveBack(challenge, person)),
      pupil && button(t("host-move-pupil"), () => askToMove([pupil], name)),
      !!room && harsh(t("host-put-out", { code: room }), `room ${room} kick #${id}`),
      !!gameId && harsh(t("host-remove-game", { id: gameId }), `remove game ${gameId}`),
      isPlayer && harsh(t("host-remove-player"), `remove player #${id}`),
      mayBeHere && harsh(t("host-kick"), `kick #${id}`),
      (mayBeHere || !!address) && harsh(t("host-ban"), `ban ${address ?? `#${id}`}`),
      pupil && button(t("host-erase-pupil"), () => askToErase([pupil], name), { class: "harsh" }),
    ),
  ]);
}

/** @param {string} heading @param {() => Content[]} contents */
function openNotice(heading, contents) {
  openDialog(() => modal(heading, { accept: dismiss, cancel: dismiss },
    ...contents(),
    actions(button(t("close"), dismiss, { autofocus: true })),
  ));
}

/** @param {Person} person */
function rename({ id, name }) {
  openForm(t("host-rename-of", { name }), t("save"), ({ name }) => run(`rename #${id} ${name}`), () => [
    field(t("host-new-name"), { name: "name", value: name, required: true, autofocus: true }, t("host-rename-about")),
  ]);
}

/** @param {Person} person */
function openHistory(person) {
  return attempt(`history ${person.id}`, async () => {
    const { games, total } = await gather(`history #${person.id}`, "history", "games");
    openNotice(t("history-of", { name: person.name }), () => [
      total === 0 && h("p.muted", {}, t("no-games")),
      h("ul.listing.scrolling", {}, games.map(pastGame)),
      unlisted(total, games),
    ]);
  });
}

/** @param {PastGame} game */
function pastGame({ id, table, score, result, at, removed }) {
  const when = new Date(at).toLocaleString(state.lang, { dateStyle: "medium", timeStyle: "short" });
  const isRemoved = removed || desk.live?.removals.some(({ game_id }) => game_id === id);
  const { dialog } = desk;
  return h("li", {},
    h("div.wide", {},
      h("b", {}, title(table)),
      h("p.muted", {}, `${moves(table, score)} · ${endingOf(table, result)} · ${when}`),
    ),
    button(t("host-remove"), () => run(`remove game ${id}`, () => desk.dialog || openDialog(dialog)), {
      "class": "small harsh",
      "disabled": isRemoved,
      "aria-label": t("host-remove-game", { id }),
    }),
  );
}

// The dialog with all that the host can do about one player. It names the player and holds their id, so a row that
// moves cannot change whom it is about.

import { h } from "../../dom.js";
import { dateAndTime, title } from "../../format.js";
import { resultLabel } from "../../game-text.js";
import { t } from "../../texts.js";
import { field } from "../../views/modal.js";
import { button, iconButton, unlisted } from "../../views/widgets.js";
import { attempt, run } from "../actions.js";
import { fetchAllPages } from "../lists.js";
import { consoleState, openDialog } from "../state.js";
import { askToGiveBack } from "./challenge-controls.js";
import { openConfirmation, openForm, openNotice } from "./dialogs.js";
import { askToErase, askToMove } from "./move-and-erase.js";
import { moves } from "./widgets.js";

/** @import {PastGame} from "../../protocol.js" */
/**
 * What a row knows about its player. An `id` of 0 stands for nobody, `gameId` is the row's result, `room` is a room's
 * code, and `challenge` is the code of a challenge at which they have ended a try.
 * @typedef {{address?: string, gameId?: number | null, room?: string, challenge?: string}} RowDetails
 * @typedef {{id: number, name: string, isBot?: boolean} & RowDetails} PlayerRow
 */

/** @param {PlayerRow} target @param {string} [id] of the button */
export function manageButton(target, id) {
  const label = t("host-manage", { name: target.name });
  return iconButton("options", label, () => openPlayerDialog(target), { id, class: "small quiet manage" });
}

/** @param {PlayerRow} target */
function openPlayerDialog(target) {
  const { id, name, gameId, room, challenge, isBot } = target;
  const here = consoleState.live?.players.find(({ player }) => player.id === id)?.player;
  const isPlayer = id > 0 && !isBot;
  // A player who is not on this page of the live list may be on another.
  const mayBeHere = isPlayer && (!!here || consoleState.live?.pages !== 1);
  const pupil = consoleState.pupils?.find((it) => it.id === id);
  const address = here?.address ?? target.address;
  const fullName = pupil?.full_name ?? name;
  const commandButton = (/** @type {string} */ label, /** @type {string} */ line) =>
    button(label, () => run(line), { class: "harsh" });
  openNotice(name, () => [
    id > 0 && h("p.muted", {}, [fullName !== name && fullName, `#${id}`, address].filter(Boolean).join(" · ")),
    h("div.stack.verdicts", {},
      isPlayer && button(t("host-rename"), () => rename(target)),
      isPlayer && button(t("history"), () => openHistory(target)),
      !!challenge && button(t("host-give-back"), () => askToGiveBack(challenge, target)),
      pupil && button(t("host-move-pupil"), () => askToMove([pupil], name)),
      !!room && commandButton(t("host-put-out", { code: room }), `room ${room} kick #${id}`),
      !!gameId && commandButton(t("host-remove-game", { id: gameId }), `remove game ${gameId}`),
      isPlayer && commandButton(t("host-remove-player"), `remove player #${id}`),
      mayBeHere && button(t("host-kick"), () => askToKick(target), { class: "harsh" }),
      (mayBeHere || !!address) && commandButton(t("host-ban"), `ban ${address ?? `#${id}`}`),
      pupil && button(t("host-erase-pupil"), () => askToErase([pupil], name), { class: "harsh" }),
    ),
  ]);
}

/** @param {PlayerRow} target */
function askToKick({ id, name }) {
  openConfirmation(t("host-kick-of", { name }), t("host-kick-about", { name }), t("yes"), () => run(`kick #${id}`));
}

/** @param {PlayerRow} target */
function rename({ id, name }) {
  openForm(t("host-rename-of", { name }), t("save"), ({ name }) => run(`rename #${id} ${name}`), () => [
    field(t("host-new-name"), { name: "name", value: name, required: true, autofocus: true }, t("host-rename-about")),
  ]);
}

/** @param {PlayerRow} target */
function openHistory(target) {
  return attempt(`history ${target.id}`, async () => {
    const { games, total } = await fetchAllPages(`history #${target.id}`, "history", "games");
    openNotice(t("history-of", { name: target.name }), () => [
      total === 0 && h("p.muted", {}, t("no-games")),
      h("ul.listing.scrolling", {}, games.map(pastGame)),
      unlisted(total, games),
    ]);
  });
}

/** @param {PastGame} game */
function pastGame({ id, table, score, result, at, removed }) {
  const when = dateAndTime(at);
  const isRemoved = removed || consoleState.live?.removals.some(({ game_id }) => game_id === id);
  const { dialog } = consoleState;
  return h("li", {},
    h("div.wide", {},
      h("b", {}, title(table)),
      h("p.muted", {}, `${moves(table, score)} · ${resultLabel(table, result)} · ${when}`),
    ),
    button(t("host-remove"), () => run(`remove game ${id}`, () => consoleState.dialog || openDialog(dialog)), {
      "class": "small harsh",
      "disabled": isRemoved,
      "aria-label": t("host-remove-game", { id }),
    }),
  );
}

// One challenge: its table, the code to hand on, and a daily board's line to share.

import { playBack } from "../actions.js";
import { copyText } from "../clipboard.js";
import { h } from "../dom.js";
import { openTab } from "../lists.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { logInButton } from "./account.js";
import { challengeDetails, challengeTitle, tryButton } from "./challenges.js";
import { UNNAMED_PUPIL } from "./scores.js";
import { button, figures, icon, iconButton, mean, medal, pager, refreshButton } from "./widgets.js";

/** @import {ChallengeInfo} from "../messages.js" */
/** @import {TryEntry} from "../protocol.js" */

/** @type {Record<string, string>} */
const STATUSES = { playing: "trying-status", lost: "lost-status", abandoned: "unfinished-status" };

export function challenge() {
  const { challengeInfo, refusal, viewState } = state;
  return h("div.stack.roomy.narrow", { key: "challenge" },
    h("header.row.titled", {},
      iconButton("back", t("challenges"), () => openTab("challenges")),
      challengeInfo && h("div.wide", {}, h("h1", {}, challengeTitle(challengeInfo)), challengeDetails(challengeInfo)),
    ),
    refusal && h("section.card.nothing", {}, h("p", {}, refusal), !viewState?.registered && logInButton()),
    challengeInfo && h("div.cards.topped", {},
      h("div.stack.roomy", {},
        ownTry(challengeInfo),
        !challengeInfo.day && challengeInfo.seconds_left > 0 && invitation(challengeInfo.code),
      ),
      h("section.card", {},
        h("header.row.apart", {}, h("h2", {}, t("standings")), refreshButton()),
        triesTable(challengeInfo),
        pager(challengeInfo),
      ),
    ),
  );
}

/** @param {ChallengeInfo} challengeInfo */
function ownTry(challengeInfo) {
  const { games, your_games, sameBoard } = challengeInfo;
  return h("section.card", {},
    h("p", {}, terms(challengeInfo)),
    !!games && your_games > 0 && h("p", {}, h("b", {}, t("games-played", { played: your_games, games }))),
    tryButton(challengeInfo, { class: "primary" }),
    sharing(challengeInfo),
    sameBoard && h("div.same-board.muted", {}, t("same-board"), h("code", {}, sameBoard)),
  );
}

/** @param {ChallengeInfo} challengeInfo */
function terms({ games, your_try, seconds_left }) {
  if (your_try === "over" && !games) return t("tried");
  if (seconds_left === 0) return t("too-late");
  return games ? t("own-boards-about", { games }) : t("challenge-about");
}

/** @param {string} code */
function invitation(code) {
  return h("section.card.invitation", {},
    h("h2", {}, t("challenge-code")),
    h("p.code", {}, code),
    copyable(`${state.invitation.web}?join=${code}`),
  );
}

/** @param {ChallengeInfo} challengeInfo */
export function sharing({ share, streak }) {
  return share && h("div.stack.sharing", {}, figures([[t("streak"), streak]]), copyable(share));
}

/** @param {string} text */
function copyable(text) {
  /** @param {{currentTarget: HTMLElement}} event */
  const onclick = ({ currentTarget }) => copyText(/** @type {Node} */ (currentTarget.previousSibling));
  return h("div.stack.copyable", {},
    h("code", {}, text),
    h("button.button", { type: "button", onclick }, icon("copy"), t("copy")),
  );
}

/** @param {ChallengeInfo} challengeInfo */
export function triesTable({ entries, secret, games }) {
  if (entries.length === 0) return h("p.muted", {}, t("no-results"));
  /**
   * While the board is secret, a try is only for its player and the host.
   * @param {boolean} you @param {number} id
   */
  const mayReplay = (you, id) => you || state.isHost || (!secret && id !== UNNAMED_PUPIL);
  /** @param {TryEntry} trier */
  const row = (trier) => {
    const { rank, name, player_id, program, game_id, status, you } = trier;
    return h("li", { class: you && "own", "aria-current": you && "true" },
      rank ? medal(rank) : h("span.rank"),
      h("bdi.name", {}, name),
      program && h("span.badge", {}, t("bot")),
      tryOutcome(trier, games),
      // On boards of one's own, a row stands for several games.
      !games && mayReplay(you, player_id) && button(icon("play"), () => playBack(`replay game ${game_id}`, secret), {
        class: "square small quiet",
        "aria-label": t("replay-of", { name }),
        disabled: status === "playing",
      }),
    );
  };
  return h("ol.ranking", {}, entries.map(row));
}

/**
 * A try's score, or its status if it has not been won. On boards of one's own, it is the games and their mean cost.
 * @param {TryEntry} trier @param {number | null} boards how many of their own each player has
 */
export function tryOutcome({ status, score, games, cost, margin }, boards) {
  if (boards) return [h("small.muted", {}, `${games}/${boards}`), cost !== null && mean(cost, margin)];
  return [status === "won" ? h("b.score", {}, score) : h("small.muted", {}, t(STATUSES[status]))];
}

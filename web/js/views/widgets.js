// The small pieces that many views share.

import { h } from "../dom.js";
import { decimal, plusMinus } from "../format.js";
import { openTab, refreshList } from "../lists.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";

/** @import {Content, Props} from "../dom.js" */
/** @import {Page} from "../protocol.js" */

/** Each icon is an SVG path on a grid of 24 by 24. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  races: "M5 21V4h14l-3 4.5 3 4.5H5",
  scores: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  players: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-7 16-7 16 0",
  duel: "M4 4l13 13M14 20l6-6M17 17l3 3M20 4L7 17M4 14l6 6M7 17l-3 3",
  options: "M4 7h16M4 17h16M9 4v6M15 14v6",
  console: "M5 7l5 5-5 5M13 18h6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  odds: "M19 5L5 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M17 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  watch: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  history: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 3",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.5 12.5L20 4M17 7l3 3",
  challenges: "M4 6h16v15H4zM8 3v5M16 3v5M9 14l2 2 4-4",
  me: "M4 4v16h16M8 8l4 5 3-2 5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  again: "M5 4v5h5M5 9a8 8 0 1 1-.5 5",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return h("svg.icon", props, h("path", { d: ICONS[name] }));
}

/** @param {Content | Content[]} label @param {() => unknown} onclick @param {Props} props */
export function button(label, onclick, props = {}) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/** @param {Icon} name @param {string} label @param {() => unknown} onclick @param {Props} props */
export function iconButton(name, label, onclick, props = {}) {
  const named = { type: "button", onclick, "aria-label": label, title: label };
  return h("button.button.square", { ...named, ...props }, icon(name));
}

/**
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} submit
 * @param {Props} props
 * @param {(Content | Content[])[]} contents
 */
export function form(submit, props, ...contents) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const fields = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    submit(Object.fromEntries(fields), element);
  };
  return h("form", { autocomplete: "off", onsubmit, ...props }, ...contents);
}

/** @param {string} label @param {string[][]} options each a value and its words @param {Props} props */
export function select(label, options, props) {
  return h("select", { "aria-label": label, ...props }, options.map(([value, words]) => h("option", { value }, words)));
}

/**
 * Makes an event handler that passes on the value of an input or a select.
 * @param {(value: string) => unknown} take
 */
export function withValue(take) {
  return (/** @type {{target: HTMLInputElement}} */ { target }) => take(target.value);
}

/** @param {string} text @param {(text: string) => unknown} search */
export function searchBox(text, search) {
  const named = { "aria-label": t("find-player"), "placeholder": t("find-player") };
  return h("input.search", { ...named, "type": "search", ".value": text, "oninput": withValue(search) });
}

/**
 * A row of buttons that switch between views.
 * @param {string[]} views each is also the key of its label
 * @param {string} shown
 * @param {(view: string) => unknown} choose
 */
export function switcher(views, shown, choose) {
  return h("div.switcher", {}, views.map((view) =>
    button(t(view), () => choose(view), { "aria-pressed": String(view === shown) }),
  ));
}

export function refreshButton() {
  return iconButton("again", t("refresh"), refreshList, { class: "small quiet" });
}

/** @param {[label: string, value: Content][]} figures */
export function figures(figures) {
  const figure = (/** @type {typeof figures[0]} */ [label, value]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h("dl.figures", {}, figures.map(figure));
}

/** @param {string} words @param {Content} action @param {Partial<typeof state>} [closed] */
export function notice(words, action, closed) {
  return h("div.notice.row.wrapping", { role: "status" },
    h("p.wide", {}, words),
    action,
    closed && iconButton("close", t("close"), () => update(closed), { class: "small quiet" }),
  );
}

/** A screen reader skips the toast, since it is told the same through the live region. */
export function toastView() {
  const { toast } = state;
  return toast && h("p.toast", { key: toast, class: toast.isError && "error", "aria-hidden": "true" }, toast.text);
}

/** @param {{viewBox: string, d: string}} qrCode */
export function keyQrCode({ viewBox, d }) {
  return h("svg.qr", { viewBox, role: "img", "aria-label": t("key-picture") }, h("path", { d }));
}

/** @param {{locked: boolean}} room */
export function lockBadge({ locked }) {
  return locked && h("span.badge.locked", {}, icon("lock"), t("locked"));
}

/** @param {number} value of scores or of costs @param {number | null} margin */
export function mean(value, margin) {
  return h("b.score", {}, decimal(value), margin !== null && h("small.margin", {}, ` ${plusMinus(margin)}`));
}

/** @param {number} place */
export function medal(place) {
  return h(`span.rank.rank-${place}`, {}, place);
}

/**
 * The command that deals a finished game's board again, and the game's id.
 * @param {number | null | undefined} id
 */
export function gameReference(id) {
  return state.sameBoard && h("div.same-board.muted", {},
    t("same-board"),
    h("code", {}, state.sameBoard),
    !!id && h("p", {}, t("game-id", { id })),
  );
}

/** @param {Pick<Page, "page" | "pages"> | null} list @param {(page: number) => unknown} turn */
export function pager(list, turn = (page) => openTab(state.tab, page)) {
  if (!list || (list.pages === 1 && list.page === 1)) return null;
  const { page, pages } = list;
  const turnTo = (/** @type {number} */ number) => () => turn(number);
  return h("div.row.centred", {},
    iconButton("back", t("previous-page"), turnTo(page - 1), { disabled: page === 1 }),
    `${page} / ${pages}`,
    iconButton("next", t("next-page"), turnTo(page + 1), { disabled: page >= pages }),
  );
}

/** @param {number} total @param {unknown[]} listed */
export function unlisted(total, listed) {
  return total > listed.length && h("p.muted", {}, t("more-racers", { count: total - listed.length }));
}

// The command box: an input for any command that the page has no button for, with the server's answers in words.

import { sendTyped } from "../commands.js";
import { h } from "../dom.js";
import { withoutKeys } from "../keys.js";
import { transcribe } from "../notices.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { clearUnseenList, isRankOfUnseenList, trackTypedLists } from "../typed-ranks.js";
import { form, iconButton } from "./widgets.js";

/** @import {Event, Message} from "../protocol.js" */
/** @import {Note} from "../state.js" */

export function commandBox() {
  const close = () => update({ isCommandBoxOpen: false });
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && close());
  const note = (/** @type {Note} */ { text, isError, isTyped }) =>
    h("pre", { class: isError ? "error" : isTyped && "typed" }, text);
  return h("section.console", { "aria-label": t("commands"), onkeydown },
    h("div.transcript", { tabindex: 0 }, h("div", { role: "log" }, state.transcript.map(note))),
    form(send, { class: "row" },
      h("input", {
        name: "line",
        "aria-label": t("command"),
        placeholder: t("command-tip"),
        maxlength: 1024,
        autocapitalize: "off",
        spellcheck: "false",
      }),
      h("button.button", {}, t("send")),
      iconButton("close", t("close"), close),
    ),
  );
}

/** @param {Record<string, string>} fields @param {HTMLFormElement} element */
async function send({ line }, element) {
  if (state.connection !== "open") return;
  element.reset();
  clearUnseenList();
  const reply = await sendTyped(line);
  if (!reply) return;
  trackTypedLists(reply);
  transcribe({ text: isSecret(reply) ? line.replace(/\s.*/, " …") : withoutKeys(line, line), isTyped: true });
  for (const text of reply.events.map(eventText)) if (text) transcribe({ text });
  const errorText = isRankOfUnseenList(reply) ? t("list-first") : reply.error?.message;
  if (errorText) transcribe({ text: withoutKeys(errorText, line), isError: true });
}

/**
 * Returns an event's text. The help on keys is the page's own, since the server's is about a terminal.
 * @param {Event} event
 */
function eventText(event) {
  const isAboutKeys = event.event === "help" && event.topic === "keys";
  if (isAboutKeys) return [t("field-controls"), t("hunt-controls"), t("other-keys")].join("\n");
  return "text" in event ? event.text : "";
}

/**
 * Whether the typed line had a token, a key or a pass in it. Even a wrong one is hidden, since it is nearly the secret
 * and the screen may be a projector.
 * @param {Message} reply
 */
function isSecret({ events, error }) {
  const signs = [
    "admin_granted", "wrong_token", "too_many_guesses", "logged_in", "key", "wrong_key", "pass", "pass_ended", "owner",
  ];
  return [error?.code, ...events.map(({ event }) => event)].some((sign) => sign && signs.includes(sign));
}

// A line for any command that the page has no button for, with the server's answers in words.

import { ask } from "../connection.js";
import { h } from "../dom.js";
import { transcribe } from "../notices.js";
import { state, update } from "../state.js";
import { t } from "../words.js";
import { form, iconButton } from "./parts.js";

/** @import {Note} from "../state.js" */

export function commandBox() {
  const close = () => update({ isConsoleOpen: false });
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
  element.reset();
  const reply = await ask(line);
  if (!reply) return;
  // The host may be at a projector, and a mistyped token is nearly the token.
  const isSecret =
    reply.events.some(({ event }) => event === "admin_granted") || reply.error?.code === "wrong_token";
  transcribe({ text: isSecret ? "admin …" : line, isTyped: true });
  for (const { text } of /** @type {{text?: string}[]} */ (reply.events)) if (text) transcribe({ text });
  if (reply.error) transcribe({ text: reply.error.message, isError: true });
}

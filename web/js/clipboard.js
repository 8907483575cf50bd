// Copies text. It has to work over plain http, where `navigator.clipboard` does not exist.

import { toast } from "./notices.js";
import { t } from "./texts.js";

/**
 * If the browser refuses, the text stays selected for the player to copy.
 * @param {Node} node
 */
export function copyText(node) {
  getSelection()?.selectAllChildren(node);
  toast({ text: t(document.execCommand("copy") ? "copied" : "copy-by-hand") });
}

// Copying, also over plain http, where there is no `navigator.clipboard`.

import { toast } from "./notices.js";
import { t } from "./words.js";

/**
 * If the browser refuses, the text stays selected for the player to copy.
 * @param {Node} node
 */
export function copyText(node) {
  getSelection()?.selectAllChildren(node);
  toast({ text: t(document.execCommand("copy") ? "copied" : "copy-by-hand") });
}

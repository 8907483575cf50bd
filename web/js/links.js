// What a link asks to be done, once: to join a race or a challenge, or to log in with a key from another device.

import { join } from "./actions.js";
import { isChallengeCode, lookUpChallenge } from "./challenges.js";
import { complain, logIn } from "./commands.js";
import { takeLinkedKey } from "./keys.js";
import { toast } from "./notices.js";
import { state, update } from "./state.js";
import { t } from "./words.js";

/** @import {Message} from "./protocol.js" */

let key = "";
let code = new URLSearchParams(location.search).get("join");
let joinedAs = 0;

/** @returns {boolean} whether the address has had a key */
export function noticeLinkedKey() {
  const linked = takeLinkedKey();
  key = linked || key;
  if (state.line === "open") followKey();
  return !!linked;
}

/** @param {Message} scene */
export function followLinks(scene) {
  // The invitation is for the key's player, who comes with the next message.
  if (key && !state.key) return followKey();
  followKey();
  followInvitation(scene);
}

function followKey() {
  if (key && !state.key) logIn(key).then(complain);
  else if (key && key !== state.key) update({ offeredKey: key });
  key = "";
}

/** @param {Message} scene */
function followInvitation({ player_id, question, registered }) {
  if (!code || question === "name") return;
  if (player_id !== joinedAs) {
    joinedAs = player_id;
    history.replaceState(history.state, "", location.pathname + location.hash);
    if (!/^[a-z]{4}([a-z]{2})?$/i.test(code)) toast({ text: t("no-such-race"), isError: true });
    // A link must not spend the only try. A guest has none, and is asked to register.
    else if (isChallengeCode(code) && registered) lookUpChallenge(code.toUpperCase());
    else join(code, { isByLink: true });
  }
  // Whoever answers the greeting with "Not me", or has to log in first, is still invited.
  if (!state.isGreeting && !state.mustLogIn) code = null;
}

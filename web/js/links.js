// What the address asks for: to join a race or a challenge, or to log in with a key from another device.

import { join } from "./actions.js";
import { isChallengeCode, lookUpChallenge } from "./challenges.js";
import { complain, logIn } from "./commands.js";
import { takeLinkedKey } from "./keys.js";
import { state, update } from "./state.js";

/** @import {Message} from "./protocol.js" */

let key = takeLinkedKey();
let code = new URLSearchParams(location.search).get("join")?.match(/^[a-z]{4}([a-z]{2})?$/i)?.[0];
let joinedAs = 0;

addEventListener("hashchange", () => {
  key = takeLinkedKey();
  if (state.line === "open") followKey();
});

/** @param {Message} scene */
export function followLinks(scene) {
  followKey();
  followInvitation(scene);
}

function followKey() {
  if (key && !state.key) logIn(key).then(complain);
  else if (key && key !== state.key) update({ offeredKey: key });
  key = "";
}

/** @param {Message} scene */
function followInvitation({ player_id, question }) {
  if (!code || question === "name") return;
  if (player_id !== joinedAs) {
    joinedAs = player_id;
    history.replaceState(null, "", "/");
    // A link must not spend the only try of whoever had this computer last.
    if (isChallengeCode(code) && state.isGreeting) lookUpChallenge(code);
    else join(code);
  }
  // Whoever answers the greeting with "Not me", or has to log in first, is still invited.
  if (!state.isGreeting && !state.mustLogIn) code = undefined;
}

// What the address asks for: to join a race, or to log in with a key from another device.

import { join } from "./actions.js";
import { complain, logIn } from "./commands.js";
import { takeLinkedKey } from "./keys.js";
import { state, update } from "./state.js";

/** @import {Message} from "./protocol.js" */

let key = takeLinkedKey();
let race = new URLSearchParams(location.search).get("join")?.match(/^[a-z]{4}$/i)?.[0];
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
  if (!race || question === "name") return;
  if (player_id !== joinedAs) {
    joinedAs = player_id;
    history.replaceState(null, "", "/");
    join(race);
  }
  // Whoever answers the greeting with "Not me" is still invited.
  if (!state.isGreeting) race = undefined;
}

// Follows an invitation's link, `?join=CODE`, to a room or a challenge.

import { join } from "./actions.js";
import { lookUpChallenge } from "./challenges.js";
import { isChallengeCode } from "./games.js";
import { toast } from "./notices.js";
import { state } from "./state.js";
import { t } from "./texts.js";

/** @import {Message} from "./protocol.js" */

let code = new URLSearchParams(location.search).get("join");
let joinedAs = 0;

/** @param {Message} viewState */
export function followInvitation({ player_id, question, registered }) {
  if (!code || question === "name") return;
  if (player_id !== joinedAs) {
    joinedAs = player_id;
    history.replaceState(history.state, "", location.pathname + location.hash);
    if (!/^[a-z]{4}([a-z]{2})?$/i.test(code)) toast({ text: t("no-such-race"), isError: true });
    // A link must not spend a player's only try. A guest has no try to spend, and is asked to register.
    else if (isChallengeCode(code) && registered) lookUpChallenge(code.toUpperCase());
    else join(code);
  }
  // The code is kept for a player who may still answer "Not me", or who has to log in first.
  if (!state.isGreeting && !state.mustLogIn && !state.loginProblem) code = null;
}

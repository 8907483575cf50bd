// An invitation's link, which asks once to join a race or a challenge.

import { join } from "./actions.js";
import { isChallengeCode, lookUpChallenge } from "./challenges.js";
import { toast } from "./notices.js";
import { state } from "./state.js";
import { t } from "./words.js";

/** @import {Message} from "./protocol.js" */

let code = new URLSearchParams(location.search).get("join");
let joinedAs = 0;

/** @param {Message} scene */
export function followInvitation({ player_id, question, registered }) {
  if (!code || question === "name") return;
  if (player_id !== joinedAs) {
    joinedAs = player_id;
    history.replaceState(history.state, "", location.pathname + location.hash);
    if (!/^[a-z]{4}([a-z]{2})?$/i.test(code)) toast({ text: t("no-such-race"), isError: true });
    // A link must not spend the only try. A guest has none, and is asked to register.
    else if (isChallengeCode(code) && registered) lookUpChallenge(code.toUpperCase());
    else join(code);
  }
  // Whoever answers the greeting with "Not me", or has to log in first, is still invited.
  if (!state.isGreeting && !state.mustLogIn && !state.loginProblem) code = null;
}

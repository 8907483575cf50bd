// The addresses at which others can join this server.

import { update } from "./state.js";

/** If this fails, the page's own address stands in for the server's. */
export async function loadInvitation() {
  const invitation = await fetch("api/invitation").then((response) => response.json()).catch(() => null);
  if (invitation) update({ invitation });
}

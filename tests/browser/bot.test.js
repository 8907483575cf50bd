import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { startServer } from "./support.js";

const BOT = fileURLToPath(new URL("../../examples/bot.py", import.meta.url));

test("the example bot plays a ranked game, and its result is on the leaderboard", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const { stdout } = await promisify(execFile)("python3", [BOT, ...server.game.split(":")]);
  const { tables: [{ table, entries }] } = await (await fetch(`${server.url}/api/scores`)).json();
  assert.deepEqual([table, entries[0].name], ["hotcold 10 10 5", "example-bot"]);
  assert.equal(stdout, `score: ${entries[0].score}\nrank: 1\n`);
});

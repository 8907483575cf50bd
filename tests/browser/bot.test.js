import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { startServer } from "./support.js";

const BOT = fileURLToPath(new URL("../../examples/bot.py", import.meta.url));

test("the example bot keeps its key between runs, and is ranked among programs alone", async (t) => {
  const [server, home, elsewhere] = [await startServer(), ...[1, 2].map(() => mkdtempSync(join(tmpdir(), "bot-")))];
  t.after(() => Promise.all([server.stop(), ...[home, elsewhere].map((it) => rmSync(it, { recursive: true }))]));
  const run = async (cwd, ...flags) =>
    (await promisify(execFile)("python3", [BOT, ...server.game.split(":"), ...flags], { cwd })).stdout;

  const first = await run(home);
  assert.match(first, /11 more games/);
  const second = await run(home, "--games", "11");
  const scores = [...(first + second).matchAll(/^score: (\d+)$/gm)].map((match) => Number(match[1]));
  const sum = scores.reduce((a, b) => a + b) - Math.min(...scores) - Math.max(...scores);
  assert.ok(second.endsWith(`average: ${(sum / 10).toFixed(1)}\nby average: 1 of 1\n`), second);
  assert.deepEqual((await (await fetch(`${server.url}/api/scores`)).json()).tables, []);
  await assert.rejects(run(elsewhere), /Somebody has registered that name/);
});

test("two example bots that name each other duel, and are rated among programs", async (t) => {
  const [server, home] = [await startServer(), mkdtempSync(join(tmpdir(), "bot-"))];
  t.after(() => Promise.all([server.stop(), rmSync(home, { recursive: true })]));
  const run = async (name, opponent) => {
    const flags = ["--name", name, "--games", "3", "--duel", opponent];
    return (await promisify(execFile)("python3", [BOT, ...server.game.split(":"), ...flags], { cwd: home })).stdout;
  };
  const [one, two] = await Promise.all([run("One", "Two"), run("Two", "One")]);
  const results = (said) => [...said.matchAll(/^(won|lost) against (\w+), (\d+) to (\d+)$/gm)].map((it) => it.slice(1));
  const mirrored = results(one).map(([result, , own, other]) => [result === "won" ? "lost" : "won", "One", other, own]);
  assert.equal(mirrored.length, 3);
  assert.deepEqual(results(two), mirrored);
  assert.deepEqual([one, two].map((said) => said.match(/^by rating: (\d) of 2$/m)[1]).sort(), ["1", "2"]);
});

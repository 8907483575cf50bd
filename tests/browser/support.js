// Starts real servers and browsers, and has the helpers for playing over TCP and on the page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium, firefox } from "playwright-core";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const SMALL_DARK_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, colorScheme: "dark" };
export const TOKEN = "token-of-the-tests";

export const BINARY =
  process.env.SERVER_BINARY ?? fileURLToPath(new URL("../../target/debug/treasured", import.meta.url));

/** Returns the path of the first of these programs that is on PATH. */
function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`there is no \`${names[0]}\` on PATH`);
  return path;
}

export function launchChromium() {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  return chromium.launch({ executablePath: findProgram("chromium"), args });
}

/** Launches a stock Firefox, which is driven over WebDriver BiDi. */
export function launchFirefox() {
  const firefoxUserPrefs = {
    // Whatever else it would fetch in the background fails before any packet is sent.
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "dom.push.connection.enabled": false,
  };
  const executablePath = findProgram("firefox-esr", "firefox");
  return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
}

/** Starts a server on free ports of the loopback address, unless `flags` say otherwise. */
export async function startServer(flags = ["--listen", "127.0.0.1:0", "--in-memory"], token = TOKEN) {
  const child = spawn(BINARY, [...flags, "--log-format", "json"], {
    env: { TREASURED_ADMIN_TOKEN: token },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const addresses = {};
  await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error("the server stopped before it served")), reject);
    createInterface(child.stdout).on("line", (line) => {
      const { event, addr } = JSON.parse(line);
      addresses[event] ??= addr;
      if (event === "web_started") resolve();
    });
  });
  return {
    game: addresses.listening,
    web: addresses.web_started,
    url: `http://${addresses.web_started}`,
    stop() {
      child.kill();
      return exited;
    },
    crash() {
      child.kill("SIGKILL");
      return exited;
    },
  };
}

/** Connects a player over TCP, in the JSON view. */
export async function tcpPlayer(server, name) {
  const [host, port] = server.game.split(":");
  const socket = connect(Number(port), host);
  const lines = createInterface(socket)[Symbol.asyncIterator]();
  const player = {
    /** Waits for the next message that `isWanted`. */
    async until(isWanted) {
      for (;;) {
        const { value, done } = await lines.next();
        if (done) throw new Error("the server closed the connection");
        const message = value.startsWith("{") && JSON.parse(value);
        if (message && isWanted(message)) return message;
      }
    },
    say(command) {
      socket.write(`${command}\n`);
      return player.until(({ type }) => type === "reply");
    },
    /** Digs cell after cell until the game has ended. */
    async digAll() {
      let reply = await player.say("");
      while (reply.to_move) {
        const row = reply.game.board.findIndex((cells) => cells.includes(null));
        reply = await player.say(`${row} ${reply.game.board[row].indexOf(null)}`);
      }
      return reply;
    },
    /** Enters a result on the leaderboard. */
    async win(game) {
      await player.say(game);
      await player.digAll();
      return player.say("");
    },
  };
  await player.say("view json");
  await player.say(`name ${name}`);
  return player;
}

/** Connects and registers a player over TCP, who then also has their `key`. */
export async function tcpMember(server, name, command = "register") {
  const player = await tcpPlayer(server, name);
  return { ...player, key: eventIn(await player.say(`${command} ${name}`), "key").key };
}

/** Wins a registered player's games, and waits for the cost of each. Returns the last `cost` event. */
export async function winWithCosts(player, game, count) {
  let cost;
  for (let won = 0; won < count; won++) {
    await player.say(game);
    const ended = await player.digAll();
    const hasCost = (message) => eventIn(message, "cost")?.game_id === ended.game.id;
    cost = eventIn(hasCost(ended) ? ended : await player.until(hasCost), "cost");
  }
  return cost;
}

/** Connects players over TCP, who join the room in this order, and so are seeded in it. */
export async function tcpEntrants(server, code, names) {
  const players = [];
  for (const name of names) {
    players.push(await tcpPlayer(server, name));
    await players.at(-1).say(`join ${code}`);
  }
  return players;
}

/** Has each player give the command, one after the other. */
export async function allSay(players, command) {
  for (const player of players) await player.say(command);
}

export function eventIn({ events }, name) {
  return events.find(({ event }) => event === name);
}

/** Types into the page's command box, and closes it again. */
export async function command(page, line) {
  await page.getByRole("button", { name: "Command box" }).click();
  await page.getByRole("textbox", { name: "Command" }).fill(line);
  await page.keyboard.press("Enter");
  await page.locator(".transcript .typed").last().getByText(line).waitFor();
  await page.locator(".console").getByRole("button", { name: "Close" }).click();
}

export function cell(page, row, col) {
  return page.locator(`[data-cell="${row},${col}"]`);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Puts a finger on `target`, calls `act` with a function that moves the finger, and lifts it. */
export async function touch(page, target, act) {
  const devtools = await page.context().newCDPSession(page);
  const box = await target.boundingBox();
  const send = (type, right = 0, down = 0) => devtools.send("Input.dispatchTouchEvent", {
    type,
    touchPoints: type === "touchEnd" ? [] : [{ x: box.x + box.width / 2 + right, y: box.y + box.height / 2 + down }],
  });
  await send("touchStart");
  await act((right, down) => send("touchMove", right, down));
  await send("touchEnd");
}

/** Words a mean cost as the page does. `toFixed` would round some halves down. */
export function withMargin(mean, margin) {
  const decimal = (number) => number.toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return `${decimal(mean)} ±${decimal(margin)}`;
}

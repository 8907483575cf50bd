// The projector's page, measured as it is drawn.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { PHONE, TOKEN, eventIn, tcpMember, tcpPlayer, winWithCosts } from "./support.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const CLASSROOM = ["--listen", "127.0.0.1:0", "--in-memory", "--max-per-address", "0"];
const WIDE = "Wilhelmina Mägimäe-W";
const RUDE = "Mr Poopface";
const PAGE_MS = 8000;

async function hostOf(server) {
  const host = await tcpPlayer(server, "teacher");
  await host.say(`admin ${TOKEN}`);
  return host;
}

/** Fills a room with racers, of whom the first opens it. */
async function room(server, names, game = "dig 1 2 2") {
  const racers = [];
  for (const name of names) racers.push(await tcpPlayer(server, name));
  const { code } = (await racers[0].say(`race ${game}`)).race;
  for (const racer of racers.slice(1)) await racer.say(`join ${code}`);
  return { code, racers };
}

function pupils(count) {
  return Array.from({ length: count }, (_, index) => `Wilhelmina Mägimäe${String(index).padStart(2, "0")}`);
}

/** The names in sight, each with its size, and whether all of it is inside the screen and its card. */
function measure(wall, within) {
  return wall.locator(`${within} .name:visible`).evaluateAll((names) => names.map((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    const [text, own, card] = [range, name, name.closest(".card")].map((it) => it.getBoundingClientRect());
    const isInLine = text.left >= own.left - 1 && text.right <= own.right + 1;
    const isInCard = own.top >= card.top && own.bottom <= card.bottom && own.right <= card.right;
    const isWhole = isInLine && isInCard && card.bottom <= innerHeight && card.right <= innerWidth;
    return { name: name.textContent, size: parseFloat(getComputedStyle(name).fontSize), isWhole };
  }));
}

async function assertReadable(wall, count, leastSize) {
  const names = await measure(wall, "#stage");
  assert.equal(names.length, count);
  assert.deepEqual(names.filter(({ size, isWhole }) => !isWhole || size < leastSize), []);
}

function shown(wall, selector) {
  return wall.locator(`${selector}:visible`).allTextContents();
}

/** A wall on which time passes only by `clock`. */
function stillWall(open) {
  const prepare = async ({ clock }) => {
    await clock.install({ time: 0 });
    await clock.pauseAt(60_000);
  };
  return open("/scores", { ...PROJECTOR, prepare });
}

scenario("forty whole names are readable before, during and after a race", async ({ server, open }) => {
  const { racers } = await room(server, [WIDE, WIDE, ...pupils(38)]);
  const wall = await open("/scores", PROJECTOR);
  await assertReadable(wall, 40, 26);
  assert.match((await shown(wall, ".name"))[1], new RegExp(`^${WIDE} #\\d+$`));

  await racers[0].say("start");
  await wall.getByText("to go").waitFor();
  await assertReadable(wall, 40, 26);
  await wall.getByRole("heading", { name: "Scan to join the race" }).waitFor();

  for (const racer of racers.slice(0, 20)) await racer.digAll();
  await racers[0].say("end");
  await wall.locator(".podium").waitFor();
  await assertReadable(wall, 40, 24);
  for (const [width, height] of [[1366, 768], [1280, 720], [1024, 768], [3840, 2160]]) {
    await wall.setViewportSize({ width, height });
    await wall.evaluate(() => new Promise(requestAnimationFrame));
    await assertReadable(wall, 40, width / 84);
  }
}, CLASSROOM);

scenario("the widest name is whole, also on a phone and without JavaScript", async ({ server, open }) => {
  const widest = "W".repeat(20);
  await (await room(server, [widest, widest, "otter"])).racers[0].say("start");
  for (const options of [PROJECTOR, PHONE, { ...PHONE, javaScriptEnabled: false }]) {
    await assertReadable(await open("/scores", options), 3, 8);
  }
});

scenario("finishers stand on the podium until the next race, which begins a series", async ({ server, open }) => {
  const { code, racers: [otter, badger, stoat] } = await room(server, ["otter", "badger", "stoat"]);
  const wall = await open("/scores", PROJECTOR);
  await otter.say("start");
  await badger.digAll();
  await otter.digAll();
  await stoat.say("0 0");
  await otter.say("end");
  await wall.locator(".podium").waitFor();
  assert.deepEqual(await shown(wall, ".podium .name"), ["badger", "otter"]);
  assert.equal(await wall.locator(".medal").count(), 2);

  await stoat.say("again");
  await (await tcpPlayer(server, "latecomer")).say(`join ${code}`);
  await wall.locator("#racers").getByText("latecomer").waitFor();
  await wall.getByText("waiting to start").waitFor();
  assert.deepEqual(await shown(wall, "#stage .name"), ["badger", "otter", "stoat", "latecomer"]);
  assert.deepEqual(await shown(wall, ".podium .score"), ["2 digs", "2 digs"]);

  await otter.say("start");
  await wall.locator(".podium").waitFor({ state: "detached" });
  await otter.digAll();
  await otter.say("end");
  await wall.locator("#series .leader").getByText("otter").waitFor();
  assert.deepEqual(await shown(wall, "#series .score"), ["6", "3", "0"]);
  assert.deepEqual(await wall.locator("#racers .overall .score").allTextContents(), ["6", "3", "0", "0"]);

  await otter.say("lock");
  await wall.getByRole("heading", { name: "Scan to play" }).waitFor();
});

scenario("racers beyond one page get their turn, and a refresh keeps the page", async ({ server, open }) => {
  const { code } = await room(server, pupils(45));
  const wall = await stillWall(open);
  const first = await shown(wall, "#racers .name");
  await wall.locator('#racers[data-page="1 / 2"]').waitFor();
  await (await tcpPlayer(server, "latecomer")).say(`join ${code}`);
  // This turns the page, and begins a refresh that ends after it.
  await wall.clock.fastForward(PAGE_MS);
  await wall.getByText("racers: 46").waitFor();
  assert.equal(await wall.locator("#racers").getAttribute("data-page"), "2 / 2");
  assert.deepEqual([...first, ...await shown(wall, "#racers .name")], [...pupils(45), "latecomer"]);
  await assertReadable(wall, 6, 26);
}, CLASSROOM);

scenario("a pupil's room and one-cell games push nothing off the wall", async ({ server, open }) => {
  const [host, pupil] = [await hostOf(server), await tcpPlayer(server, "joker")];
  await pupil.win("dig 8 8 10");
  const custom = [1, 2, 3, 4, 5, 6].map((cols) => `dig 1 ${cols} ${cols}`);
  for (const game of custom) await pupil.win(game);
  const own = (await pupil.say("race hunt")).race.code;
  const wall = await stillWall(open);
  const seen = new Set();
  for (let turn = 0; turn < custom.length; turn++) {
    const [topTen, today, other] = await shown(wall, "#tables h2");
    assert.deepEqual([topTen, today], ["dig 8x8, 10", "dig 8x8, 10"]);
    seen.add(other);
    await wall.clock.fastForward(PAGE_MS);
  }
  assert.equal(seen.size, custom.length);

  const { code } = (await host.say("race dig 8 8 10")).race;
  await (await tcpPlayer(server, "friend")).say(`join ${own}`);
  const later = await stillWall(open);
  await later.getByAltText(`${server.url}/?join=${code}`).waitFor();
  assert.deepEqual(await shown(later, "#tables h2"), ["dig 8x8, 10"]);
  assert.ok(!(await later.content()).includes(own));
});

scenario("skill, the daily board and averages have cards, and homework can be featured", async ({ server, open }) => {
  const [host, otter] = [await hostOf(server), await tcpMember(server, "otter")];
  await winWithCosts(otter, "dig 8 8 10", 12);
  const { code } = eventIn(await host.say("challenge dig 1 2 2"), "challenge_code");
  await otter.say(`join ${code}`);
  await otter.digAll();
  await otter.say("daily");
  const wall = await open("/scores", PROJECTOR);
  await wall.locator("#tables").getByText("Skill", { exact: true }).waitFor();
  const labels = await shown(wall, "#tables .label");
  assert.deepEqual(labels, ["Skill", "Today's board", "Top ten", "Today's best", "Averages"]);
  assert.deepEqual((await measure(wall, "#tables")).filter(({ isWhole }) => !isWhole), []);

  await host.say(`wall ${code}`);
  await wall.getByRole("heading", { name: `Challenge ${code}` }).waitFor();
  assert.deepEqual(await shown(wall, "#stage li"), ["1otter2"]);
  await wall.getByAltText(`${server.url}/?join=${code}`).evaluate((image) => image.decode());
});

scenario("three commands for a terminal leave room for the series and a full top ten", async ({ server, open }) => {
  const host = await hostOf(server);
  const { code, racers } = await room(server, pupils(10), "dig 1 1 1");
  for (const name of pupils(10)) await (await tcpMember(server, name.slice(-9))).win("dig 1 2 2");
  for (const line of ["start", "end", "again", "start", "end"]) await racers[0].say(line);
  await host.say(`wall ${code}`);
  const wall = await open("/scores", PROJECTOR);
  await wall.locator("#series").waitFor();
  const commands = await shown(wall, ".terminal code");
  assert.deepEqual(commands.map((command) => command.split(" ")[0]), ["ssh", "telnet", "nc", "join"]);
  for (const [width, height] of [[1920, 1080], [1280, 720], [1024, 768]]) {
    await wall.setViewportSize({ width, height });
    await wall.evaluate(() => new Promise(requestAnimationFrame));
    const names = await measure(wall, "#tables");
    assert.equal(names.length, 10);
    assert.deepEqual(names.filter(({ size, isWhole }) => !isWhole || size < width / 140), []);
  }
}, [...CLASSROOM, "--ssh", "127.0.0.1:0"]);

const CURES = {
  "its games are removed": (games) => games.map((id) => `remove game ${id}`),
  "its player is removed": () => [`remove player ${RUDE}`],
  "it is renamed": () => [`rename ${RUDE} Polite`],
  "it is kicked, and its first place removed": ([ranked]) => [`kick ${RUDE}`, `remove game ${ranked}`],
};

for (const [cure, commands] of Object.entries(CURES)) {
  scenario(`a rude name leaves the tables, the news and the standings when ${cure}`, async ({ server, open }) => {
    const [host, rude] = [await hostOf(server), await tcpPlayer(server, RUDE)];
    const games = [];
    const finish = async () => games.push((await rude.digAll()).game.id);
    await rude.say("dig 8 8 10");
    await finish();
    await rude.say("");
    const { code, racers: [otter] } = await room(server, ["otter"]);
    await rude.say(`join ${code}`);
    for (const line of ["start", "again", "start"]) {
      await otter.say(line);
      if (line === "start") await finish().then(otter.digAll);
    }
    const wall = await open("/scores", PROJECTOR);
    for (const part of [".table", ".today", "#news", ".podium", ".leader"]) {
      await wall.locator(part).getByText(RUDE).waitFor({ state: "attached" });
    }
    for (const line of commands(games)) assert.equal((await host.say(line)).error, null, line);
    await wall.waitForFunction((name) => !document.body.textContent.includes(name), RUDE);
    await wall.locator(".podium").getByText("otter").waitFor();
  });
}

for (const lang of ["en", "et", "tr"]) {
  scenario(`three racers' scores stay on their steps of the podium, in ${lang}`, async ({ server, open }) => {
    const { racers } = await room(server, ["Ada", "Bob", "Cem"], "dig 5 6 30");
    await racers[0].say("start");
    await Promise.all(racers.map((racer) => racer.digAll()));
    const wall = await open("/scores", PROJECTOR);
    await wall.locator(".is-paged .podium").waitFor();
    const areInside = await wall.locator(".podium li").evaluateAll((steps) => steps.map((step) => {
      const range = document.createRange();
      range.selectNodeContents(step.querySelector(".score"));
      const [own, medal, score] = [step, step.querySelector(".medal"), range].map((it) => it.getBoundingClientRect());
      return own.left < medal.left && score.right < own.right;
    }));
    assert.deepEqual(areInside, [true, true, true]);
  }, [...CLASSROOM, "--lang", lang]);
}

// Every screen and dialog, and how to reach it, in any language. A screen starts from the one before it.

import { TOKEN, allSay, button, cell, eventIn, tcpEntrants, tcpMember, tcpPlayer, winWithCosts } from "./support.js";

const DIG = "dig 8 8 at 0,0 1,2 2,1 2,3 3,2 5,5 5,6 6,5 7,7 4,7";
const HUNT = "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8";

/** Each screen is a name, the selector of something that only it shows, and the way there. */
export const WALKS = {
  "the games": { path: "/", screens: [
    ["menu", ".games", () => {}],
    ["options", "dialog .presets", ({ press, t }) => press("options", { game: t("dig") })],
    ["refused options", "dialog .problem:not(:empty)", ({ enter }) => enter("rows", "101")],
    ["championship's options", "dialog .choices", ({ instead, t }) => instead("options", { game: t("championship") })],
    ["command box", ".transcript .error", async ({ escape, send }) => {
      await escape();
      await send("help");
      await send("nonsense");
    }],
    ["ranked dig", ".badge.gold", ({ type }) => type("dig 8 8 10", "0 0")],
    ["question", "dialog .warning", ({ press }) => press("menu")],
    ["dig", ".marked", async ({ press, type }) => {
      await press("yes");
      await type(DIG, "1 1", "2 2", "0 1", "1 3", "4 4", "1 2", "7 0", "mark 0 7");
    }],
    ["dig's odds", ".chance", ({ press }) => press("odds")],
    ["dig's hint", ".hinted", ({ press }) => press("hint")],
    ["hotcold", ".hotcold .clue-7", ({ type }) => type("hotcold 10 10 at 0,0", ...[..."1234567"].map((n) => `0 ${n}`))],
    ["large board", ".clue-124", ({ type }) => type("hotcold 100 100 at 0,0", "62 63", "62 61", "62 62")],
    ["championship", ".board.live:not(.large)", ({ type }) => type("championship dig seed 1")],
    ["hunt", ".hunt.live", ({ type }) => type(HUNT, "left")],
    ["hunt's odds", ".chance", ({ press }) => press("odds")],
    ["hunt's hint", ".hinted", ({ press }) => press("hint")],
    ["hunt's result", ".result.won", async ({ page }) => {
      for (const key of "wwwaassssadssssdddddwwwwwwwd") await page.keyboard.press(key);
    }],
    ["praised review", ".praise", ({ press }) => press("review")],
    ["hunt's review", ".lesson .hunter", ({ type }) => type(HUNT, "aw", "aw", "menu", "review")],
    ["hunt's replay", ".replay", ({ type }) => type("replay")],
    ["name question", "dialog .prize", async ({ type, page }) => {
      await type("stop", "dig 1 1 1");
      await cell(page, 0, 0).click();
    }],
    ["result", "#app:not(:has(dialog)) .result", ({ enter }) => enter("name", "Kristjan")],
    ["replay", ".replay", ({ type }) => type("dig 8 8 at 0,0", "0 1", "0 0", "replay")],
    ["offer of a review", ".notice + .hero", ({ type }) => type(DIG, "1 1", "4 4", "1 0", "7 0", "menu")],
    ["given-up replay", ".missed", ({ type }) => type("replay", "last")],
    ["review", ".lessons .better-move", ({ press }) => press("review")],
    ["picked move", ".opened .sketch", ({ page }) => page.locator(".moves button").first().click()],
    ["second try", ".second-try", ({ page }) => page.locator(".lesson .primary").click()],
    ["compared try", ".second-try .icon", ({ type }) => type("0 7")],
    ["large board's review", ".lessons .clue-124", async ({ type }) => {
      await type("hotcold 100 100 at 0,0", "62 62", "62 61", "menu", "review");
    }],
  ] },

  "the lists": { path: "/", screens: [
    ["no scores", ".nothing", ({ tab }) => tab("scores")],
    ["news", ".toast", async ({ tab, server }) => {
      await tab("play");
      await (await tcpMember(server, "otter")).win("dig 8 8 10");
    }],
    ["own name", "dialog [name=name]", ({ page }) => page.locator(".settings button").first().click()],
    ["logging in", "dialog [name=key]", ({ press }) => press("i-have-a-key")],
    ["registering", "dialog [name=name]", async ({ escape, tab, press }) => {
      await escape();
      await tab("me");
      await press("register");
    }],
    ["registered", ".own-key", ({ enter }) => enter("name", "Kristjan")],
    ["another device", "dialog [name=key]", async ({ page, press, tab }) => {
      await page.getByRole("checkbox").check();
      await press("written-down");
      await tab("play");
      await press("other-device");
    }],
    ["own key", ".own-key .qr", ({ press }) => press("show-key")],
    ["progress", ".chart", async ({ escape, type, tab }) => {
      await escape();
      await type("dig 1 1 1", "0 0", "dig 1 1 1", "0 0", "menu");
      await tab("me");
    }],
    ["history", ".history", ({ press }) => press("history")],
    ["top tens", ".cards .ranking", ({ tab }) => tab("scores")],
    ["today's ranking", ".rankings .ranking", ({ press }) => press("today")],
    ["players", ".listing", ({ tab }) => tab("players")],
    ["watching nothing", ".nothing", ({ press }) => press("watch-name", { name: "otter" })],
    ["watching", ".board", async ({ server, type }) => {
      await (await tcpPlayer(server, "lynx")).say(DIG);
      await type("watch lynx");
    }],
    ["challenges", ".challenges", ({ type, tab }) => type("menu").then(() => tab("challenges"))],
    ["a challenge", ".invitation", ({ press }) => press("open-it")],
    ["a try's result", ".standings-of-try", async ({ server, type }) => {
      const opened = await (await tcpMember(server, "heron")).say("challenge dig 1 1 1");
      await type(`join ${eventIn(opened, "challenge_code").code}`, "0 0");
    }],
    ["greeting", ".greeting", ({ page, server }) => page.goto(server.url)],
    ["lost line", ".connection-notice", ({ server }) => server.stop()],
  ] },

  "skill": { path: "/", screens: [
    ["menu with a puzzle", ".practice .button:nth-of-type(4)", async ({ server, page, press }) => {
      const otter = await tcpMember(server, "otter");
      await winWithCosts(otter, "dig 8 8 10", 3);
      for (const line of ["dig 8 8 10", "0 0", "menu", "yes"]) await otter.say(line);
      await winWithCosts(otter, "dig 8 8 10", 2);
      for (const line of ["menu", `lang ${await page.locator("html").getAttribute("lang")}`]) await otter.say(line);
      await page.goto(`${server.url}/#key=${otter.key}`);
      await press("yes-own");
    }],
    ["skill ranking", ".rankings .margin", ({ tab }) => tab("scores")],
    ["progress by cost", ".chart i.given-up", ({ tab }) => tab("me")],
    ["puzzle", ".second-try", ({ press }) => press("try-puzzle")],
    ["puzzle's answer", ".second-try .primary", ({ page }) => page.locator(".board .closed").first().click()],
    ["coach's comment", ".comment", ({ type }) => type("practice dig 8 8 10", "3 3")],
    ["a cell's odds", ".working", async ({ page, press, enter }) => {
      const [row, col] = (await page.locator(".board .closed").first().getAttribute("data-cell")).split(",");
      await press("odds");
      await page.locator("[name=row]").fill(row);
      await enter("col", col);
    }],
    ["a result's cost", ".result .skill", ({ type }) => type("dig 1 1 1", "0 0")],
    ["an own board's result", ".standings-of-try .score", async ({ server, type }) => {
      const opened = await (await tcpMember(server, "heron")).say("challenge dig 1 1 1 games 3");
      await type(`join ${eventIn(opened, "challenge_code").code}`, "0 0");
    }],
    ["a challenge on own boards", ".invitation", ({ press }) => press("standings")],
  ] },

  "logging in": { path: "/", screens: [
    ["forgetting a guest", ".guests-key[open]", async ({ page, type, press }) => {
      await type("name Kristjan", "dig 1 2 at 0,0", "0 0");
      await page.locator(".settings button").first().click();
      await press("not-me");
      await page.locator("summary").click();
    }],
    ["whose games", "dialog p[autofocus]", async ({ page, press, enter }) => {
      await press("cancel");
      await page.locator("dialog .wrapping button").first().click();
      await enter("name", "Annabel");
    }],
    ["a link's question", ".claim .guests-key", async (tour) => {
      tour.link = `${tour.server.url}/#key=${(await tcpMember(tour.server, "Mari-Liis Kuusk")).key}`;
      await tour.page.goto(tour.link);
    }],
    ["a shared login's end", ".notice", ({ press }) => press("yes-shared")],
    ["a shared login's question", ".claim .primary", ({ page, server }) => page.goto(server.url)],
    ["a used link", ".notice", async ({ page, press, link }) => {
      await press("not-me");
      await page.locator(".games").waitFor();
      await page.goto(link);
    }],
  ] },

  "a race": { path: "/", screens: [
    ["races", ".rooms", async ({ server, tab }) => {
      await (await tcpPlayer(server, "otter")).say("race hunt");
      await tab("races");
    }],
    ["lobby", ".lobby", ({ type }) => type("race dig 2 2 4", "bot easy")],
    ["racing", ".board.live", ({ press }) => press("start")],
    ["race's result", ".result .row", ({ type }) => type("0 0", "end")],
    ["next lobby", ".lobby", ({ press }) => press("rematch")],
    ["series' end", ".result:not(:has(.series p + p))", ({ press }) => press("finish-series").then(() => press("yes"))],
    ["opening a tournament", "dialog [name=rounds]", ({ tab, press }) => tab("races").then(() => press("swiss"))],
    ["tournament's lobby", ".lobby li:nth-child(4)", async (tour) => {
      await tour.escape();
      await tour.type("menu", "tournament knockout 1 3 3");
      const code = await tour.page.locator(".invitation .code").textContent();
      tour.rivals = await tcpEntrants(tour.server, code, ["Wilhelmina Mägimäe-W", "lynx", "heron"]);
    }],
    ["pause", ".ready", ({ press }) => press("start-tournament")],
    ["tournament's duel", ".contenders", ({ press, rivals }) => press("ready").then(() => allSay(rivals, "ready"))],
    ["between duels", ".game .pairings", ({ rivals }) => rivals[2].digAll()],
    ["champion", ".podium", ({ press }) => press("end-tournament").then(() => press("yes"))],
    ["past champions", ".final[open]", async ({ press, page }) => {
      await press("champions");
      await page.locator("summary").first().click();
    }],
  ] },

  "a duel": { path: "/", screens: [
    ["waiting for an opponent", ".seeking", ({ press, t }) => press("play-game", { game: t("duel") })],
    ["invitation", ".invited", async (tour) => {
      await tour.press("cancel");
      await tour.tab("me");
      await tour.press("register");
      await tour.enter("name", "Kristjan");
      await tour.press("written-down");
      await tour.tab("play");
      tour.rival = await tcpMember(tour.server, "otter");
      await tour.rival.say("duel Kristjan");
    }],
    ["duel", ".contenders.yours ~ * .their-last", async ({ press, page, rival }) => {
      await press("accept");
      let { game, to_move: isRivals } = await rival.until((it) => eventIn(it, "started"));
      while (isRivals || game.digs < 8) {
        const dig = [...game.board.flat().keys()].map((at) => [Math.floor(at / 9), at % 9])
          .findLast(([row, col]) => game.board[row][col] === null && (row + col) % 2 === 0);
        if (!isRivals) await page.locator(".contenders.yours").waitFor().then(() => cell(page, ...dig).click());
        const dug = isRivals ? rival.say(dig.join(" ")) : rival.until((it) => eventIn(it, "opponent_dig"));
        ({ game, to_move: isRivals } = await dug);
      }
    }],
    ["another tab in a duel", ".duelling", (tour) => tour.tab("players")],
    ["duel's result", ".result .standing", async (tour) => {
      await tour.tab("play");
      await tour.rival.say("menu");
      await tour.rival.say("yes");
    }],
    ["duel's review", ".opened .sketch", async ({ press, page }) => {
      await press("review");
      await page.locator(".moves button").first().click();
    }],
    ["duel's replay", ".replay", ({ type }) => type("replay", "last")],
    ["ratings", ".rankings .ranking", ({ tab, press }) => tab("scores").then(() => press("rating"))],
  ] },

  "the wall": { path: "/scores", screens: [
    ["empty wall", ".nothing", () => {}],
    ["wall's tables", "#tables", async ({ server }) => (await tcpMember(server, "otter")).win("dig 8 8 10")],
    ["wall's lobby", "#stage.lobby", async (tour) => {
      tour.racer = await tcpPlayer(tour.server, "lynx");
      for (const line of ["race dig 2 2 4", "bot easy"]) await tour.racer.say(line);
    }],
    ["wall's race", "#stage progress", async ({ racer }) => racer.say("start").then(() => racer.say("0 0"))],
    ["wall's podium", ".podium", ({ racer }) => racer.digAll().then(() => racer.say("end"))],
    ["wall's duel", "#arena .last", async (tour) => {
      const { server } = tour;
      const sides = [await tcpPlayer(server, "heron"), await tcpPlayer(server, "stoat")];
      await sides[0].say("duel");
      const { to_move, duel } = await sides[1].say("duel");
      await sides[Number(to_move)].say("4 4");
      tour.host = await tcpPlayer(server, "teacher");
      for (const line of [`admin ${TOKEN}`, `wall ${duel.room.code}`]) await tour.host.say(line);
    }],
    ["wall's bracket", "#closest #arena", async (tour) => {
      await tour.host.say("tournament knockout 1 3 3");
      const { code } = (await tour.host.say("watch")).tournament;
      tour.rivals = await tcpEntrants(tour.server, code, ["Wilhelmina Mägimäe-W", "mink", "vole"]);
      for (const line of [`wall ${code}`, "start"]) await tour.host.say(line);
      await allSay(tour.rivals, "ready");
      // This is quicker than waiting for the wall's next refresh.
      await tour.page.reload();
    }],
    ["wall's champion", "#champion", async ({ rivals, page }) => {
      for (const rival of rivals.slice(1)) await rival.say("menu").then(() => rival.say("yes"));
      await page.reload();
    }],
    ["wall's Swiss", "#pairings", async ({ host, page }) => {
      for (const line of ["menu", "tournament swiss", "bot easy", "bot easy", "start"]) await host.say(line);
      await host.say(`wall ${(await host.say("")).tournament.code}`);
      await page.reload();
    }],
    ["wall offline", ".is-offline", ({ server }) => server.stop()],
  ] },

  "the console": { path: "/host", screens: [
    ["door", ".door", () => {}],
    ["live", ".face.has-won", async ({ server, enter }) => {
      await enter("token", TOKEN);
      const otter = await tcpMember(server, "otter");
      await winWithCosts(otter, "dig 8 8 10", 2);
      await (await tcpPlayer(server, "lynx")).say(HUNT);
    }],
    ["a player", ".verdicts", ({ press }) => press("host-manage", { name: "otter" })],
    ["a player's history", "dialog .listing", ({ press }) => press("history")],
    ["renaming", "dialog [name=name]", async ({ instead, press }) => {
      await instead("host-manage", { name: "otter" });
      await press("host-rename");
    }],
    ["kicking", "dialog .warning", async ({ instead, press }) => {
      await instead("host-manage", { name: "otter" });
      await press("host-kick");
    }],
    ["announcing", "dialog [name=text]", ({ instead }) => instead("host-announce")],
    ["choosing the wall", "dialog [name=wall]", ({ instead }) => instead("host-wall")],
    ["logging out", "dialog .warning", ({ instead }) => instead("host-log-out")],
    ["choosing a game", "dialog select", async ({ escape, tab, press }) => {
      await escape();
      await tab("races");
      await press("open-race");
    }],
    ["room", ".room .ranking li", ({ press }) => press("open-it").then(() => press("easy"))],
    ["running room", "[role=timer]", async ({ page, server, press }) => {
      await (await tcpPlayer(server, "heron")).say(`join ${await page.locator(".invitation .code").textContent()}`);
      await press("start");
    }],
    ["time limit", "dialog [name=minutes]", ({ press }) => press("host-time-left")],
    ["tournament's options", "dialog [name=rows]", ({ instead, t }) => instead("options", { game: t("tournament") })],
    ["tournament", ".pairings", async (tour) => {
      await tour.instead("open-tournament");
      await button(tour.page, tour.t("start-tournament")).waitFor();
      const code = await tour.page.locator(".invitation .code").textContent();
      tour.rivals = await tcpEntrants(tour.server, code, ["Wilhelmina Mägimäe-W", "mink"]);
      await tour.press("start-tournament");
    }],
    ["tournament's end", ".room:has(.podium) ~ * .final", async ({ rivals }) => {
      await allSay(rivals, "ready");
      for (const line of ["menu", "yes"]) await rivals[1].say(line);
    }],
    ["class list", "dialog textarea", async ({ tab, press }) => {
      await tab("host-classes");
      await press("host-add-class");
    }],
    ["a doubt about the list", "dialog [name=chosen]", async ({ page, enter }) => {
      await page.locator("textarea").fill("Mari;Tartu\nJaan;Narva");
      await enter("class", "7b");
    }],
    ["checked list", ".checked", async ({ page, enter }) => {
      await page.keyboard.press("Escape");
      await page.locator("textarea").fill("Mari\nJaan");
      await enter("class", "7b");
    }],
    ["slips", ".slip .qr", ({ press }) => press("host-add").then(() => press("host-show-keys"))],
    ["setting homework", "dialog [name=group]", async ({ tab, press }) => {
      await tab("host-homework");
      await press("host-set-homework");
    }],
    ["homework", ".pick[aria-pressed=true]", ({ press }) => press("open-it")],
    ["extending", "dialog [name=duration]", ({ press }) => press("host-extend")],
    ["moving a class", "dialog [name=target]", async ({ escape, tab, press }) => {
      await escape();
      await tab("host-classes");
      await press("host-move-class");
    }],
    ["erasing a class", "dialog .warning", ({ instead }) => instead("host-erase-class")],
    ["console's scores", ".tables .ranking li", ({ escape, tab }) => escape().then(() => tab("scores"))],
    ["report", ".report .chart", ({ tab }) => tab("host-report")],
    ["a mistake's move", "dialog .sketch", ({ page }) => page.locator(".mistakes button").first().click()],
    ["undo", ".halves .listing li", async ({ escape, press, tab }) => {
      await escape();
      await press("host-manage", { name: "otter" });
      await press("host-remove-player");
      await tab("host-undo");
    }],
    ["console offline", ".alarm:not(:empty)", ({ server }) => server.stop()],
  ] },
};

/** Opens the walk's page with `options`, and calls `inspect(page, name)` at each of its screens. */
export async function walk({ path, screens }, { server, open }, options, inspect) {
  const page = await open(path, options);
  const languages = await (await fetch(`${server.url}/api/texts`)).json();
  const lang = options.locale?.split("-")[0] ?? "en";
  const tour = { page, server, ...stepHelpers(page, languages.find(({ code }) => code === lang).texts) };
  for (const [name, sign, reach] of screens) {
    try {
      await reach(tour);
      await page.locator(sign).first().waitFor();
    } catch (cause) {
      throw new Error(`the screen "${name}" was not reached: ${cause.message}`, { cause });
    }
    await inspect(page, name);
  }
}

/**
 * The helpers that a screen's steps are given. Buttons are found by their messages' ids, so the steps work in every
 * language.
 */
function stepHelpers(page, texts) {
  const t = (id, values) => texts[id].replace(/\{\$(\w+)\}/g, (_, name) => values[name]);
  const dialog = page.locator("dialog");
  const front = page.locator("dialog, #app:not(:has(dialog))");
  const press = (id, values) => button(front, t(id, values)).first().click();
  const escape = () => page.keyboard.press("Escape").then(() => dialog.waitFor({ state: "detached" }));
  const enter = async (name, text) => {
    await page.locator(`input[name=${name}]`).fill(text);
    await page.keyboard.press("Enter");
  };
  const send = async (line) => {
    if (!(await page.locator(".console").count())) await press("commands");
    await enter("line", line);
    await page.locator(".transcript .typed").last().getByText(line, { exact: true }).waitFor();
  };
  return {
    t, press, escape, enter, send,
    tab: (id) => button(page.getByRole("navigation"), t(id)).click(),
    /** Closes the open dialog, and then presses a button. */
    instead: (id, values) => escape().then(() => press(id, values)),
    /** Sends the lines, and closes the command box. */
    async type(...lines) {
      for (const line of lines) await send(line);
      await button(page.locator(".console"), t("close")).click();
    },
  };
}

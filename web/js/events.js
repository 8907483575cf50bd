// What each message from the server does to the page.

import { sheetIn } from "./challenges.js";
import { ask } from "./commands.js";
import { has, send } from "./connection.js";
import { refreshList, refreshLiveList, refreshTopTen } from "./lists.js";
import { recall } from "./memory.js";
import { speak, toast, transcribe } from "./notices.js";
import { noteLists } from "./ranks.js";
import { reopenReview } from "./reviews.js";
import { FRESH_GAME, FRESH_RECORD, state, update } from "./state.js";
import { t, withoutCommands } from "./words.js";

/** @import {Event, EventData, Field, Game, Message} from "./protocol.js" */
/** @import {Tab} from "./state.js" */
/** @typedef {(event: {text: string}, scene: Message) => void} Reaction */

const FINISHED_ROUND_MS = 1300;
const NEWS_KEPT = 5;
const BOARD = ".board [tabindex='0'], .board[tabindex='0']";

/** Closing a replay leads back to where it was opened. After a reload, that is not known. */
let underReplay = /** @type {{place: string, tab: Tab} | null} */ (null);

/** @param {Message} scene */
export function absorb(scene) {
  const before = state.scene;
  update({ scene, lang: scene.lang });
  if (scene.question !== before?.question) update({ problem: "" });
  if (placeOf(scene) !== (before && placeOf(before))) arrive(scene, before);
  setRaceClock(scene);
  noteLists(scene);
  for (const event of scene.events) react(event, scene);
}

/** @param {Message} scene */
function placeOf({ player_id, activity, race, watching }) {
  // Somebody else's rematch must not stop a replay.
  const phase = activity !== "replaying" && race?.phase;
  return [player_id, activity === "ended" ? "playing" : activity, race?.code, phase, watching].join();
}

/** @param {Message} scene @param {Message | null} before */
function arrive(scene, before) {
  if (scene.player_id !== before?.player_id) {
    underReplay = null;
    update(FRESH_RECORD);
    // Only this tells the class.
    if (scene.registered) send("me");
  }
  const isReplay = scene.activity === "replaying";
  const isBack = before?.activity === "replaying" && (!underReplay || placeOf(scene) === underReplay.place);
  if (isReplay && before?.player_id === scene.player_id) underReplay = { place: placeOf(before), tab: state.tab };
  // A replay lies over a game, whose result is still wanted afterwards.
  const fresh = isReplay || isBack ? { status: "", odds: null, hint: null } : FRESH_GAME;
  // Whoever has logged in for a challenge's sake still wants it.
  const isAwaited = state.tab === "challenge" && before?.activity === "menu" && scene.activity === "menu";
  const tab = isBack && underReplay ? underReplay.tab : isAwaited ? "challenge" : "play";
  update({ ...fresh, tab, doubt: null, review: null, isAutoplaying: false, focus: before ? "main" : "" });
  if (!isReplay) update({ isReplaySecret: false });
  // A list that a replay has covered is found as it was left.
  if (isBack) refreshLiveList();
  else refreshList();
}

/** @param {Message} scene */
function setRaceClock({ race }) {
  const raceEndsAt = performance.now() + 1000 * (race?.seconds_left ?? 0);
  // The server rounds to seconds, and following each rounding would make the clock stutter.
  if (Math.abs(raceEndsAt - state.raceEndsAt) > 1500) update({ raceEndsAt });
}

/** @param {Event} event @param {Message} scene */
function react(event, scene) {
  /** @type {Record<string, ((event: any, scene: Message) => void) | undefined>} */
  const reactions = { ...TO_DATA, ...TO_WORDS };
  reactions[event.event]?.(event, scene);
}

/** @type {Reaction} */
function onMove({ text }, { game, activity, to_move }) {
  // Playing on says who this is, and takes "Not me" away from under the thumb.
  update({ status: text, hint: null, isGreeting: state.isGreeting && activity === "watching" });
  if (activity !== "playing" || !to_move) update({ odds: null });
  // The heat map follows the game for as long as it is on.
  if (state.odds) ask("odds");
  if (game) speak(`${text} ${situation(game)}`);
}

/** @param {Game} game */
function situation(game) {
  if (game.variant) return `${t("digs")} ${game.score}, ${t("left")} ${game.left}.`;
  const [row, col] = game.hunter;
  const distances = game.distances.map((steps) => steps ?? t("found")).join(", ");
  return `${t("cell", { row, col })}. ${t("distances")}: ${distances}.`;
}

/** @type {Reaction} */
function onNews({ text }) {
  update({ news: [text, ...state.news].slice(0, NEWS_KEPT) });
  transcribe({ text });
  toast({ text });
  refreshLiveList();
  // A host may be about to type a rank of the list that they have just read.
  if (!state.isHost) refreshTopTen();
}

/** @type {Reaction} */
const show = ({ text }) => toast({ text: withoutCommands(text) });
/** @type {Reaction} */
const warn = ({ text }) => update({ warning: text });
/** @type {Reaction} */
const conclude = ({ text }) => update({ verdict: text });

/** @type {{[Name in keyof EventData]?: (event: EventData[Name], scene: Message) => void}} */
const TO_DATA = {
  welcome: ({ motd }) => update({ motd: motd ?? "" }),
  started({ text, stakes, resumed }) {
    update({ ...FRESH_GAME, stakes, topTen: null, tab: "play", dialog: null, focus: BOARD });
    if (!resumed) update({ isGreeting: false, isDeviceInQuestion: false, ownedName: "" });
    if (stakes === "unstored") toast({ text: text.split("\n")[0], isError: true });
    refreshTopTen();
  },
  // It is told once the disk has the game, and before the verdict.
  same_board({ command }, scene) {
    if (!has(scene, "challenge_standings")) update({ sameBoard: command, verdict: "" });
  },
  game_id: ({ id }) => update({ gameId: id }),
  standing: (standing) => update({ standing }),
  challenge_standings({ entries }, scene) {
    const tried = entries.some(({ game_id }) => game_id === state.gameId) && sheetIn(scene);
    if (!tried || tried.page > 1) return;
    update({ tried, stakes: "challenge", sameBoard: tried.sameBoard, verdict: "" });
  },
  offers: ({ challenges }, scene) => update({ offers: challenges, mustLogIn: has(scene, "login_first") }),
  me: (me) => update({ ownClass: me.class ?? "" }),
  register_tip: (registerTip) => update({ registerTip }),
  name_owned: ({ wanted }) => update({ ownedName: wanted }),
  registered() {
    update({ dialog: "registered", problem: "", registerTip: null, ownedName: "", isGreeting: false });
    refreshList();
  },
  disk_failing({ text, failing }) {
    transcribe({ text, isError: failing });
    toast({ text, isError: failing });
  },
  overall({ racers, text }) {
    update({ entrants: racers });
    speak(text);
  },
  name_given({ name, text }) {
    update({ givenName: name, ownedName: "" });
    speak(text);
  },
  odds: (odds) => update({ odds }),
  review: (review) => update({ review, tab: "play", focus: ".review h2" }),
  rank: ({ rank }) => update({ verdict: rank ? t("your-rank", { rank }) : "", focus: ".result h2" }),
  table(topTen, { game }) {
    const { tables } = state;
    const fresh = tables?.tables.map((it) => (it.table === topTen.table ? topTen : it));
    if (topTen.table === game?.table) update({ topTen });
    if (tables && fresh) update({ tables: { ...tables, tables: fresh } });
  },
  hint(hint) {
    const { row, col } = hint;
    // On a phone the coach's card is below the fold, but the status line is not.
    update({ hint, status: matchMedia("(max-width: 58rem)").matches ? hint.text.split("\n")[1] : state.status });
    // This brings the cell into sight, and under the keyboard.
    if (row !== undefined && col !== undefined) update({ cursor: [row, col], focus: BOARD });
    speak(hint.text);
  },
  round_won({ game, text }) {
    update({ finishedRound: /** @type {Field} */ (game), status: text, odds: null, cursor: [0, 0] });
    speak(text);
    setTimeout(() => update({ finishedRound: null, focus: BOARD }), FINISHED_ROUND_MS);
  },
  farewell({ reason, text }) {
    update({ farewell: text, line: reason === "shutdown" ? "lost" : "closed" });
  },
};

/**
 * The events that are not here are plain to see in the scene.
 * @type {Record<string, Reaction>}
 */
const TO_WORDS = {
  logged_in(_, { activity, game }) {
    update({ isReplaySecret: recall("secret") === String(game?.id) });
    if (activity === "ended") refreshTopTen();
    reopenReview();
  },
  not_yet_stored: ({ text }, { activity }) => (activity === "ended" ? update({ verdict: text }) : toast({ text })),
  not_kept: ({ text }) => update({ farewell: `${state.farewell} ${text}` }),
  finished({ text }, { activity }) {
    speak(text);
    update(activity === "watching" ? { status: text.split("\n")[0] } : { focus: ".result h2" });
  },
  now_playing: () => update({ status: "" }),
  replay: () => update({ status: "" }),
  idle: () => toast({ text: t("idle") }),
  mark: ({ text }) => speak(text),
  place: ({ text }) => speak(text),
  dig: onMove,
  step: onMove,
  first_place: onNews,
  race_open: onNews,
  announcement: onNews,
  leaving_game: warn,
  leaving_race: warn,
  leaving_challenge: warn,
  unranking: warn,
  clearing: warn,
  address_shared: warn,
  table_missed: conclude,
  tables_full: conclude,
  result_not_stored: conclude,
  taken_over: show,
  now_opener: () => toast({ text: t("now-opener") }),
  race_started({ text }) {
    update({ standingsView: "" });
    speak(text);
  },
  lock_set: show,
  admitted: show,
  try_expired: show,
  put_out: show,
  room_closed: show,
  watch_ended: show,
};

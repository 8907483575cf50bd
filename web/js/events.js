// What each message from the server does to the page.

import { isAttended } from "./attention.js";
import { sheetIn } from "./challenges.js";
import { ask } from "./commands.js";
import { has, send } from "./connection.js";
import { notePractice } from "./consent.js";
import { refreshList, refreshLiveList, refreshTopTen } from "./lists.js";
import { recall } from "./memory.js";
import { hush, speak, toast, transcribe } from "./notices.js";
import { putOffEnd } from "./pass.js";
import { noteLists } from "./ranks.js";
import { comparisonInWords, retryInWords } from "./reasons.js";
import { FRESH_GAME, FRESH_RECORD, NO_WORDS, state, update } from "./state.js";
import {
  endingInWords, hintedMove, hintsReason, likeliestCells, moveInWords, newsInWords, situation, theirDigInWords,
} from "./wording.js";
import { t, title, withoutCommands } from "./words.js";

/** @import {Event, EventData, Field, Message, Met} from "./protocol.js" */
/** @import {Tab, Words} from "./state.js" */
/** @typedef {(event: {text: string}, scene: Message, before: Message | null) => void} Reaction */

const FINISHED_ROUND_MS = 1300;
const NEWS_KEPT = 5;
const ENDING = ".second-try h2, .result h2";
const BOARD = ".board [tabindex='0'], .board[tabindex='0']";

/** Closing a replay leads back to where it was opened. After a reload, that is not known. */
let underReplay = /** @type {{place: string, tab: Tab} | null} */ (null);

/** @param {Message} scene */
export function absorb(scene) {
  const before = state.scene;
  update({ scene, lang: scene.lang });
  if (scene.question !== before?.question) update({ problem: "" });
  // On a new line, a visitor with no key is a new player, but is none the wiser.
  const isRedialled = !!before && has(scene, "welcome");
  const isSameVisitor = isRedialled && !before.has_key && !scene.has_key;
  const left = isSameVisitor ? { ...before, player_id: scene.player_id } : before;
  const hasMoved = !left || placeOf(scene) !== placeOf(left);
  if (hasMoved) arrive(scene, before);
  if (before && scene.lang !== before.lang) dropOldLanguage();
  setClock(scene);
  noteLists(scene);
  for (const event of scene.events) react(event, scene, before);
  notePractice(scene, before);
  if (isRedialled && !hasMoved) carryOn(scene, before);
}

/**
 * A new line tells everything again, and none of that is to move the player.
 * @param {Message} scene @param {Message} before
 */
function carryOn({ game }, before) {
  update({ focus: "" });
  // The last move may have been played and its reply lost.
  if (game?.score !== before.game?.score) {
    update({ status: NO_WORDS, hint: null });
    followOdds();
  }
  refreshList();
}

/** The little that is kept in the server's words. */
function dropOldLanguage() {
  hush();
  update({ toast: null, whyNoLongerHost: "" });
  if (state.tried) send(`standings ${state.tried.code}`);
  if (state.tab === "challenge") refreshList();
}

/** @param {Message} scene */
function placeOf({ player_id, activity, race, watching, seeking }) {
  // Somebody else's rematch must not stop a replay.
  const phase = activity !== "replaying" && race?.phase;
  return [player_id, activity === "ended" ? "playing" : activity, race?.code, phase, watching, !seeking].join();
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
  const fresh = isReplay || isBack ? { status: NO_WORDS, odds: null, hint: null } : FRESH_GAME;
  // Whoever has logged in for a challenge's sake still wants it.
  const isAwaited = state.tab === "challenge" && before?.activity === "menu" && scene.activity === "menu";
  const tab = isBack && underReplay ? underReplay.tab : isAwaited ? "challenge" : "play";
  const isReviewable = !!before?.game?.score && state.stakes !== "challenge" && !state.retrying && !state.compared;
  const wasPlaying = before?.activity === "playing" && !before.race && before.player_id === scene.player_id;
  const hasGivenUp = wasPlaying && isReviewable && has(scene, "menu");
  state.doubt?.answer(false);
  update({ ...fresh, tab, review: null, isAutoplaying: false, focus: before ? "main" : "", isNewScreen: true });
  if (!isReplay) update({ isReplaySecret: false });
  if (hasGivenUp) update({ leftGameId: before?.game?.id ?? 0 });
  // A list that a replay has covered is found as it was left.
  if (isBack) refreshLiveList();
  else refreshList();
}

/** @param {Message} scene */
function setClock({ race, duel }) {
  const clockEndsAt = performance.now() + 1000 * ((race ?? duel?.room)?.seconds_left ?? 0);
  // The server rounds to seconds, and following each rounding would make the clock stutter.
  if (Math.abs(clockEndsAt - state.clockEndsAt) > 1500) update({ clockEndsAt });
}

/** @param {Event} event @param {Message} scene @param {Message | null} before */
function react(event, scene, before) {
  /** @type {Record<string, ((event: any, scene: Message, before: Message | null) => void) | undefined>} */
  const reactions = { ...TO_DATA, ...TO_WORDS };
  reactions[event.event]?.(event, scene, before);
}

/** @param {Met} met @param {Message} scene @param {Message | null} before */
function onMove(met, scene, before) {
  const { game, duel, activity } = scene;
  if (!game) return;
  const status = () => (duel && "late" in met ? theirDigInWords(met, duel.opponent) : moveInWords(met, game));
  // Playing on says who this is, and takes "Not me" away from under the thumb.
  update({ status, hint: null, isGreeting: state.isGreeting && activity === "watching" });
  followOdds();
  speak(`${status()} ${situation(scene, game, before?.game)}`);
}

/** The heat map follows the game for as long as it is on. */
function followOdds() {
  if (state.scene?.activity !== "playing" || !state.scene.to_move) update({ odds: null });
  if (state.odds) ask("odds");
}

/** @param {Parameters<typeof newsInWords>[0]} news */
function onNews(news) {
  const words = () => newsInWords(news);
  update({ news: [words, ...state.news].slice(0, NEWS_KEPT) });
  transcribe({ text: news.text });
  toast({ text: words() });
  if (!isAttended()) return;
  refreshLiveList();
  // A host may be about to type a rank of the list that they have just read.
  if (!state.isHost) refreshTopTen();
}

/** @param {EventData["review" | "duel_review"]} review */
function onReview(review) {
  const picked = review.game_id && state.picked?.gameId === review.game_id ? state.picked : null;
  update({ review, picked, tab: "play", focus: picked ? ".opened .button" : ".review h1", isNewScreen: !picked });
}

/** @param {EventData["lesson" | "duel_lesson"]} lesson */
function onLesson(lesson) {
  update({ picked: state.review && { ...lesson, gameId: state.review.game_id } });
}

/** @type {Reaction} */
const show = ({ text }) => toast({ text: withoutCommands(text) });
/** @type {Reaction} */
const warn = ({ text }) => update({ warning: text });
const conclude = (/** @type {Words} */ verdict) => update({ verdict });

/** @type {{[Name in keyof EventData]?: (event: EventData[Name], scene: Message, before: Message | null) => void}} */
const TO_DATA = {
  welcome: ({ motd }) => update({ motd: motd ?? "" }),
  started({ text, table, stakes, resumed }, scene, before) {
    const { game, duel, player_id } = scene;
    if (duel) update({ invited: null, toast: null });
    const isOnScreen = resumed && player_id === before?.player_id && game?.id === before.game?.id;
    if (isOnScreen) return refreshTopTen();
    // A new player may never see their key again, so it stays over a race that starts.
    const dialog = state.dialog === "registered" ? state.dialog : null;
    update({ ...FRESH_GAME, stakes, topTen: null, tab: "play", dialog, focus: BOARD, isNewScreen: true });
    const opening = resumed ? `${title(table)}.` : t("new-game", { game: title(table) });
    if (game) speak(`${opening} ${situation(scene, game)}`);
    if (!resumed) update({ isGreeting: false, isSharedLoginNew: false, ownedName: "", expiry: "" });
    if (stakes === "unstored") toast({ text: text.split("\n")[0], isError: true });
    refreshTopTen();
  },
  // It is told once the disk has the game, and before the verdict.
  same_board({ command }, scene) {
    if (!has(scene, "challenge_standings")) update({ sameBoard: command, verdict: NO_WORDS });
  },
  game_id: ({ id }) => update({ gameId: id }),
  standing: (standing) => update({ standing }),
  challenge_standings({ entries }, scene) {
    const tried = entries.some(({ game_id }) => game_id === state.gameId) && sheetIn(scene);
    if (!tried || tried.page > 1) return;
    update({ tried, stakes: "challenge", sameBoard: tried.sameBoard, verdict: NO_WORDS });
  },
  offers: ({ challenges }, scene) => update({ offers: challenges, mustLogIn: has(scene, "login_first") }),
  me: (me) => update({ ownClass: me.class ?? "" }),
  register_tip: (registerTip) => update({ registerTip }),
  name_owned: ({ wanted }) => update({ ownedName: wanted }),
  registered() {
    update({ dialog: "registered", problem: "", registerTip: null, ownedName: "", isGreeting: false });
    update({ loginProblem: null });
    putOffEnd();
    refreshList();
  },
  game_expired({ text }) {
    update({ expiry: text });
    speak(text);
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
  dig: onMove,
  step: onMove,
  opponent_dig: onMove,
  rating(rating, { activity }) {
    if (activity === "duelling") update({ rating });
    speak(rating.text);
  },
  invited(invited) {
    update({ invited });
    speak(t("invited", { name: invited.name, game: title(invited.table) }));
    // The server's word that it has lapsed may be lost with the line.
    setTimeout(() => state.invited === invited && update({ invited: null }), 1000 * invited.seconds_left);
  },
  first_place: onNews,
  race_open: onNews,
  announcement: onNews,
  odds(odds) {
    update({ odds });
    speak(likeliestCells(odds));
  },
  review: onReview,
  duel_review: onReview,
  lesson: onLesson,
  duel_lesson: onLesson,
  retrying(retrying) {
    const status = () => retryInWords(retrying);
    update({ retrying, status });
    speak(status());
  },
  compared(compared) {
    // A new line tells it again.
    if (state.compared) return;
    const status = () => comparisonInWords(compared);
    update({ compared, status });
    speak(status());
  },
  rank: ({ rank }) => update({ verdict: () => (rank ? t("your-rank", { rank }) : ""), focus: ".result h2" }),
  table_missed: ({ to_beat }) => conclude(() => t("table-missed", { to_beat })),
  table(topTen, { game }) {
    const { tables } = state;
    const fresh = tables?.tables.map((it) => (it.table === topTen.table ? topTen : it));
    if (topTen.table === game?.table) update({ topTen });
    if (tables && fresh) update({ tables: { ...tables, tables: fresh } });
  },
  hint(hint, { game }) {
    if (!game) return;
    const { row, col } = hint;
    const reason = () => hintsReason(hint, game);
    // On a phone the coach's card is below the fold, but the status line is not.
    update({ hint, status: matchMedia("(max-width: 58rem)").matches ? reason : state.status });
    // This brings the cell into sight, and under the keyboard.
    if (row !== undefined && col !== undefined) update({ cursor: [row, col], focus: BOARD });
    speak(`${hintedMove(hint)}. ${reason()}`);
  },
  round_won({ game }) {
    const finishedRound = /** @type {Field} */ (game);
    const status = () => t("round-won", { number: finishedRound.round ?? 1, digs: finishedRound.digs });
    update({ finishedRound, status, odds: null, cursor: [0, 0] });
    speak(status());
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
  },
  not_yet_stored({ text }, { activity }) {
    if (activity === "ended") conclude(() => t("not-yet-stored"));
    else toast({ text });
  },
  now_stored: ({ text }, { activity }) => (activity === "ended" ? speak(text) : toast({ text })),
  not_kept: ({ text }) => update({ farewell: `${state.farewell} ${text}` }),
  finished({ text }, { activity, game, duel }) {
    speak(text);
    if (activity !== "watching") update({ focus: ENDING });
    else if (game && !duel) update({ status: () => endingInWords(game) });
  },
  // One who has given up is elsewhere by now.
  duel_ended: ({ text }, { duel }) => (duel?.result && state.tab === "play" ? speak(text) : toast({ text })),
  opponent_is: ({ text }, { duel }) => (duel?.turn ? toast({ text }) : speak(text)),
  hurry: ({ text }) => speak(text),
  rematch_asked: ({ text }) => speak(text),
  rematch_wanted: ({ text }) => (document.querySelector(".prospect") ? speak(text) : toast({ text })),
  rematch_lapsed: show,
  invitation_lapsed: () => update({ invited: null }),
  declined: () => update({ invited: null }),
  dug_at_random: show,
  duel_closed: show,
  now_playing: () => update({ status: NO_WORDS }),
  replay(_, { game }, before) {
    update({ status: NO_WORDS, review: game?.id === before?.game?.id ? state.review : null });
  },
  idle: () => toast({ text: t("idle") }),
  mark: ({ text }) => speak(text),
  place: ({ text }) => speak(text),
  leaving_game: warn,
  leaving_race: warn,
  leaving_challenge: warn,
  leaving_duel: warn,
  unranking: warn,
  clearing: warn,
  address_shared: warn,
  tables_full: () => conclude(() => t("tables-full")),
  result_not_stored: () => conclude(() => t("result-not-stored")),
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

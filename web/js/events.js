// Updates the page's state from each message of the server, with a handler for each event that needs one.

import { loadOwnChallenge } from "./challenges.js";
import { COACH_HANDLERS } from "./coach-events.js";
import { tryRun } from "./commands.js";
import { trackPractice } from "./confirmation.js";
import { send } from "./connection.js";
import { BOARD } from "./focus.js";
import { title } from "./format.js";
import {
  describeBoard, describeDuelEnding, describeEnding, describeMove, describeNews, describeOpponentDig, describeTurn,
  unit,
} from "./game-text.js";
import { hasRecentInput } from "./idle.js";
import { refreshList, refreshLiveList, refreshTopTen } from "./lists.js";
import { challengeInfoIn, hasEvent } from "./messages.js";
import { clearSpoken, speak, toast, transcribe } from "./notices.js";
import { extendSharedLogin } from "./pass.js";
import { INITIAL_GAME, INITIAL_RECORD, NO_TEXT, state, update } from "./state.js";
import { readStored } from "./storage.js";
import { switchLanguage, t, withoutCommands } from "./texts.js";
import { trackLists } from "./typed-ranks.js";

/** @import {Event, EventData, Field, Message, MoveResult} from "./protocol.js" */
/** @import {Tab, LazyText} from "./state.js" */
/** @typedef {(event: {text: string}, viewState: Message, before: Message | null) => void} TextHandler */

const FINISHED_ROUND_MS = 1300;
const NEWS_KEPT = 5;
const ENDING = ".second-try h2, .result h2";
/** All of this is about one position, and goes with the next move. */
const NO_ADVICE = { hint: null, cellOdds: null, comment: null };

/** Where the replay was opened, and so where closing it leads. After a reload that is not known. */
let replayOrigin = /** @type {{activityKey: string, tab: Tab} | null} */ (null);

/** @param {Message} viewState */
export function handleMessage(viewState) {
  const before = state.viewState;
  update({ viewState });
  switchLanguage(viewState.lang);
  if (viewState.question !== before?.question) update({ problem: "" });
  // On a new socket, a visitor with no key gets a new player id. The page treats them as the same player.
  const isReconnected = !!before && hasEvent(viewState, "welcome");
  const isSameVisitor = isReconnected && !before.has_key && !viewState.has_key;
  const left = isSameVisitor ? { ...before, player_id: viewState.player_id } : before;
  const hasMoved = !left || activityKey(viewState) !== activityKey(left);
  if (hasMoved) enterActivity(viewState, before);
  if (before && viewState.lang !== before.lang) dropOldLanguage();
  setClocks(viewState);
  if (viewState.tournament && viewState.game?.id !== before?.game?.id) update({ status: NO_TEXT });
  trackLists(viewState);
  for (const event of viewState.events) handleEvent(event, viewState, before);
  trackPractice(viewState, before);
  if (isReconnected && !hasMoved) resumeAfterReconnect(viewState, before);
}

/**
 * After a reconnect the server tells everything again, and none of that should move the focus.
 * @param {Message} viewState @param {Message} before
 */
function resumeAfterReconnect({ game }, before) {
  update({ focus: "" });
  // The last move may have been played and its reply lost.
  if (game?.score !== before.game?.score) {
    update({ status: NO_TEXT, ...NO_ADVICE });
    followOdds();
  }
  refreshList();
}

/** Drops or fetches again the few texts that the state holds in the server's own words. */
function dropOldLanguage() {
  clearSpoken();
  update({ toast: null, whyNoLongerHost: "", cellOdds: null, earlierCost: "" });
  if (state.tried) send(`standings ${state.tried.code}`);
  if (state.tab === "challenge") refreshList();
}

/**
 * Returns a text that changes whenever the player moves to another activity.
 * @param {Message} viewState
 */
function activityKey({ player_id, activity, race, tournament, watching, seeking }) {
  // Duels come and go within a tournament, and one that is only watched must not take the player from a review.
  if (tournament && activity !== "replaying") return [player_id, tournament.code, tournament.phase === "lobby"].join();
  // The room's phase is left out during a replay, so that somebody else's rematch does not stop it.
  const phase = activity !== "replaying" && race?.phase;
  return [player_id, activity === "ended" ? "playing" : activity, race?.code, phase, watching, !seeking].join();
}

/** @param {Message} viewState @param {Message | null} before */
function enterActivity(viewState, before) {
  if (viewState.player_id !== before?.player_id) {
    replayOrigin = null;
    update(INITIAL_RECORD);
    // Only the reply to `me` tells the player's class.
    if (viewState.registered) send("me");
  }
  const isReplay = viewState.activity === "replaying";
  const isAtOrigin = !replayOrigin || activityKey(viewState) === replayOrigin.activityKey;
  const isBack = before?.activity === "replaying" && isAtOrigin;
  if (isReplay && before?.player_id === viewState.player_id) {
    replayOrigin = { activityKey: activityKey(before), tab: state.tab };
  }
  // A replay is opened on top of a game, whose result is still wanted afterwards.
  const fresh = isReplay || isBack ? { status: NO_TEXT, odds: null, ...NO_ADVICE } : INITIAL_GAME;
  // A player who has logged in from a challenge's page stays on that page.
  const isAwaited = state.tab === "challenge" && before?.activity === "menu" && viewState.activity === "menu";
  const tab = isBack && replayOrigin ? replayOrigin.tab : isAwaited ? "challenge" : "play";
  const isSecret = state.stakes === "challenge" && !state.trying?.games;
  const isReviewable = !!before?.game?.score && !isSecret && !state.retrying && !state.compared;
  const wasPlaying = before?.activity === "playing" && !before.race && before.player_id === viewState.player_id;
  const hasGivenUp = wasPlaying && isReviewable && hasEvent(viewState, "menu");
  state.confirmation?.answer(false);
  update({ ...fresh, tab, review: null, isAutoplaying: false, focus: before ? "main" : "", isNewScreen: true });
  if (!isReplay) update({ isReplaySecret: false });
  if (hasGivenUp) update({ leftGameId: before?.game?.id ?? 0 });
  // A list that a replay has covered is found as it was left.
  if (isBack) refreshLiveList();
  else refreshList();
}

/** @param {Message} viewState */
function setClocks({ race, duel, tournament }) {
  setClock("clockEndsAt", (race ?? duel?.room)?.seconds_left);
  setClock("roundEndsAt", tournament?.starts_in ?? tournament?.seconds_left);
}

/** @param {"clockEndsAt" | "roundEndsAt"} clock @param {number | null | undefined} seconds */
function setClock(clock, seconds) {
  const endsAt = performance.now() + 1000 * (seconds ?? 0);
  // The server rounds to seconds, and following each rounding would make the clock stutter.
  if (Math.abs(endsAt - state[clock]) > 1500) update({ [clock]: endsAt });
}

/**
 * Brings the room's call or its champion into sight, from a review or another tab.
 * @type {TextHandler}
 */
function callToRoom({ text }, viewState, before) {
  const [now, was] = [viewState, before].map((it) => `${it?.tournament?.phase} ${it?.tournament?.round}`);
  // The server repeats the call after a reconnect, when the player may have gone on to something else.
  if (now === was && hasEvent(viewState, "welcome")) return;
  update({ tab: "play", review: null, focus: ENDING, isNewScreen: true });
  speak(withoutCommands(text));
}

/** @param {Event} event @param {Message} viewState @param {Message | null} before */
function handleEvent(event, viewState, before) {
  /** @type {Record<string, ((event: any, viewState: Message, before: Message | null) => void) | undefined>} */
  const handlers = { ...COACH_HANDLERS, ...DATA_HANDLERS, ...TEXT_HANDLERS };
  handlers[event.event]?.(event, viewState, before);
}

/** @param {MoveResult} met @param {Message} viewState @param {Message | null} before */
function onMove(met, viewState, before) {
  const { game, duel, activity } = viewState;
  if (!game) return;
  const status = () => (duel && "late" in met ? describeOpponentDig(met, duel.opponent) : describeMove(met, game));
  // A move shows that the greeted player is the right one, so "Not me" goes away before a thumb can hit it.
  update({ status, ...NO_ADVICE, isGreeting: state.isGreeting && activity === "watching" });
  followOdds();
  speak(`${status()} ${describeBoard(viewState, game, before?.game)}`);
}

/** The heat map follows the game for as long as it is on. */
function followOdds() {
  if (state.viewState?.activity !== "playing" || !state.viewState.to_move) update({ odds: null });
  if (state.odds) tryRun("odds");
}

/** @param {Parameters<typeof describeNews>[0]} news */
function onNews(news) {
  const words = () => describeNews(news);
  update({ news: [words, ...state.news].slice(0, NEWS_KEPT) });
  transcribe({ text: news.text });
  toast({ text: words() });
  if (!hasRecentInput()) return;
  refreshLiveList();
  // A host may be about to type a rank of the list that they have just read.
  if (!state.isHost) refreshTopTen();
}

/** @type {TextHandler} */
const toastText = ({ text }) => toast({ text: withoutCommands(text) });
/** @type {TextHandler} */
const setWarning = ({ text }) => update({ warning: text });

/** @param {LazyText} verdict */
function setVerdict(verdict) {
  update({ verdict });
  if (verdict()) speak(verdict());
}

/**
 * Handlers that read their event's data.
 * @type {{[Name in keyof EventData]?: (event: EventData[Name], viewState: Message, before: Message | null) => void}}
 */
const DATA_HANDLERS = {
  welcome: ({ motd }) => update({ motd: motd ?? "" }),
  started({ text, table, stakes, challenge, resumed }, viewState, before) {
    const { game, duel, player_id } = viewState;
    if (duel) update({ invited: null, toast: null });
    const isOnScreen = resumed && player_id === before?.player_id && game?.id === before.game?.id;
    if (isOnScreen) return refreshTopTen();
    // The dialog with a new player's key stays open when a race starts, since they may never see the key again.
    const dialog = state.dialog === "registered" ? state.dialog : null;
    update({ ...INITIAL_GAME, stakes, topTen: null, tab: "play", dialog, focus: BOARD, isNewScreen: true });
    const opening = resumed ? `${title(table)}.` : t("new-game", { game: title(table) });
    if (game) speak(`${opening} ${describeBoard(viewState, game)}`);
    if (!resumed) update({ isGreeting: false, isSharedLoginNew: false, ownedName: "", expiry: "" });
    if (stakes === "unstored") toast({ text: text.split("\n")[0], isError: true });
    if (challenge && game) loadOwnChallenge(game, challenge);
    refreshTopTen();
  },
  // This event comes once the game is on disk, and before the verdict.
  same_board({ command }, viewState) {
    if (!hasEvent(viewState, "challenge_standings")) update({ sameBoard: command, verdict: NO_TEXT });
  },
  game_id: ({ id }) => update({ gameId: id }),
  standing: (standing) => update({ standing }),
  challenge_standings({ entries }, viewState) {
    const tried = entries.some(({ game_id }) => game_id === state.gameId) && challengeInfoIn(viewState);
    if (!tried || tried.page > 1) return;
    update({ tried, stakes: "challenge", sameBoard: tried.sameBoard, verdict: NO_TEXT });
  },
  offers: ({ challenges }, viewState) => update({ offers: challenges, mustLogIn: hasEvent(viewState, "login_first") }),
  me(me, { game }) {
    update({ ownClass: me.class ?? "" });
    // The server tells a cost only once, so after a reload the result gets it from here.
    const table = me.tables.find(({ table }) => table === game?.table);
    const cost = table?.costs.find(({ game_id }) => game_id === game?.id);
    if (table && cost) update({ cost: { ...table, ...cost } });
  },
  register_tip: (registerTip) => update({ registerTip }),
  name_owned: ({ wanted }) => update({ ownedName: wanted }),
  registered() {
    update({ dialog: "registered", problem: "", registerTip: null, ownedName: "", isGreeting: false });
    update({ loginProblem: null });
    extendSharedLogin();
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
  place: ({ place, racers }) => speak(t("your-place", { place, of: racers })),
  overall({ place, racers }) {
    update({ entrants: racers });
    speak(t("your-overall", { place, of: racers }));
  },
  name_given({ name, text }, { player_id }) {
    const topTen = state.topTen && {
      ...state.topTen,
      entries: state.topTen.entries.map((entry) => (entry.player_id === player_id ? { ...entry, name } : entry)),
    };
    update({ givenName: name, ownedName: "", registerTip: null, topTen });
    speak(text);
  },
  dig: onMove,
  step: onMove,
  opponent_dig: onMove,
  rating(rating, { activity, tournament }) {
    if (activity === "duelling" || tournament) update({ rating });
    speak(rating.text);
  },
  invited(invited) {
    update({ invited });
    speak(t("invited", { name: invited.name, game: title(invited.table) }));
    // The invitation lapses here too, since the server's event may be lost with the connection.
    setTimeout(() => state.invited === invited && update({ invited: null }), 1000 * invited.seconds_left);
  },
  first_place: onNews,
  race_open: onNews,
  tournament_open: onNews,
  round_paired(paired, viewState, before) {
    if (paired.opponent) callToRoom(paired, viewState, before);
    else speak(withoutCommands(paired.text));
  },
  announcement: onNews,
  rank({ rank }) {
    setVerdict(() => (rank ? t("your-rank", { rank }) : ""));
    update({ focus: ".result h2" });
  },
  table_missed: ({ to_beat }) => setVerdict(() => t("table-missed", { to_beat })),
  table(topTen, { game }) {
    const { tables } = state;
    const fresh = tables?.tables.map((it) => (it.table === topTen.table ? topTen : it));
    if (topTen.table === game?.table) update({ topTen });
    if (tables && fresh) update({ tables: { ...tables, tables: fresh } });
  },
  round_won({ game }) {
    const finishedRound = /** @type {Field} */ (game);
    const status = () => t("round-won", { number: finishedRound.round ?? 1, digs: finishedRound.digs });
    update({ finishedRound, status, odds: null, cursor: [0, 0] });
    speak(status());
    setTimeout(() => update({ finishedRound: null, focus: BOARD }), FINISHED_ROUND_MS);
  },
  farewell({ reason, text }) {
    update({ farewell: text, connection: reason === "shutdown" ? "lost" : "closed" });
  },
};

/**
 * Handlers that need no more of their event than its text. An event with no handler shows in the view state anyway.
 * @type {Record<string, TextHandler>}
 */
const TEXT_HANDLERS = {
  logged_in(_, { activity, game }) {
    update({ isReplaySecret: readStored("secret") === String(game?.id) });
    if (activity === "ended") refreshTopTen();
  },
  not_yet_stored({ text }, { activity }) {
    if (activity === "ended") setVerdict(() => t("not-yet-stored"));
    else toast({ text });
  },
  now_stored: ({ text }, { activity }) => (activity === "ended" ? speak(text) : toast({ text })),
  not_kept: ({ text }) => update({ farewell: `${state.farewell} ${text}` }),
  finished(_, viewState) {
    const { activity, game, duel } = viewState;
    // The server's text has lines for scripts, such as "result: won". A duel's players are told by `duel_ended`.
    if (game && !duel) speak(`${describeEnding(game)} ${unit(game.table)} ${game.score}.`);
    else if (duel && !duel.room) speak(describeTurn(viewState, duel));
    if (activity !== "watching") update({ focus: ENDING });
    else if (game && !duel) update({ status: () => describeEnding(game) });
  },
  duel_ended({ text }, { duel, tournament }) {
    // After a reload in a tournament, the message may already have another pair's duel.
    if (tournament) update({ lastDuel: () => (duel?.room && duel.result ? describeDuelEnding(duel) : text) });
    // A player who has given up is on another screen by now, and so gets a toast.
    if (duel?.result && state.tab === "play") speak(text);
    else toast({ text });
  },
  knocked_out: () => speak(t("you-are-out")),
  tournament_ended: callToRoom,
  series_finished(event, viewState, before) {
    update({ standingsView: "" });
    callToRoom(event, viewState, before);
  },
  opponent_is: ({ text }, { duel }) => (duel?.turn ? toast({ text }) : speak(text)),
  hurry: ({ text }) => speak(text),
  rematch_asked: ({ text }) => speak(text),
  rematch_wanted: ({ text }) => (document.querySelector(".prospect") ? speak(text) : toast({ text })),
  rematch_lapsed: toastText,
  invitation_lapsed: () => update({ invited: null }),
  declined: () => update({ invited: null }),
  dug_at_random: toastText,
  duel_closed: toastText,
  now_playing: () => update({ status: NO_TEXT }),
  replay(_, { game }, before) {
    update({ status: NO_TEXT, review: game?.id === before?.game?.id ? state.review : null });
  },
  idle: () => toast({ text: t("idle") }),
  mark: ({ text }) => speak(text),
  leaving_game: setWarning,
  leaving_race: setWarning,
  leaving_challenge: setWarning,
  leaving_duel: setWarning,
  leaving_tournament: setWarning,
  unranking: setWarning,
  clearing: setWarning,
  address_shared: setWarning,
  tables_full: () => setVerdict(() => t("tables-full")),
  result_not_stored: () => setVerdict(() => t("result-not-stored")),
  taken_over: toastText,
  now_opener: () => toast({ text: t("now-opener") }),
  race_started({ text }) {
    update({ standingsView: "" });
    speak(text);
  },
  lock_set: toastText,
  admitted: toastText,
  try_expired: toastText,
  put_out: toastText,
  room_closed: toastText,
  watch_ended: toastText,
};

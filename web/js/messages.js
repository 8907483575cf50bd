// Finds events in the server's messages.

/** @import {ChallengeTable, Event, EventData, Message} from "./protocol.js" */
/**
 * A challenge's table with the events that come after it. `sameBoard` is empty until the seed is told.
 * @typedef {ChallengeTable & {streak: number, share: string, sameBoard: string}} ChallengeInfo
 */

/**
 * @template {keyof EventData} Name
 * @param {Message | null} message @param {Name} name
 */
export function eventIn(message, name) {
  return /** @type {EventData[Name] | undefined} */ (message?.events.find(({ event }) => event === name));
}

/**
 * Finds an event that the caller knows to be in the message.
 * @template {keyof EventData} Name
 * @param {Message} message @param {Name} name
 */
export function expectEvent(message, name) {
  return /** @type {EventData[Name]} */ (eventIn(message, name));
}

/** @param {Message} message @param {Event["event"]} name */
export function hasEvent({ events }, name) {
  return events.some(({ event }) => event === name);
}

/** @param {Message} message @returns {ChallengeInfo | null} */
export function challengeInfoIn(message) {
  const table = eventIn(message, "challenge_standings");
  if (!table) return null;
  return {
    ...table,
    streak: eventIn(message, "streak")?.streak ?? 0,
    share: eventIn(message, "share")?.text ?? "",
    sameBoard: eventIn(message, "same_board")?.command ?? "",
  };
}

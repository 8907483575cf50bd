// Keeps the second half of a double press from landing on whatever the first half has brought there. Browsers do not
// always count a finger's taps, and never a key's presses, so this goes by time and place.

const DOUBLE_PRESS_MS = 500;
/** The two halves of a double tap land at most this far apart. */
const FINGER_PX = 32;
const MOUSE_PX = 4;

let lastTap = { x: 0, y: 0, time: -Infinity, control: /** @type {Element | null} */ (null) };
let lastKey = { key: "", time: -Infinity, control: /** @type {Element | null} */ (null) };

/**
 * A board and the buttons that play on it are one control, so that quick play is never held up.
 * @param {Event} event
 */
function controlOf(event) {
  const target = /** @type {Element} */ (event.target);
  return target.closest(".exit, label") ?? target.closest(".stage") ?? target.closest("button, a, .picture");
}

/** @param {MouseEvent} event */
export function ignoreAccidentalTap(event) {
  const { clientX: x, clientY: y, timeStamp: time, detail: count } = event;
  if (count === 0) return;
  const reach = matchMedia("(any-pointer: coarse)").matches ? FINGER_PX : MOUSE_PX;
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) <= reach;
  const isSecond = count > 1 || (isNear && time - lastTap.time < DOUBLE_PRESS_MS);
  const control = controlOf(event);
  if (isSecond && lastTap.control && lastTap.control !== control) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { x, y, time, control };
  }
}

/**
 * Whether a key would press a button by being held down, or a cell by being pressed twice.
 * @param {KeyboardEvent} event
 */
export function isAccidentalKey(event) {
  const { key, timeStamp: time, repeat } = event;
  const [target, control] = [/** @type {Element} */ (event.target), controlOf(event)];
  const isSecond = key === lastKey.key && time - lastKey.time < DOUBLE_PRESS_MS && control !== lastKey.control;
  const isPress = (key === "Enter" || key === " ") && target.matches("button");
  if (isPress && (repeat || (isSecond && target.matches(".tile")))) return true;
  lastKey = { key, time, control };
  return false;
}

// Tracks whether somebody is using the page. A page that nobody touches must send nothing. Otherwise its connection
// would never count as idle, and a login that was left open would never end.

const IDLE_AFTER_MS = 5 * 60_000;

let lastInputAt = performance.now();

export function trackInput() {
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (lastInputAt = performance.now()));
}

export function hasRecentInput() {
  return performance.now() - lastInputAt < IDLE_AFTER_MS;
}

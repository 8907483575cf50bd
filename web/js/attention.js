// Whether somebody is at the page. One that nobody touches must send nothing, or its connection would never count
// as idle, and a login that was left open would never end.

const ATTENTION_MS = 5 * 60_000;

let touchedAt = performance.now();

export function followTouches() {
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (touchedAt = performance.now()));
}

export function isAttended() {
  return performance.now() - touchedAt < ATTENTION_MS;
}

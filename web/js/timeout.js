// Stands in for `AbortSignal.timeout`, which iOS 15 does not have.

/** @param {number} milliseconds */
export function timeoutSignal(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

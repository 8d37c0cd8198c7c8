/**
 * Returns what action returns, or fallback if it throws. In a restricted frame
 * even reading a property can throw, and Go cannot recover from that.
 * @template T, F
 * @param {() => T} action
 * @param {F} fallback
 * @returns {T | F}
 */
export function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

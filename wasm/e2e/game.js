// Plays the game as a person would, knowing only roles and accessible names.

import assert from "node:assert/strict";
import { click, control, until } from "./browser.js";

export const RESULT = /^(You win|You lose|Draw|.* wins)/;

const PIT = /^(Opponent's pit|Pit) \d+, /;

export const playablePits = (game) => game.getByRole("button", { name: PIT, disabled: false });

const pitNames = (game) => game.getByRole("button", { name: PIT }).evaluateAll((pits) => pits.map((pit) => pit.ariaLabel));

/** Returns the names of all 32 pits, which say where every seed is. */
export async function board(game) {
  await playablePits(game).first().waitFor();
  const names = await pitNames(game);
  assert.equal(names.length, 32);
  return names;
}

/** Makes the first move of a game between friends, and checks where its seeds went. */
export async function playFirstMove(game) {
  await click(game, "Pit 9, 4 seeds");
  await control(game, /^(Opponent's pit|Pit) 2, 1 seed$/).waitFor();
  await playablePits(game).first().waitFor();
}

/** From the menu, turns the animation off and comes back. */
export async function sowInstantly(game) {
  await click(game, "Settings", "Instant", "Back");
}

/**
 * Plays until the result, whose heading it returns. play(pit) makes a move
 * from the pit's locator; by default it clicks.
 */
export async function playToEnd(game, play = (pit) => pit.click()) {
  const result = game.getByRole("heading", { name: RESULT });
  for (let move = 0; move <= 600; move++) {
    await playablePits(game).or(result).first().waitFor();
    if (await result.isVisible()) return result.textContent();
    const before = String(await board(game));
    await play(playablePits(game).last());
    await until(async () => String(await pitNames(game)) !== before);
  }
  return assert.fail("the game did not end");
}

/** A script for a page around the game: it keeps the game's reports in window.reports. */
export const RECORD_REPORTS = `window.reports = [];
  addEventListener("message", ({ data }) => data?.source === "igisoro" && reports.push(data));`;

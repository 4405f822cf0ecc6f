// useGames(() => latestGames(20), []) reads kept games, and reads them again whenever any tab changes them.

import { useEffect } from "../../vendor/preact.js";
import { onGamesChange } from "../kept/games.js";
import { useAnswer } from "../ui/answer.js";
import { msg } from "../words/words.js";

/**
 * @template T
 * @param {() => Promise<T>} read @param {unknown[]} inputs
 */
export function useGames(read, inputs) {
  const refuse = () => Promise.reject(new Error(msg("This browser is not letting your games be stored.")));
  const asked = useAnswer(() => read().catch(refuse), inputs);
  useEffect(() => onGamesChange(asked.retry), []);
  return asked;
}

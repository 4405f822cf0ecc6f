// The games that start with one tap. A game's minutes are manual/length.py's estimate, written out so that
// the first page waits for no answer. tests/browser/test_lesson.py fails if the two differ.

import { plural } from "../words/words.js";
import { USUAL_LEVEL } from "./levels.js";

export const LESSON = { minutes: 5 };
export const FULL_GAME = { bots: 3, level: USUAL_LEVEL, minutes: 55 };
export const SHORT_GAME = {
  ...FULL_GAME,
  rules: { preset: "classic", switches: { rounds: 3 } },
  minutes: 10,
};

/** @param {{minutes: number}} game */
export const lengthOf = ({ minutes }) => plural("about {count} minute", "about {count} minutes", minutes);

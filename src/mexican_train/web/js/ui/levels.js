// The bots that a table offers, weakest first, under the names that players see.

export const LEVELS = [
  { bot: "greedy", name: "Easygoing", blurb: "Plays its heaviest tile, and never plans ahead." },
  { bot: "planner", name: "Steady", blurb: "Plans its own train, as a regular player does." },
  {
    bot: "expert",
    name: "Sharp",
    blurb: "Thinks ahead from what has been played. It never sees your tiles.",
  },
];

export const USUAL_LEVEL = "planner";

/** A table made by another client may seat a bot that is not offered here. @param {string} bot */
export const levelName = (bot) => LEVELS.find((level) => level.bot === bot)?.name ?? bot;

/** @type {[string, string][]} */
export const LEVEL_OPTIONS = LEVELS.map(({ bot, name }) => [bot, name]);

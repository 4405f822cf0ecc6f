// A name in a narrow column. It is set smaller, then broken, but not cut short: Grandma is not Grandpa.

import { h } from "../../vendor/preact.js";

const LONGEST_UNBROKEN = 8;

/** The letters in its longest word. @param {string} name */
export const lettersOf = (name) => Math.max(...name.split(" ").map((word) => word.length));

/** If it must break, then in the middle and not before its last letter. @param {string} word */
function breakable(word) {
  if (word.length <= LONGEST_UNBROKEN || !/^\p{Script=Latin}+$/u.test(word)) return word;
  return [word.slice(0, word.length / 2), h("wbr", null), word.slice(word.length / 2)];
}

/** @param {{name: string}} props */
export const Name = ({ name }) =>
  h(
    "bdi",
    { class: "pad-name", style: { "--letters": lettersOf(name) } },
    h("span", null, name.split(/( )/).map(breakable)),
  );

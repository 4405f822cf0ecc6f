// Names for narrow places. A name is never cut so that it could be another's: Grandma is not Grandpa.

/** Ways to write a name in so many letters, best first. @param {string} name @param {number} most */
function forms(name, most) {
  const letters = [...name];
  if (letters.length <= most) return [name];
  const words = name.split(" ");
  /** @param {number} whole The word that is not cut to its initial. */
  const initialled = (whole) => words.map((word, at) => (at === whole ? word : `${[...word][0]}.`)).join(" ");
  /** @param {number} tail How many letters are kept from the end. */
  const cut = (tail) =>
    [...letters.slice(0, most - 1 - tail), "…", ...letters.slice(letters.length - tail)].join("");
  const cuts = Array.from({ length: most - 1 }, (_, tail) => cut(tail));
  return [initialled(0), initialled(words.length - 1), ...cuts].filter((form) => [...form].length <= most);
}

/** A name that cannot be told from the others in `most` letters stays whole. @param {string[]} names @param {number} most */
export function shortNames(names, most) {
  const all = names.map((name) => forms(name, most));
  return all.map(
    (own, seat) =>
      own.find((form) => all.every((other) => other === own || !other.includes(form))) ?? names[seat],
  );
}

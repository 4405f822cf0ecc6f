// Rules as a link that spells them out: rules?name=Sundays&preset=club&players=6&rule=double_blank-50.
// People keep these links, so this form has to open for ever.

/** @import { RulesChoice, Switches } from "../protocol.js" */

export const LONGEST_NAME = 40;

/** @typedef {{name: string, choice: RulesChoice, players: number}} Linked */

/** The score pad takes the same query, and starts a sheet under these rules. @param {Linked} linked */
export function rulesQuery({ name, choice, players }) {
  const query = new URLSearchParams({ ...(name && { name }), preset: choice.preset, players: `${players}` });
  for (const [field, value] of Object.entries(choice.switches)) query.append("rule", `${field}-${value}`);
  return query;
}

/** @param {Linked} linked */
export const rulesLink = (linked, site = location.href) => new URL(`rules?${rulesQuery(linked)}`, site).href;

/** What is wrong in it is left for the server to name. @param {string} search @returns {Linked} */
export function readLink(search) {
  const query = new URLSearchParams(search);
  /** @type {Switches} */
  const switches = Object.fromEntries(
    query.getAll("rule").map((rule) => {
      const [field, ...rest] = rule.split("-");
      const text = rest.join("-");
      return [field, /^(true|false|null|0|[1-9]\d{0,5})$/.test(text) ? JSON.parse(text) : text];
    }),
  );
  const players = Number(query.get("players"));
  return {
    name: [...(query.get("name") ?? "")].slice(0, LONGEST_NAME).join("").trim(),
    choice: { preset: query.get("preset") ?? "classic", switches },
    players: Number.isInteger(players) && players >= 2 && players <= 14 ? players : 4,
  };
}

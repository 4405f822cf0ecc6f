// The race, as points behind the leader. Totals themselves all climb together, which hides the overtaking.

import { h, useState } from "../../vendor/preact.js";
import { card } from "../ui/sections.js";
import { msg, msgIn } from "../words/words.js";
import { shortNames } from "./short-names.js";
import { useWidth } from "./width.js";

/** @import { Sheet } from "./shapes.js" */

const [LEFT, RIGHT, TOP, BOTTOM, NAME_PX] = [52, 92, 16, 28, 19];

const about = () => msg("Points behind the leader after each round.");

/** For each player, how far behind they were after each round that everyone has a score for. @param {Sheet} sheet */
function gaps({ players, rows }) {
  const unfinished = rows.findIndex(({ cells }) => cells.includes(null));
  const races = players.map(({ race }) => race.slice(0, (unfinished < 0 ? rows.length : unfinished) + 1));
  const best = races[0].map((_, at) => Math.min(...races.map((race) => race[at] ?? Infinity)));
  return races.map((race) => race.map((total, at) => (total === null ? null : total - best[at])));
}

/** Moves names apart, as little as will keep them from overlapping. @param {number[]} wanted @param {number} floor */
function spread(wanted, floor) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const found = [...wanted];
  order.reduce((above, at) => (found[at] = Math.max(found[at], above + NAME_PX)), -Infinity);
  order.reduceRight((below, at) => (found[at] = Math.min(found[at], below - NAME_PX)), floor + NAME_PX);
  return found;
}

/** @param {{sheet: Sheet, lines: (number | null)[][], width: number}} props */
function Chart({ sheet: { players, rows }, lines, width }) {
  const [picked, setPicked] = useState(-1);
  const fullNames = players.map(({ name }) => name);
  const names = shortNames(fullNames, 9);
  const rounds = lines[0].length - 1;
  const height = Math.max(250, players.length * NAME_PX * 1.3 + TOP + BOTTOM);
  const furthest = Math.max(10, ...lines.flat().map((gap) => gap ?? 0));
  const step = [5, 10, 25, 50, 100, 250, 500].find((size) => furthest / size <= 5) ?? Math.ceil(furthest / 5);
  const marks = Array.from({ length: Math.ceil(furthest / step) + 1 }, (_, at) => at * step);
  /** @param {number} round */
  const x = (round) => LEFT + ((width - LEFT - RIGHT) * round) / rounds;
  /** @param {number} gap */
  const y = (gap) => TOP + ((height - TOP - BOTTOM) * gap) / marks[marks.length - 1];
  const every = Math.ceil(18 / (x(1) - x(0)));
  const drawn = lines
    .map((line, seat) => ({
      seat,
      points: line.flatMap((gap, at) => (gap === null ? [] : [[x(at), y(gap)]])),
    }))
    .filter(({ points }) => points.length)
    .map((line) => ({ ...line, end: line.points[line.points.length - 1] }));
  const heights = spread(
    drawn.map(({ end }) => end[1]),
    height - BOTTOM,
  );
  const told = drawn.map(
    ({ seat }) =>
      `${players[seat].name}: ${lines[seat]
        .slice(1)
        .map((gap) => gap ?? msg("absent"))
        .join(", ")}.`,
  );
  return h(
    "svg",
    {
      class: "pad-race",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": [about(), ...told].join(" "),
    },
    marks.map((gap) => [
      h("path", { class: "race-rule", d: `M${LEFT} ${y(gap)}H${x(rounds)}` }),
      h(
        "text",
        { class: "race-mark", x: LEFT - 6, y: y(gap), "text-anchor": "end" },
        gap || msgIn("first place, on a chart", "Lead"),
      ),
    ]),
    rows
      .slice(0, rounds)
      .map(
        ({ engine }, at) =>
          (rounds - 1 - at) % every === 0 &&
          h(
            "text",
            { class: "race-mark", x: x(at + 1), y: height - 10, "text-anchor": "middle" },
            engine ?? at + 1,
          ),
      ),
    drawn.map(({ seat, points, end }, at) =>
      h(
        "g",
        {
          class: `seat-${seat} ${picked >= 0 && picked !== seat ? "is-faint" : ""}`,
          onClick: () => setPicked(picked === seat ? -1 : seat),
        },
        h("path", { class: "race-lead-in", d: `M${end}L${x(rounds) + 14} ${heights[at]}` }),
        h("path", { class: "race-edge", d: `M${points.join("L")}` }),
        h("path", { class: "race-line", d: `M${points.join("L")}` }),
        h("circle", { cx: end[0], cy: end[1], r: 4.5 }),
        h("text", { x: x(rounds) + 17, y: heights[at] }, names[seat]),
      ),
    ),
  );
}

/** @param {{sheet: Sheet}} props */
export function Race({ sheet }) {
  const [ref, width] = useWidth();
  const lines = gaps(sheet);
  const hasBegun = lines[0].length > 1;
  return card(
    msg("The race"),
    h("div", { ref }, hasBegun && h(Chart, { sheet, lines, width })),
    h(
      "p",
      { class: "muted" },
      hasBegun
        ? [about(), " ", msg("Tap a name to pick out its line.")]
        : msg("The chart begins after the first round."),
    ),
  );
}

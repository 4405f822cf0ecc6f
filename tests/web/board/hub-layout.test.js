// The checks here use their own geometry, so that they share no mistake with the layout's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { placeTrain, planTable } from "../../../src/mexican_train/web/js/board/hub/layout.js";

// The boards of a tablet held either way, a laptop and a TV, with the size of tile that each wants.
const ROOMS = [
  { width: 768, height: 690, wanted: 34 },
  { width: 1024, height: 490, wanted: 34 },
  { width: 1440, height: 620, wanted: 44 },
  { width: 1920, height: 960, wanted: 56 },
];

function seeded(seed) {
  return (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
}

/** With `toes` of 3, each double is answered by a chicken foot, which may be left unfinished. */
function randomTrain(random, length, toes) {
  const train = { id: "0", tiles: [], joins: [], ends: [{ number: 12, at: -1, needs: 1 }], has_marker: true };
  while (train.tiles.length < length) {
    const end = train.ends.find(({ needs }) => needs > 1) ?? train.ends[random(train.ends.length)];
    const mayDouble = end.at >= 0 && new Set(train.tiles[end.at].split("-")).size > 1;
    const isDouble = mayDouble && random(5) === 0;
    const number = isDouble ? end.number : (end.number + 1 + random(12)) % 13;
    if (--end.needs === 0) train.ends.splice(train.ends.indexOf(end), 1);
    train.ends.push({ number, at: train.tiles.length, needs: isDouble ? toes : 1 });
    train.tiles.push(`${end.number}-${number}`);
    train.joins.push(end.at);
  }
  return { ...train, ends: train.ends.map(({ number, at }) => ({ number, at })) };
}

function corners({ x, y, angle, length, width }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([along, across]) => [
    x + (along * length * cos - across * width * sin) / 2,
    y + (along * length * sin + across * width * cos) / 2,
  ]);
}

const sides = (polygon) => polygon.map((corner, at) => [corner, polygon[(at + 1) % 4]]);
const turn = ([ax, ay], [bx, by], [x, y]) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
const holds = (polygon, point) => sides(polygon).every(([a, b]) => turn(a, b, point) > 0);
const cross = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

function meet(one, other) {
  if (Math.hypot(one.x - other.x, one.y - other.y) > 6) return false;
  const [a, b] = [corners(one), corners(other)];
  return (
    holds(a, [other.x, other.y]) ||
    holds(b, [one.x, one.y]) ||
    sides(a).some((side) => sides(b).some((second) => cross(side, second)))
  );
}

function checkTable(room, plan, trains, name) {
  const placed = trains.map((train, at) => placeTrain(train, plan.sectors[at]));
  assert.ok(placed.every(Boolean), `${name}: a train has no place`);
  const boxes = placed.flatMap(({ pieces, plate }) => [...pieces, plate]);
  boxes.forEach((box, at) => {
    for (const [x, y] of [...corners(box), [box.x, box.y]]) {
      assert.ok(2 * Math.abs(x) * plan.half <= room.width, `${name}: off the side of the table`);
      assert.ok(2 * Math.abs(y) * plan.half <= room.height, `${name}: off the top or bottom`);
      assert.ok(Math.hypot(x, y) >= plan.station, `${name}: on the station`);
    }
    assert.ok(!boxes.slice(0, at).some((other) => meet(box, other)), `${name}: two things overlap`);
  });
  trains.forEach((train, at) => {
    const ofKind = (kind) => placed[at].pieces.filter((piece) => piece.kind === kind);
    const numbers = (ends) => new Set(ends.map(({ number }) => number));
    assert.deepEqual(numbers(ofKind("end")), numbers(train.ends), `${name}: an end is hidden`);
    const folded = ofKind("fold").reduce((sum, { count }) => sum + count, 0);
    assert.equal(ofKind("tile").length + folded, train.tiles.length, `${name}: tiles are lost`);
    assert.equal(ofKind("marker").length, 1, `${name}: no room for the marker`);
    for (const piece of ofKind("tile")) {
      const isDouble = new Set(train.tiles[piece.at].split("-")).size === 1;
      assert.equal(piece.width > piece.length, isDouble, `${name}: only doubles lie crosswise`);
    }
  });
  return placed;
}

test("from 2 to 8 players on every screen, nothing overlaps, leaves the table or hides an end", () => {
  const random = seeded(1);
  for (const room of ROOMS)
    for (let players = 2; players <= 8; players++) {
      const plan = planTable({ ...room, trains: players + 1 });
      assert.ok(plan, `${players} players fit ${room.width} by ${room.height}`);
      for (let deal = 0; deal < 5; deal++) {
        const toes = deal ? 1 : 3;
        const trains = plan.sectors.map(() => randomTrain(random, random(toes > 1 ? 18 : 45), toes));
        const name = `${players} players, ${room.width} wide, deal ${deal}`;
        const placed = checkTable(room, plan, trains, name);
        if (toes > 1) continue;
        trains.forEach(({ tiles }, at) => {
          const shown = placed[at].pieces.filter(({ kind }) => kind === "tile").map((piece) => piece.at);
          assert.deepEqual(shown.slice(-2), [...tiles.keys()].slice(-2), `${name}: the last tiles show`);
        });
      }
    }
});

test("the same holds on any table that the hub agrees to fit", () => {
  const random = seeded(2);
  let fitted = 0;
  for (let attempt = 0; attempt < 40; attempt++) {
    const room = { width: 560 + random(2000), height: 320 + random(1000), wanted: 30 + random(30) };
    const plan = planTable({ ...room, trains: 3 + random(13), scale: [1, 1.25, 1.5][random(3)] });
    if (!plan) continue;
    fitted++;
    const toes = attempt % 4 ? 1 : 3;
    const trains = plan.sectors.map(() => randomTrain(random, random(16), toes));
    checkTable(room, plan, trains, `attempt ${attempt}`);
  }
  assert.ok(fitted >= 20);
});

test("the first train points at the viewer, and the others follow clockwise", () => {
  const starts = planTable({ ...ROOMS[0], trains: 5 }).sectors.map(({ track }) => track[0]);
  assert.ok(Math.abs(starts[0].x) < 1e-9 && starts[0].y > 0);
  assert.ok(starts[1].x < 0 && starts[2].y < 0 && starts[4].x > 0);
});

test("tiles stay where they lie as a train grows, until it has to fold", () => {
  const [sector] = planTable({ ...ROOMS[3], trains: 3 }).sectors;
  const [short, long] = [3, 6].map((length) => placeTrain(randomTrain(seeded(3), length, 1), sector).pieces);
  assert.deepEqual(long.slice(0, 3), short.slice(0, 3));
});

test("a chicken foot has a branch for each toe", () => {
  const tiles = ["12-5", "5-5", "5-1", "5-2", "5-3"];
  const ends = [1, 2, 3].map((number) => ({ number, at: number + 1 }));
  for (const sector of planTable({ ...ROOMS[0], trains: 5 }).sectors) {
    const { pieces } = placeTrain({ tiles, joins: [-1, 0, 1, 1, 1], ends }, sector);
    const [, double, ...toes] = pieces.filter(({ kind }) => kind === "tile");
    assert.equal(toes.length, 3);
    assert.ok(toes.every(({ x, y }) => Math.hypot(x - double.x, y - double.y) < 2.5));
  }
});

test("a phone has no room for the hub", () => {
  assert.equal(planTable({ width: 390, height: 450, wanted: 30, trains: 9 }), null);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { ownSentence, partsOf } from "../../../src/mexican_train/web/js/my-games/luck-parts.js";
import {
  gamesWon,
  givenAway,
  overTime,
  partsPlayed,
  points,
  roundsWon,
  sharers,
} from "../../../src/mexican_train/web/js/my-games/tally.js";

const OWNER = { name: "Ann", isOwner: true };
const own = (changes) => ({ seat: 0, played: [0, 1], helped: [], ...changes });
const game = (changes) => ({
  names: ["Ann", "Bo", "Cy", "Di"],
  scores: [
    [0, 5, 9, 9],
    [4, 4, 8, 20],
  ],
  totals: [4, 9, 17, 29],
  winners: [0],
  own: [own()],
  accounts: [],
  fixed_deal: null,
  ended_at: 1,
  ...changes,
});
const many = (count, changes) => Array.from({ length: count }, () => game(changes));
const played = (games, withHelp = true) => partsPlayed(games, OWNER, withHelp);

test("a shared round counts half, beside a quarter of each at a table of four", () => {
  assert.deepEqual(roundsWon(played([game()])), {
    count: 2,
    won: 1.5,
    helped: 0,
    even: 0.5,
    verdict: "too_few",
  });
});

test("a fixed deal counts for nothing, and a round that a bot played takes its game out too", () => {
  const parts = played([game({ fixed_deal: { day: null } }), game({ own: [own({ played: [1] })] })]);
  assert.deepEqual([gamesWon(parts).count, roundsWon(parts).count], [0, 1]);
  assert.equal(overTime(parts, points).average, 4);
});

test("rounds with help are marked, or left out", () => {
  const games = [game({ own: [own({ helped: [0] })] })];
  assert.deepEqual([gamesWon(played(games)).helped, roundsWon(played(games)).helped], [1, 1]);
  assert.deepEqual([gamesWon(played(games, false)).count, roundsWon(played(games, false)).won], [0, 0.5]);
});

test("a verdict needs ten games, and a gap that chance would seldom give", () => {
  const verdict = (won, lost) => gamesWon(played([...many(won), ...many(lost, { winners: [1] })])).verdict;
  assert.deepEqual(
    [verdict(9, 0), verdict(4, 6), verdict(7, 3), verdict(0, 20)],
    ["too_few", "level", "above", "below"],
  );
});

test("on a shared device each person has their own seat, and the owner has the games played alone", () => {
  const games = [game({ own: [own(), own({ seat: 2 })] }), game({ names: ["Nan", "Bo", "Cy", "Di"] })];
  const seats = (person) => partsPlayed(games, person, true).map(({ seat }) => seat);
  assert.deepEqual(sharers(games), ["Ann", "Cy"]);
  assert.deepEqual([seats(OWNER), seats({ name: "Cy", isOwner: false })], [[0, 0], [2]]);
});

test("many games make few dots, and a round that is not worked out yet is not a zero", () => {
  const costing = (cost) => ({ accounts: [{ cost: [cost, 0, 0, 0] }] });
  const found = overTime(played([...many(1000, costing(9)), game(), ...many(1000, costing(3))]), givenAway);
  assert.deepEqual([found.series.length, found.average, found.trend], [24, 6, "below"]);
  assert.deepEqual([found.series[0].value, found.series.at(-1).value], [9, 3]);
});

test("the parts that are shown add up to the lead, and the sentence tells their signs apart", () => {
  const round = { luck: [10.4, 0, 0, 0], skill: [-3.3, 0, 0, 0] };
  const [ann] = partsOf(game({ accounts: [round, round] }));
  assert.deepEqual(ann, { lead: 14, luck: 21, skill: -7, rest: 0 });
  assert.match(ownSentence(ann), /draws saved you 21 points, but your choices cost you 7\.$/);
  assert.match(
    ownSentence({ luck: -1, skill: 2 }),
    /draws cost you 1 point, but your choices saved you 2\.$/,
  );
});

// Taking a turn, as a pure state machine: step(turn, event) gives the next turn. It picks only among the moves
// that the server sent. use-turn.js sends the requests that a turn names, and feeds the answers back.

import { halves } from "../ui/tile.js";
import { msg } from "../words/words.js";
import { isDoubleMove, tileOf, trainOf } from "./moves.js";

/** @import { Round, You } from "../protocol.js" */

/**
 * What the player has done on the screen and not yet sent.
 * @typedef {object} Draft
 * @property {string} [selected] A tile's key.
 * @property {string[]} [offered] Fewer of its moves than are legal: a hint, or both ways onto one train.
 * @property {string} [pending] A move that is sent in a moment, unless it is undone.
 * @property {string[]} [chain]
 * @property {{round: Round, you: You, is_turn_over: boolean, can_stop: boolean}} [preview] After the chain.
 * @property {string} [note] Shown in place of the status.
 */

/**
 * @typedef {{type: string, keys: Record<string, any>, isChange?: boolean}} Call
 * @typedef {{type: string, tile?: string} & Record<string, any>} Event
 * @typedef {object} Turn
 * @property {import("./position.js").Position} position
 * @property {Draft} draft
 * @property {Event[]} waiting Taps that wait for the answer to `call`, so that quick ones count in order.
 * @property {Call} [call]
 * @property {Call} [hint] The expert may be slow, so a tap does not wait for it, but goes on without it.
 * @property {string} [problem] Why a move was not made. It stays, whatever others play, until the next tap.
 */

/** @param {Turn["position"]} position @returns {Turn} */
export const startTurn = (position) => ({ position, draft: {}, waiting: [] });

/** @param {Turn} turn */
export const legalMoves = ({ draft, position }) => draft.preview?.you.moves ?? position.moves;

/** @param {Turn} turn @param {string | undefined} tile */
export const movesOf = (turn, tile) => legalMoves(turn).filter((move) => tileOf(move) === tile);

/** The move that is sent once a moment has passed. @param {Turn} turn */
export const dueMove = ({ draft, position }) => draft.pending ?? position.forced;

const notMade = () => msg("That move was not made, because the table had moved on.");

/** @param {Turn} turn @param {Draft} draft @returns {Turn} */
const show = (turn, draft) => ({
  ...turn,
  draft: { chain: turn.draft.chain, preview: turn.draft.preview, ...draft },
});

/** @param {Turn} turn @param {string} type @param {object} keys @returns {Turn} */
const ask = (turn, type, keys) => ({ ...turn, call: { type, keys } });

/** @param {Turn} turn @param {string} type @param {object} keys @returns {Turn} */
const change = (turn, type, keys) => ({ ...turn, call: { type, keys, isChange: true } });

/** @param {Turn} turn @param {string[]} moves */
const send = (turn, moves) => change(turn, "move", { moves });

/** @param {Turn} turn @param {string[]} moves @param {string} [note] @returns {Turn} */
const lineUp = (turn, moves, note) =>
  moves.length ? ask(show(turn, { note }), "preview", { moves }) : { ...turn, draft: { note } };

/** @param {Turn} turn @param {string} move @param {boolean} isSure False after one tap, which may be a mistake. */
function make(turn, move, isSure) {
  if (turn.position.canChain) return lineUp(turn, [...(turn.draft.chain ?? []), move]);
  const note = msg("Playing the {tile}…", { tile: move.split("@")[0] });
  const shown = show(turn, { pending: move, note });
  return isSure ? send(shown, [move]) : shown;
}

/** @param {Turn} turn @param {string | undefined} tile @param {string} [train] */
const askWhy = (turn, tile, train) =>
  ask(show(turn, { selected: tile }), "why", { tile, train, after: turn.draft.chain ?? [] });

/**
 * A second tile in the moment to undo the first. It follows a double, and takes the place of any other tile.
 * @param {Turn} turn @param {string} pending @param {Event} event @returns {Turn}
 */
function secondTile(turn, pending, event) {
  if (isDoubleMove(pending)) return { ...send(turn, [pending]), waiting: [event] };
  if (!movesOf(turn, event.tile).length) return turn;
  const problem = msg("The first tile was not played, because you chose another.");
  return { ...step(show(turn, {}), event), problem };
}

/** @param {Turn} turn @param {Event} event @returns {Turn} */
function tapTile(turn, event) {
  const { tile } = event;
  const { selected, offered, pending, chain = [] } = turn.draft;
  if (pending) return tileOf(pending) === tile ? turn : secondTile(turn, pending, event);
  const linedUpAt = chain.findIndex((move) => tileOf(move) === tile);
  if (linedUpAt >= 0) return lineUp(turn, chain.slice(0, linedUpAt));
  const moves = movesOf(turn, tile);
  if (moves.length === 1) return make(turn, moves[0], false);
  if (selected === tile) return offered?.length === 1 ? make(turn, offered[0], false) : show(turn, {});
  if (moves.length) return show(turn, { selected: tile, note: msg("Now choose a glowing train.") });
  return turn.position.moves.length ? askWhy(turn, tile) : show(turn, { selected: tile });
}

/** `number` is the end that was tapped, and `tile` one that was dropped there. @param {Turn} turn @param {Event} event @returns {Turn} */
function tapTrain(turn, event) {
  const { train, number, tile = turn.draft.selected } = event;
  const { offered, pending } = turn.draft;
  if (pending && event.tile && tileOf(pending) !== tile) return secondTile(turn, pending, event);
  if (pending) return trainOf(pending) === train ? send(turn, [pending]) : turn;
  /** @param {string} move */
  const isHere = (move) => trainOf(move) === train && tileOf(move) === tile;
  const moves = (offered?.some(isHere) ? offered : legalMoves(turn)).filter(isHere);
  const move = moves.length === 1 ? moves[0] : moves.find((each) => halves(each)[0] === number);
  if (move) return make(turn, move, true);
  if (!moves.length) return askWhy(turn, tile, train);
  return show(turn, {
    selected: tile,
    offered: moves,
    note: msg("It fits that train both ways. Which end?"),
  });
}

/** @param {Turn} turn @param {any} answer @param {string[]} after The chain that the hint adds to. */
function showHint(turn, { moves, reason }, after) {
  const { canChain, seat, names } = turn.position;
  const plays = moves.filter(tileOf);
  if (canChain) {
    const note = plays.length
      ? msg("Try this. {reason}", { reason })
      : msg("Stop here. {reason}", { reason });
    return lineUp(turn, [...after, ...plays], note);
  }
  if (!plays.length) return show(turn, { note: msg("Pass. {reason}", { reason }) });
  const [tile, train] = plays[0].split("@");
  const note =
    train === "M"
      ? msg("The {tile} on the Mexican train. {reason}", { tile, reason })
      : +train === seat
        ? msg("The {tile} on your train. {reason}", { tile, reason })
        : msg("The {tile} on {name}'s train. {reason}", { tile, reason, name: names[+train] });
  return show(turn, { selected: tileOf(plays[0]) ?? undefined, offered: [plays[0]], note });
}

/** @param {Turn} turn @param {Call} call @param {any} answer @returns {Turn} */
function answered(turn, { type, keys }, answer) {
  const { draft, position } = turn;
  if (type === "preview") return { ...turn, draft: { ...draft, chain: keys.moves, preview: answer } };
  if (type === "why") {
    const note = answer.reason ?? (keys.tile ? undefined : msg("Choose a tile first."));
    return show(turn, { selected: draft.selected, note });
  }
  if (type !== "arrange") return turn;
  if (position.canChain && answer.moves.length) return lineUp(turn, answer.moves.filter(tileOf));
  const note = answer.train.length
    ? msg("Your best train comes first.")
    : msg("None of your tiles fits your train.");
  return show(turn, { note });
}

/** @param {Turn} turn @param {Call} call @param {{code?: string, message: string}} error @returns {Turn} */
function refused(turn, call, { code, message }) {
  if (!call.isChange) return show(turn, { note: message });
  if (call.type !== "move") return { ...turn, problem: message };
  return { ...show(turn, {}), problem: code === "stale" ? notMade() : message };
}

/** @param {Turn} turn @param {Turn["position"]} position @returns {Turn} */
function movedOn({ position: before, draft, call, waiting, problem }, position) {
  const isSameTurn = position.turn === before.turn;
  const isSent = call?.type === "move";
  // Someone who is sorting their hand keeps hold of the tile while others play.
  const isHeld = position.hand.includes(draft.selected ?? "") && (isSameTurn || !position.moves.length);
  return {
    position,
    draft: isHeld ? { selected: draft.selected } : {},
    call: call?.isChange ? call : undefined,
    waiting: isSent && isSameTurn ? waiting : [],
    problem: !isSent && (draft.pending || draft.chain) ? notMade() : problem,
  };
}

/** @param {Turn} turn @param {Event} event @returns {Turn} */
function act(turn, event) {
  const { pending, chain = [], preview } = turn.draft;
  switch (event.type) {
    case "tile":
      return tapTile(turn, event);
    case "train":
      return tapTrain(turn, event);
    case "make":
      return make(turn, event.move, true);
    case "undo":
      return lineUp(turn, chain.slice(0, -1));
    case "lay":
      return preview
        ? send(turn, preview.can_stop && !preview.is_turn_over ? [...chain, "pass"] : chain)
        : turn;
    case "moment":
      return event.move === dueMove(turn) ? send(turn, [event.move]) : turn;
    case "change":
      return change(turn, event.name, event.keys);
    case "arrange":
      return pending ? turn : ask(show(turn, {}), "arrange", {});
    case "hint": {
      const hint = { type: "hint", keys: { after: preview?.is_turn_over ? [] : chain } };
      return pending ? turn : { ...show(turn, { note: msg("Thinking…") }), hint };
    }
  }
  return turn;
}

/** @param {Turn} turn @param {Event} event @returns {Turn} */
export function step(turn, event) {
  const { type, call, answer, error } = event;
  if (type === "position") {
    const { position } = event;
    if (position.key !== turn.position.key) return movedOn(turn, position);
    if (position.status === turn.position.status) return turn;
    // The status says why a hint is slow, so "Thinking…" makes way for it.
    return { ...(turn.hint ? show(turn, {}) : turn), position };
  }
  if (type === "dismiss") return { ...turn, problem: undefined };
  if (type === "lift") {
    // Sorting the hand disturbs no move that is on its way.
    const { pending, note } = turn.draft;
    return show(turn, { selected: event.tile, ...(pending && { pending, note }) });
  }
  if (type === "answer") {
    const isHint = call === turn.hint;
    if (!isHint && call !== turn.call) return turn;
    const free = { ...turn, call: undefined, hint: undefined, waiting: [] };
    // Taps that were to follow a move make no sense without it.
    if (error) return (call.type === "move" ? [] : turn.waiting).reduce(step, refused(free, call, error));
    return turn.waiting.reduce(
      step,
      isHint ? showHint(free, answer, call.keys.after) : answered(free, call, answer),
    );
  }
  if (!turn.call)
    return act({ ...turn, hint: undefined, problem: type === "moment" ? turn.problem : undefined }, event);
  // While a change is on its way, a button that is tapped again would do the same thing twice.
  return turn.call.isChange && !event.tile && type !== "moment"
    ? turn
    : { ...turn, waiting: [...turn.waiting, event] };
}

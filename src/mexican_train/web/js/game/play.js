// One player's turn as taps: choosing a tile, placing it, lining up a chain, asking why not.
// It only ever picks among the moves that the server sent.

import { useEffect, useRef, useState } from "../../vendor/preact.js";
import { preferences } from "../kept/preferences.js";
import { reasonOf } from "../net/api.js";
import { halves, tileKey } from "../ui/tile.js";
import { placeOf, tileOf } from "./moves.js";

/** @import { GameProps, Round, You } from "../protocol.js" */
/** @typedef {{round: Round, you: You, is_turn_over: boolean, can_stop: boolean}} Preview */

/**
 * What the player has done on the screen and not yet sent. It is dropped when the position changes.
 * @typedef {object} Draft
 * @property {string} [selected] A tile's key.
 * @property {string[]} [offered] Fewer of its moves than are legal: a hint, or both ways onto one train.
 * @property {string} [pending] A move that is sent in a moment, unless it is undone.
 * @property {string[]} [chain]
 * @property {Preview} [preview] The position after the chain.
 * @property {string} [note] Shown in place of the status.
 */

/** Time to undo a one-tap move, or to see a drawn tile before the pass that follows. */
export const MOMENT_MS = { slow: 3200, normal: 1800, fast: 800 };

const THINKING = "Thinking…";

export { placeOf, tileOf };

/** @param {GameProps} props @param {boolean} isCovered */
export function usePlay({ state, request }, isCovered) {
  const { table, round, you } = state;
  const position = [table.game, round.number, state.log.events.length, you.seat, you.moves].join();
  const [, redraw] = useState({});
  const [waiting, setWaiting] = useState(0);
  // A ref, since taps and answers may come faster than renders.
  const kept = useRef({
    position,
    draft: /** @type {Draft} */ ({}),
    queue: Promise.resolve(),
  });
  if (kept.current.position !== position) {
    const { selected } = kept.current.draft;
    // Someone sorting their hand keeps hold of the tile while others play.
    const draft =
      you.moves.length || !you.hand.some((tile) => tileKey(tile) === selected) ? {} : { selected };
    kept.current = { position, draft, queue: Promise.resolve() };
  }
  const now = kept.current;

  /** @param {Draft} draft */
  function show(draft) {
    const { chain, preview } = now.draft;
    now.draft = { chain, preview, ...draft };
    redraw({});
  }

  const legal = () => (isCovered ? [] : (now.draft.preview?.you ?? you).moves);
  /** @param {string | undefined} key */
  const movesOf = (key) => legal().filter((move) => tileOf(move) === key);

  /**
   * Makes a step wait for those before it, so that quick taps build a chain in order.
   * @template {unknown[]} A
   * @param {(...args: A) => unknown} step
   */
  const queued =
    (step) =>
    (/** @type {A} */ ...args) => {
      setWaiting((count) => count + 1);
      now.queue = now.queue
        .then(async () => void (now === kept.current && (await step(...args))))
        .catch((error) => show(error.code === "stale" ? {} : { note: reasonOf(error) }))
        .finally(() => setWaiting((count) => count - 1));
    };

  /** @param {string[]} moves */
  const send = (moves) => request("move", { moves });

  /** @param {string[]} chain @param {string} [note] */
  async function lineUp(chain, note) {
    show({ chain, note, preview: chain.length ? await request("preview", { moves: chain }) : undefined });
  }

  /** @param {string} move @param {boolean} isSure False after one tap, which may have been a slip. */
  function make(move, isSure) {
    if (you.can_chain) return lineUp([...(now.draft.chain ?? []), move]);
    show({ pending: move, note: `Playing the ${move.split("@")[0]}…` });
    return isSure && send([move]);
  }

  /** @param {{tile?: string, train?: string}} what @param {string} otherwise */
  async function explain(what, otherwise) {
    const { reason } = await request("why", { ...what, after: now.draft.chain ?? [] });
    show({ selected: what.tile, note: reason ?? otherwise });
  }

  const tapTile = queued((/** @type {string} */ key) => {
    const { selected, offered, pending, chain = [] } = now.draft;
    const moves = movesOf(key);
    const linedUpAt = chain.findIndex((move) => tileOf(move) === key);
    if (pending && tileOf(pending) === key) return;
    if (linedUpAt >= 0) return lineUp(chain.slice(0, linedUpAt));
    if (moves.length === 1) return make(moves[0], false);
    if (selected === key) return offered?.length === 1 ? make(offered[0], false) : show({});
    show({ selected: key, note: moves.length ? "Now choose a glowing train." : undefined });
    if (!moves.length && you.moves.length) return explain({ tile: key }, "");
  });

  const tapTrain = queued((/** @type {string} */ train, /** @type {number | null} */ number, _tile = "") => {
    const { selected, offered, pending } = now.draft;
    if (pending) return pending.endsWith(`@${train}`) && send([pending]);
    /** @param {string} move */
    const isHere = (move) => move.endsWith(`@${train}`);
    const moves = (offered?.some(isHere) ? offered : movesOf(selected)).filter(isHere);
    const move = moves.length === 1 ? moves[0] : moves.find((each) => halves(each)[0] === number);
    if (move) return make(move, true);
    if (moves.length)
      return show({ selected, offered: moves, note: "It fits that train both ways. Which end?" });
    return explain({ tile: selected, train }, "Choose a tile first.");
  });

  /** @param {string[]} lined @param {{moves: string[], reason: string}} answer */
  function showHint(lined, { moves, reason }) {
    const plays = moves.filter(tileOf);
    if (you.can_chain)
      return lineUp([...lined, ...plays], `${plays.length ? "Try this." : "Stop here."} ${reason}`);
    if (!plays.length) return show({ note: `Pass. ${reason}` });
    const [tile, train] = plays[0].split("@");
    const owner =
      train === "M" ? "the Mexican" : +train === you.seat ? "your" : `${table.seats[+train].name}'s`;
    show({ selected: tileKey(tile), offered: [plays[0]], note: `The ${tile} on ${owner} train. ${reason}` });
  }

  const { selected, offered, pending, chain = [], preview, note } = now.draft;
  // Any move would end a request to take one back.
  const isForced = !isCovered && !table.take_back && you.moves.join() === "pass";
  const due = pending ?? (isForced ? "pass" : null);
  useEffect(() => {
    if (!due) return;
    const sendDue = queued(() => (now.draft.pending ?? "pass") === due && send([due]));
    const timer = setTimeout(sendDue, MOMENT_MS[preferences().pace]);
    return () => clearTimeout(timer);
  }, [due, position]);

  return {
    ...{ selected, offered, pending, chain, preview, note, tapTile, tapTrain },
    moves: legal(),
    isBusy: waiting > 0,
    places: (offered ?? movesOf(selected)).map(placeOf),
    /** Picks a tile up, as at the start of a drag. */
    lift: queued((/** @type {string | undefined} */ key) => show({ selected: key })),
    make: queued((/** @type {string} */ move) => make(move, true)),
    send: queued((/** @type {string} */ move) => send([move])),
    change: queued(request),
    undo: queued(() => {
      const lined = now.draft.chain ?? [];
      return lined.length ? lineUp(lined.slice(0, -1)) : show({});
    }),
    lay: queued(() => {
      const { chain: lined = [], preview: after } = now.draft;
      return after && send(after.can_stop && !after.is_turn_over ? [...lined, "pass"] : lined);
    }),
    arrange: queued(async (/** @type {(train: string[]) => void} */ reorder) => {
      show({});
      const { train, moves } = await request("arrange");
      reorder(train);
      if (you.can_chain && moves.length) return lineUp(moves.filter(tileOf));
      show({ note: train.length ? "Your best train comes first." : "None of your tiles fits your train." });
    }),
    // The expert may take a while, so the player is free to go on without it.
    hint: queued(() => {
      const asked = now.draft.chain;
      const lined = now.draft.preview?.is_turn_over ? [] : (asked ?? []);
      show({ note: THINKING });
      setTimeout(
        queued(
          () =>
            now.draft.note === THINKING &&
            show({ note: "Still thinking. The first hint can take 20 seconds." }),
        ),
        2500,
      );
      request("hint", { after: lined }).then(
        queued((answer) => now.draft.chain === asked && !now.draft.pending && showHint(lined, answer)),
        queued((error) => Promise.reject(error)),
      );
    }),
  };
}

/** @typedef {ReturnType<typeof usePlay>} Play */

// States of a table for Ann and Bo, as the server would send them to Ann.

export function stateOf({ hand = "", moves = "", events = 0, table, round, ...you } = {}) {
  const words = (text) => text.split(" ").filter(Boolean);
  return {
    table: { seats: [{ name: "Ann" }, { name: "Bo" }], take_back: null, ...table },
    round: { trains: ["0", "1", "M"].map((id) => ({ id, tiles: [] })), must_answer: null, ...round },
    log: { events: Array(events).fill({}) },
    you: { seats: [0], seat: 0, turn_id: 1, drawn: null, hand: words(hand), moves: words(moves), ...you },
  };
}

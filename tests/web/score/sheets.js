/** A sheet as the service sends it, with one player a name and one list of cells a round. */
export function sheetOf(names, ...rounds) {
  const rows = [12, 11, 10].map((engine, at) => {
    const cells = rounds[at] ?? names.map(() => null);
    const key = `${engine}-${engine}`;
    const counted = cells.map((cell) => (cell === "-" ? null : cell));
    return { key, label: key, engine, cells, counted, hands: names.map(() => []), winners: [], starter: 0 };
  });
  const totals = names.map((_, seat) => rows.reduce((sum, row) => sum + (row.counted[seat] ?? 0), 0));
  return {
    created_at: 0,
    title: "",
    rules: { highest: 12 },
    rules_in_words: [],
    players: names.map((name, seat) => ({
      name,
      start: 0,
      has_left: false,
      total: totals[seat],
      place: 1 + totals.filter((total) => total < totals[seat]).length,
      race: [],
      warning: null,
    })),
    rows,
    is_over: false,
    is_ended_early: false,
    worth: { out: 0, "0-0": 50, "6-6": 24 },
    undos: [],
    redos: [],
  };
}

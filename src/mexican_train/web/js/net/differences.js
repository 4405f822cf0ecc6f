// A club's state can come as what differs from the one before: see service/differences.py.

/** `[value]` replaces the old. An object holds the difference of each key, or each id. @type {(old: any, changes: any) => any} */
export function patched(old, changes) {
  if (changes === undefined) return old;
  if (Array.isArray(changes)) return changes[0];
  if (!Array.isArray(old))
    return Object.fromEntries(Object.keys(old).map((key) => [key, patched(old[key], changes[key])]));
  const known = new Map(old.map((item, at) => [item.id, { item, at }]));
  const moved = new Map(changes.moved);
  const ids = [...(changes.ids ?? known.keys())].filter((id) => !moved.has(id));
  for (const [id, at] of moved) ids.splice(at, 0, id);
  return ids.map((id, now) => {
    const { item, at = now } = known.get(id) ?? {};
    return patched(item?.place ? { ...item, place: item.place + now - at } : item, changes[id]);
  });
}

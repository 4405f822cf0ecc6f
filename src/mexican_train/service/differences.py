"""What differs between two states, for a page that has the first. `web/js/net/differences.js` applies it."""

from typing import Any


def difference(old: Any, new: Any) -> Any:
    """`[value]` replaces the old. An object holds the difference of each key, or each id, that has one."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: difference(old[key], value) for key, value in new.items() if value != old[key]}
    if not (_has_ids(old) and _has_ids(new)):
        return [new]
    known, ids = {item["id"]: item for item in old}, [item["id"] for item in new]
    if ids != (before := list(known)):
        # A place moves with its line, or one win would change the line of everyone who was passed.
        lines = {id: at for at, id in enumerate(ids)}
        for at, item in enumerate(old):
            if item.get("place") and (step := lines.get(item["id"], at) - at):
                known[item["id"]] = item | {"place": item["place"] + step}
    changed = {
        it["id"]: difference(was, it) for it in new if (was := known.get(it["id"])) is not it and was != it
    }
    changes = {str(id): change for id, change in changed.items()}
    if ids == before:
        return changes
    if [id for id in ids if id not in changed] != [id for id in before if id not in changed]:
        return changes | {"ids": ids}
    return changes | {"moved": [[id, at] for at, id in enumerate(ids) if id in changed]}


def _has_ids(items: Any) -> bool:
    return bool(items) and isinstance(items, list) and isinstance(items[0], dict) and "id" in items[0]

"""Which fields have changed. It is compiled, since it runs twice for each viewer of each move."""


def differences(old: dict[str, object], new: dict[str, object]) -> dict[str, object]:
    changed = {}
    for name, now in new.items():
        before = old[name]
        if now is not before and now != before:
            changed[name] = now
    return changed

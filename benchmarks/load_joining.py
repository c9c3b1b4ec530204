"""The bytes that an event sends while its phones join. All have the page open from the start."""

import asyncio
import secrets

from load_clients import HTTP
from load_meetup import connect_to

BETWEEN_JOINS = 0.25  # seconds: more than a session waits between snapshots, so none is skipped


async def bytes_to_join(url: str, people: int, *, has_roster: bool) -> int:
    """To the phones, the organiser and a projector, as the bundled client asks for them."""
    answer = await asyncio.to_thread(HTTP.post, f"{url}api/meetups", json={"game": "dintao"})
    code, token = answer.raise_for_status().json()["code"], answer.json()["token"]
    names = [f"Guest {number:03}" for number in range(people)]
    if has_roster:
        roster = {"rows": [{"name": name, "number": str(at)} for at, name in enumerate(names, 1)]}
        address, headers = f"{url}api/meetups/{code}/roster", {"Renao-Token": token}
        answer = await asyncio.to_thread(HTTP.post, address, json=roster, headers=headers)
        answer.raise_for_status()
    screens = [await connect_to(url, code, token, changes=True, seat=s) for s in (None, "public")]
    phones = [await connect_to(url, code, secrets.token_hex(16), changes=True) for _ in names]
    for phone in phones:
        await phone.until(bool)
    for phone, name in zip(phones, names, strict=True):
        if phone.seen.get("sought") is not None:
            await phone.ask("find", text=name[:-1])  # which ten names match
        await phone.ask("join", name=name)
        await asyncio.sleep(BETWEEN_JOINS)
    for each in (*screens, *phones):
        await each.ask("ping")  # its reply comes after all else
    await asyncio.gather(*(each.socket.close() for each in (*screens, *phones)))
    return sum(each.received for each in (*screens, *phones))

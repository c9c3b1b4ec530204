"""Links that bring another device to a table or a meetup. The host says where it can be reached."""

from renao.protocol import Invitation, SeatLink
from renao.service.call import Call


def home_of(page: str) -> str:
    return page.partition("?")[0].partition("#")[0]


def invitation(call: Call, page: str, code: str = "", table: int = 0) -> Invitation:
    """`page` is the address at which the asker has the client open; `table`, one at a meetup."""
    query = f"?t={code}{f'&table={table}' if table else ''}" if code else ""
    return call.service.invite(page, query, call.asker.is_owner)


def seat_link(call: Call, page: str, code: str, key: str) -> SeatLink:
    """The key is in the fragment, which no request and so no log contains."""
    ending = f"?t={code}#key={key}"
    invited = call.service.invite(page, ending, False)
    return SeatLink(invited.link or home_of(page) + ending, invited.link is not None)

"""What students need to join one hosted assignment."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from cat_desktop.delivery.network.join_code import JoinCode, group_symbols, normalize_code
from cat_desktop.ui.core.formatting import tr

if TYPE_CHECKING:
    from cat_desktop.delivery.network.host import Host


class JoinDetails(NamedTuple):
    """The code for the app, and the origin and code for browsers, which are "" if unavailable."""

    join_code: JoinCode
    origin: str
    browser_code: str

    @property
    def browser_address(self) -> str:
        """The address to type. Browsers assume http."""
        return self.origin.removeprefix("http://")

    @property
    def url(self) -> str:
        """The address for a QR code. A browser never sends the fragment that holds the code."""
        return f"{self.origin}/#{normalize_code(self.browser_code)}"

    def format_browser_line(self) -> str:
        return tr("{address}, code {code}", address=self.browser_address, code=self.browser_code)


def get_join_details(host: Host, assignment_uid: str, address: str) -> JoinDetails | None:
    """Return the details of `assignment_uid` at the IP `address`, or None if it is not hosted."""
    hosted = host.credentials.find_assignment(assignment_uid=assignment_uid)
    if hosted is None:
        return None
    join_code = replace(host.credentials.get_join_code(hosted), address=address)
    if not (host.site.is_available and host.handler.allows_browsers(assignment_uid)):
        return JoinDetails(join_code, "", "")
    return JoinDetails(join_code, host.site.get_origin(address), group_symbols(hosted.browser_code))

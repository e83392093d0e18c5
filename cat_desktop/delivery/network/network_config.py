"""The addresses on which a host listens, and those that it advertises to clients."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from cat_desktop.delivery.network.join_code import DEFAULT_PORT
from cat_desktop.delivery.web.site_certificate import SiteCertificate


@dataclass(frozen=True)
class NetworkConfig:
    """The network settings of one host."""

    advertised_address: str
    """The address encoded in the join code."""
    bind_address: str
    """The address to listen on. Empty means all interfaces."""
    port: int = DEFAULT_PORT
    """0 selects any free port."""
    fallback_addresses: tuple[str, ...] = ()
    site_certificate: SiteCertificate | None = None
    """The school's certificate. With one, browsers must use HTTPS."""
    log_error: Callable[[Exception], object] = logging.getLogger(__name__).exception

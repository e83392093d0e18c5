"""The accept loop, which tells TLS from plain HTTP and caps the open connections."""

import asyncio
import socket
import ssl
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

MAX_CONNECTIONS = 500 if sys.platform == "win32" else 4000
"""`select` on Windows fails with more than 512 sockets."""
_RESERVED_DESCRIPTOR_COUNT = 128
_TLS_HANDSHAKE_BYTE = b"\x16"
_HANDSHAKE_TIMEOUT_SECONDS = 10.0
_RETRY_DELAY_SECONDS = 0.05


async def accept_connections(
    listener: socket.socket,
    protocol_factory: Callable[[], asyncio.Protocol],
    tls_context: ssl.SSLContext,
) -> None:
    """Accept connections on `listener` until canceled, keeping at most `MAX_CONNECTIONS`.

    Each connection is served by a new protocol from `protocol_factory`, through `tls_context` if
    the client starts a TLS handshake. So one port serves both the app and browsers.
    """
    loop = asyncio.get_running_loop()
    address_by_connection: dict[socket.socket, str] = {}

    async def perform_handshake(connection: socket.socket) -> None:
        try:
            async with asyncio.timeout(_HANDSHAKE_TIMEOUT_SECONDS):
                is_tls = await _peek_first_byte(connection) == _TLS_HANDSHAKE_BYTE
                await loop.connect_accepted_socket(
                    protocol_factory, connection, ssl=tls_context if is_tls else None
                )
        except OSError:
            connection.close()
        except asyncio.CancelledError:
            connection.close()
            raise

    descriptor_limit = _raise_descriptor_limit(MAX_CONNECTIONS + _RESERVED_DESCRIPTOR_COUNT)
    listener.setblocking(False)
    async with asyncio.TaskGroup() as handshake_tasks:
        while True:
            try:
                connection, (address, _) = await loop.sock_accept(listener)
            except OSError:
                await asyncio.sleep(_RETRY_DELAY_SECONDS)
                continue
            # asyncio sets TCP_NODELAY only on sockets created with an explicit IPPROTO_TCP.
            with suppress(OSError):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            address_by_connection = {
                peer_socket: peer_address
                for peer_socket, peer_address in address_by_connection.items()
                if peer_socket.fileno() >= 0
            }
            address_by_connection[connection] = address
            handshake_tasks.create_task(perform_handshake(connection))
            if len(address_by_connection) > min(
                MAX_CONNECTIONS, descriptor_limit - _RESERVED_DESCRIPTOR_COUNT
            ):
                _evict_connection(address_by_connection)
            # Yield, so that requests are served and evicted sockets close during a flood.
            await asyncio.sleep(0)


async def _peek_first_byte(connection: socket.socket) -> bytes:
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(connection, readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(connection)
    return connection.recv(1, socket.MSG_PEEK)


def _raise_descriptor_limit(count: int) -> int:
    """Raise this process's limit of open files to `count` if possible, and return the limit."""
    if sys.platform == "win32":
        return count
    import resource

    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard_limit != resource.RLIM_INFINITY:
        count = min(count, hard_limit)
    if soft_limit != resource.RLIM_INFINITY and soft_limit < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard_limit))
    return count


def _evict_connection(address_by_connection: dict[socket.socket, str]) -> None:
    """Close the oldest connection of the address with the most, so a flood evicts only itself."""
    ((busiest_address, _),) = Counter(address_by_connection.values()).most_common(1)
    oldest_connection = next(
        connection
        for connection, address in address_by_connection.items()
        if address == busiest_address
    )
    del address_by_connection[oldest_connection]
    with suppress(OSError):
        oldest_connection.shutdown(socket.SHUT_RDWR)

"""A loopback TCP proxy that injects faults between a student and the host."""

import socket
from contextlib import suppress
from dataclasses import replace
from threading import Thread


class FaultProxy:
    def __init__(self, join_code):
        self._host_address = (join_code.address, join_code.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.join_code = replace(join_code, port=self._listener.getsockname()[1])
        self.fault = None
        """None, "drop-all" (discard all data), "disconnect" (close on any data), "drop-response"
        (forward the request, and close on the response) or "mute-host" (discard the host's data).
        """
        self.fault_count = 0
        self.forwarded_bytes = bytearray()
        self._connections = []
        Thread(target=self._accept_connections, daemon=True).start()

    def clear_fault(self):
        connections, self._connections = self._connections, []
        self.fault = None
        _close_sockets(*connections)

    def close(self):
        _close_sockets(self._listener)
        self.clear_fault()

    def _accept_connections(self):
        with suppress(OSError):
            while True:
                client_socket, _ = self._listener.accept()
                try:
                    host_socket = socket.create_connection(self._host_address)
                except OSError:
                    _close_sockets(client_socket)
                    continue
                self._connections += [client_socket, host_socket]
                Thread(
                    target=self._forward_data, args=(client_socket, host_socket, False), daemon=True
                ).start()
                Thread(
                    target=self._forward_data, args=(host_socket, client_socket, True), daemon=True
                ).start()

    def _forward_data(self, source, target, is_from_host):
        with suppress(OSError):
            while data := source.recv(65536):
                fault = self.fault
                if fault is None or (fault in ("drop-response", "mute-host") and not is_from_host):
                    self.forwarded_bytes += data
                    target.sendall(data)
                    continue
                self.fault_count += 1
                if fault not in ("drop-all", "mute-host"):
                    break
        _close_sockets(source, target)


def _close_sockets(*connections):
    for connection in connections:
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
        connection.close()

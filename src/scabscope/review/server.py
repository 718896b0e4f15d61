"""Listen for the page: on this machine alone, or on its networks behind a token."""

import gc
import ipaddress
import secrets
import socket
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

import ifaddr
import numpy as np
import uvicorn
import zxingcpp

from scabscope.core.errors import InputError
from scabscope.io.atomic import atomic_write
from scabscope.review.app import create_app
from scabscope.review.security import LOOPBACK
from scabscope.review.workspace import Workspace

USUAL_PORT = 8377
_TOKEN_S = 12 * 3600


def serve(
    workspace: Workspace, *, port: int | None, network: bool, browser: bool, say: Callable[[str], None]
) -> None:
    """Returns after Ctrl-C, once the tables hold every correction."""
    addresses = own_addresses() if network else []
    if network and not addresses:
        raise InputError("This machine is on no network. Join the phone's Wi-Fi or hotspot first.")
    with _listening("" if network else LOOPBACK[0], port) as listener:
        port = listener.getsockname()[1]
        token = days_token(workspace.folder) if network else None
        local, *remote = (
            f"http://{host}:{port}/{f'?token={token}' if token else ''}" for host in (LOOPBACK[0], *addresses)
        )
        hosts = [host if port == 80 else f"{host}:{port}" for host in (*LOOPBACK, *addresses)]
        app = create_app(workspace, hosts, token, _code(remote[0]).to_svg(scale=6) if remote else None)
        say(f"Review {workspace.folder.name} at {local}  (Ctrl-C stops)")
        if remote:
            say(f"{qr_in_text(remote[0])}\nOn a phone: {' or '.join(remote)}")
            say("Anyone with that address can see and change this folder, and it is not encrypted.")
        if browser:
            Thread(target=webbrowser.open, args=[local], daemon=True).start()
        config = uvicorn.Config(
            app, log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=3
        )
        # With a season in memory, each full collection stops the page for a third of a second.
        gc.set_threshold(*gc.get_threshold()[:2], 1000)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def days_token(folder: Path) -> str:
    """It lasts a working day, so that after a restart a phone in the field can send what it has kept."""
    path = folder / ".token"
    with suppress(OSError, ValueError):
        if 0 <= time.time() - path.stat().st_mtime < _TOKEN_S and (token := path.read_text(encoding="ascii")):
            return token
    folder.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as draft:
        draft.touch(mode=0o600)
        draft.write_text(token := secrets.token_urlsafe(16), encoding="ascii")
    return token


def own_addresses() -> list[str]:
    """IPv4, with the kind that home routers and hotspots give first."""
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    usable = (
        text for text in found if not ((ip := ipaddress.ip_address(text)).is_loopback or ip.is_link_local)
    )
    return sorted(
        usable, key=lambda text: (not text.startswith("192.168."), not text.startswith("10."), text)
    )


def qr_in_text(text: str) -> str:
    """Black on white in any terminal, two rows of the code to a line."""
    dark = np.asarray(_code(text).to_image()) < 128
    dark = np.pad(dark, ((0, len(dark) % 2), (0, 0)))
    lines = np.array(list(" ▄▀█"))[2 * dark[::2] + dark[1::2]]
    return "\n".join(f"\x1b[30;107m{''.join(line)}\x1b[0m" for line in lines)


def _code(text: str) -> zxingcpp.Barcode:
    return zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode)


def _listening(host: str, port: int | None) -> socket.socket:
    """Without a port, the usual one, or any if that is taken."""
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return _listening(host, 0)
        raise InputError(f"Port {port} cannot be used: {error}") from error
    # Else each small reply on a kept connection waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

"""A path from this network namespace back to itself, with loss and delay that TCP really meets."""

import fcntl
import os
import select
import struct
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from rig import output_of

TUNSETIFF = 0x400454CA
IFF_TUN_WITHOUT_INFO = 0x1001
NEAR, FAR = "10.9.0.1", "10.9.0.2"


def reflect(tun: int, delay: float, stop: threading.Event) -> None:
    """Swaps each IPv4 packet's two addresses, which leaves its checksums right."""
    waiting: deque[tuple[float, bytes]] = deque()
    while not stop.is_set():
        if select.select([tun], [], [], max(0, waiting[0][0] - time.monotonic()) if waiting else 0.1)[0]:
            packet = os.read(tun, 2048)
            if packet[0] >> 4 == 4:
                swapped = packet[:12] + packet[16:20] + packet[12:16] + packet[20:]
                waiting.append((time.monotonic() + delay, swapped))
        while waiting and waiting[0][0] <= time.monotonic():
            os.write(tun, waiting.popleft()[1])


@contextmanager
def detour(loss_percent: int, round_trip: float) -> Iterator[str]:
    """Gives an address that leads to this machine, losing that share of the packets each way."""
    tun = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tun, TUNSETIFF, struct.pack("16sH22x", b"detour", IFF_TUN_WITHOUT_INFO))
    output_of(["ip", "addr", "add", f"{NEAR}/24", "dev", "detour"])
    output_of(["ip", "link", "set", "detour", "up"])
    # On the way in, so that no sender is told.
    output_of(["nft", "add table ip detour; add chain ip detour loss { type filter hook input priority 0; }; "
               f"add rule ip detour loss iifname detour numgen random mod 100 lt {loss_percent} drop"])
    stop = threading.Event()
    thread = threading.Thread(target=reflect, args=(tun, round_trip / 2, stop))
    thread.start()
    try:
        yield FAR
    finally:
        stop.set()
        thread.join()
        os.close(tun)
        output_of(["nft", "delete table ip detour"])

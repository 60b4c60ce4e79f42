// WebSockets, made to look like one datagram socket: they open when there is something to send, and drop
// what they cannot carry. The client notices silence and shakes hands again by itself.

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

import { bytesAt, reply } from "./memory";

/** A lost packet stalls a TCP stream. Datagrams take turns over several, so a stall is only a loss. */
const SOCKETS = 3;
/** A phone that slept is never told that its sockets died. A live server answers well within this. */
const SILENCE_MS = 1000;
const RETRY_MS = 250;
/** While the page is not running, older datagrams give way. */
const MOST_WAITING = 128;
/** Inputs that wait behind this many bytes would arrive too late to matter. */
const MOST_UNSENT = 4096;

/** The server takes all sockets with this address for one client. */
let url = "";
let sockets: WebSocket[] = [];
let turn = 0;
let openedAt = -Infinity;
/** When the first datagram was sent since the server was last heard. */
let unansweredSince: number | undefined;
/** Doubles after a silence, so that a slow network gets there too. */
let patience = SILENCE_MS;
/** The newest datagram that found no socket open. */
let unsent: Uint8Array<ArrayBuffer> | undefined;
const inbox: Uint8Array[] = [];
let onArrival: (() => void) | undefined;

export function whenDataArrives(listener: () => void): void {
    onArrival = listener;
}

function hangUp(): void {
    // One that is closing delivers nothing more.
    for (const socket of sockets) {
        socket.close();
    }
    sockets = [];
    unansweredSince = unsent = undefined;
}

function open(): WebSocket {
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
        if (unsent) {
            socket.send(unsent);
            unsent = undefined;
        }
    };
    socket.onmessage = (message: MessageEvent<ArrayBuffer>) => {
        unansweredSince = undefined;
        patience = SILENCE_MS;
        if (inbox.push(new Uint8Array(message.data)) > MOST_WAITING) {
            inbox.shift();
        }
        onArrival?.();
    };
    return socket;
}

function keepOpen(now: number): void {
    if (now - (unansweredSince ?? now) > patience) {
        patience = 2 * SILENCE_MS;
        hangUp();
    }
    sockets = sockets.filter((socket) => socket.readyState <= WebSocket.OPEN);
    if (sockets.length === SOCKETS || now - openedAt < RETRY_MS) {
        return;
    }
    if (sockets.length === 0) {
        // A new link, since the server may still count the dead sockets of the last.
        url = `ws://${location.host}/ws?link=${bytesToHex(randomBytes(16))}`;
    }
    openedAt = now;
    while (sockets.length < SOCKETS) {
        sockets.push(open());
    }
}

export const imports = {
    pageSend(address: number, size: number): void {
        const now = performance.now();
        keepOpen(now);
        unansweredSince ??= now;
        const ready = sockets.filter(
            (socket) => socket.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_UNSENT,
        );
        const socket = ready[turn++ % ready.length];
        socket?.send(bytesAt(address, size));
        unsent = socket ? undefined : bytesAt(address, size).slice();
    },

    pageReceive: (): number => reply(inbox.shift() ?? []),

    pageHangUp(): void {
        hangUp();
        inbox.length = 0;
    },
};

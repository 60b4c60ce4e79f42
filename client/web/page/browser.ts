// Clocks, randomness and the other small things that the client asks of a browser.

import { canvas } from "./elements";
import { bytesAt, reply, textAt, writeInts } from "./memory";

export const imports = {
    pageMilliseconds: (): number => performance.now(),
    pageDate: (): number => Date.now() / 1000,
    pageZoneOffset: (date: number): number => -60 * new Date(date * 1000).getTimezoneOffset(),
    pageHost: (): number => reply(location.host),
    pageVisible: (): boolean => !document.hidden,
    pageTouchScreen: (): boolean => matchMedia("(pointer: coarse)").matches,
    pageFullscreen: (): boolean => Boolean(document.fullscreenElement),

    pageRandom(address: number, size: number): void {
        crypto.getRandomValues(bytesAt(address, size));
    },

    pageSetFullscreen(fullscreen: number): void {
        // An iPhone has none.
        if (document.fullscreenEnabled) {
            void (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
        }
    },

    pageShowPointer(shown: number): void {
        canvas.style.cursor = shown ? "" : "none";
    },

    pageDownload(name: number, address: number, size: number): void {
        const link = document.createElement("a");
        link.download = textAt(name);
        link.href = URL.createObjectURL(new Blob([bytesAt(address, size)]));
        link.click();
    },

    pageLog(text: number): void {
        console.warn(textAt(text));
    },

    pageReload(): void {
        location.reload();
    },
};

/** ENOTSUP. */
const unsupported = (): number => 58;

/** The C library links these, but the client has no files and no environment. */
export const wasiImports = {
    environ_sizes_get(count: number, size: number): number {
        writeInts(count, [0]);
        writeInts(size, [0]);
        return 0;
    },
    environ_get: unsupported,
    fd_close: unsupported,
    fd_seek: unsupported,
    fd_write: unsupported,
    proc_exit(status: number): never {
        throw new Error(`The client exited with status ${status}.`);
    },
};

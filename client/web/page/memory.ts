// Bytes and text to and from the client's memory.

const decoder = new TextDecoder();
const encoder = new TextEncoder();
let memory: WebAssembly.Memory;
let waiting: ArrayLike<number> = [];

export function attach(clientMemory: WebAssembly.Memory): void {
    memory = clientMemory;
}

/** A view, which is good only until the client next runs. */
export const bytesAt = (address: number, size: number): Uint8Array<ArrayBuffer> =>
    new Uint8Array(memory.buffer, address, size);

export function textAt(address: number): string {
    const rest = new Uint8Array(memory.buffer, address);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

export function writeInts(address: number, values: number[]): void {
    new Int32Array(memory.buffer, address, values.length).set(values);
}

/** Leaves a value for the client to fetch, and returns its size. */
export function reply(value: string | ArrayLike<number>): number {
    waiting = typeof value === "string" ? encoder.encode(value) : value;
    return waiting.length;
}

export const imports = {
    pageCopyReply(address: number): void {
        bytesAt(address, waiting.length).set(waiting);
    },
};

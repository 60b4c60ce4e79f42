declare module "siphash" {
    /** SipHash-2-4, as the high and low halves of the result. */
    export function hash(key: number[], message: Uint8Array): { h: number; l: number };
}

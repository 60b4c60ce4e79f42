// The libsodium functions that a client calls, with libsodium's signatures, on the noble libraries.
// libsodium's own build for browsers is eight times their size. An `unsigned long long` arrives as a bigint.

import { chacha20, chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { ed25519, ristretto255, ristretto255_hasher } from "@noble/curves/ed25519.js";
import { bytesToNumberLE } from "@noble/curves/utils.js";
import { sha512 } from "@noble/hashes/sha2.js";
import { hash as siphash } from "siphash";

import { bytesAt } from "./memory";

const hasher = ristretto255_hasher as Required<typeof ristretto255_hasher>;
const DRG_NONCE = new TextEncoder().encode("LibsodiumDRG");

/** A copy, since noble needs aligned words and libsodium lets outputs overlap inputs. */
const read = (address: number, size: number | bigint): Uint8Array => bytesAt(address, Number(size)).slice();

function write(address: number, bytes: Uint8Array): number {
    bytesAt(address, bytes.length).set(bytes);
    return 0;
}

/** For bytes from the network: noble throws where libsodium returns -1. */
function tryWrite(address: number, compute: () => Uint8Array): number {
    try {
        return write(address, compute());
    } catch {
        return -1;
    }
}

export const imports = {
    sodium_init: (): number => 0,

    randombytes_buf_deterministic: (out: number, size: number, seed: number): number =>
        write(out, chacha20(read(seed, 32), DRG_NONCE, new Uint8Array(size))),

    crypto_hash_sha512: (out: number, message: number, size: bigint): number =>
        write(out, sha512(read(message, size))),

    crypto_shorthash_siphash24(out: number, message: number, size: bigint, key: number): number {
        const { h, l } = siphash([...new Uint32Array(read(key, 16).buffer)], read(message, size));
        return write(out, new Uint8Array(Uint32Array.of(l, h).buffer));
    },

    crypto_core_ristretto255_from_hash: (out: number, digest: number): number =>
        write(out, hasher.deriveToCurve(read(digest, 64)).toBytes()),

    crypto_scalarmult_ristretto255(out: number, scalar: number, point: number): number {
        const failed = tryWrite(out, () =>
            ristretto255.Point.fromBytes(read(point, 32))
                .multiply(bytesToNumberLE(read(scalar, 32)))
                .toBytes(),
        );
        // libsodium refuses the identity too.
        return failed || bytesAt(out, 32).every((byte) => byte === 0) ? -1 : 0;
    },

    crypto_sign_seed_keypair(publicKey: number, secretKey: number, seed: number): number {
        const key = ed25519.getPublicKey(read(seed, 32));
        return write(publicKey, key) || write(secretKey, Uint8Array.of(...read(seed, 32), ...key));
    },

    crypto_sign_detached: (
        out: number,
        _outSize: number,
        message: number,
        size: bigint,
        secretKey: number,
    ): number => write(out, ed25519.sign(read(message, size), read(secretKey, 32))),

    crypto_aead_chacha20poly1305_ietf_encrypt: (
        out: number,
        _outSize: number,
        text: number,
        size: bigint,
        header: number,
        headerSize: bigint,
        _unused: number,
        nonce: number,
        key: number,
    ): number =>
        write(
            out,
            chacha20poly1305(read(key, 32), read(nonce, 12), read(header, headerSize)).encrypt(
                read(text, size),
            ),
        ),

    crypto_aead_chacha20poly1305_ietf_decrypt: (
        out: number,
        _outSize: number,
        _unused: number,
        sealed: number,
        size: bigint,
        header: number,
        headerSize: bigint,
        nonce: number,
        key: number,
    ): number =>
        tryWrite(out, () =>
            chacha20poly1305(read(key, 32), read(nonce, 12), read(header, headerSize)).decrypt(
                read(sealed, size),
            ),
        ),
};

// Web Storage, and who this tab is.

import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";

import { bytesAt, reply, textAt } from "./memory";

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** A browser that blocks cookies blocks storage too. The player is then a guest until the page closes. */
function usable(name: "localStorage" | "sessionStorage"): Store {
    try {
        window[name].setItem("probe", "");
        window[name].removeItem("probe");
        return window[name];
    } catch {
        const items = new Map<string, string>();
        return {
            getItem: (key) => items.get(key) ?? null,
            setItem: (key, value) => items.set(key, value),
            removeItem: (key) => items.delete(key),
        };
    }
}

const local = usable("localStorage");
export const session = usable("sessionStorage");

/** Longer than the minute between the timers of a hidden tab. */
const CLAIM_LIFE_MS = 90_000;
const CLAIM_RENEWAL_MS = 5000;
const thisPage = bytesToHex(randomBytes(8));

/** The page that has this number, if one does. */
function holderOf(copy: number): string | undefined {
    const [page, time] = local.getItem(`copy${copy}`)?.split(" ") ?? [];
    return Date.now() - Number(time) < CLAIM_LIFE_MS ? page : undefined;
}

/**
 * Tabs share a key, so each needs a number of its own: the one it had before a reload, or else the lowest that
 * is free. Web Locks would do this, but not on plain http.
 */
function claimCopy(): number {
    let copy = Number(session.getItem("copy"));
    // A tab that crashed or was discarded still holds its number. A duplicate of a tab only has a copy of it.
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const restored =
        navigation?.type === "reload" || ("wasDiscarded" in document && document.wasDiscarded === true);
    if (!copy || (holderOf(copy) && !restored)) {
        for (copy = 1; holderOf(copy); ++copy);
    }
    session.setItem("copy", String(copy));
    const claim = (): void => {
        local.setItem(`copy${copy}`, `${thisPage} ${Date.now()}`);
    };
    const renew = (): void => {
        if ((holderOf(copy) ?? thisPage) === thisPage) {
            claim();
        } else {
            // Another tab took it while this one slept.
            session.removeItem("copy");
            location.reload();
        }
    };
    claim();
    setInterval(renew, CLAIM_RENEWAL_MS);
    addEventListener("pageshow", renew);
    addEventListener("focus", renew);
    addEventListener("pagehide", () => {
        if (holderOf(copy) === thisPage) {
            local.removeItem(`copy${copy}`);
        }
    });
    return copy;
}

function loadSeed(): Uint8Array {
    const seed = /^[0-9a-f]{64}$/.exec(local.getItem("key") ?? "")?.[0] ?? bytesToHex(randomBytes(32));
    local.setItem("key", seed);
    return hexToBytes(seed);
}

let tabNumber: number | undefined;

export const imports = {
    pageLoad: (perTab: number, key: number): number =>
        reply((perTab ? session : local).getItem(textAt(key)) ?? ""),

    pageStore(perTab: number, key: number, value: number): void {
        (perTab ? session : local).setItem(textAt(key), textAt(value));
    },

    pageIdentity(seed: number): number {
        bytesAt(seed, 32).set(loadSeed());
        return (tabNumber ??= claimCopy());
    },
};

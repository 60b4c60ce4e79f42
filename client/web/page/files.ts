// The files that pack.js makes.

export async function download(name: string): Promise<Response> {
    const response = await fetch(`/${name}`);
    if (!response.ok) {
        throw new Error(`${name}: ${response.statusText}`);
    }
    return response;
}

/** Decodes each file of a bundle, and gives them by name. */
export async function loadBundle<Value>(
    name: string,
    decode: (bytes: ArrayBuffer) => Promise<Value>,
): Promise<Map<string, Value>> {
    const files = (await (await download(name)).json()) as Record<string, string>;
    const decoded = Object.entries(files).map(async ([key, base64]) => {
        const text = atob(base64);
        const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
        return [key, await decode(bytes.buffer)] as const;
    });
    return new Map(await Promise.all(decoded));
}

/** "car" for the client's "/art/car.png". */
export const stemOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1, path.lastIndexOf("."));

// Loads the client, gives it its imports, and runs it.

import * as browser from "./browser";
import type { Client } from "./client";
import { canvas, density, input, notice, noticeText } from "./elements";
import { download } from "./files";
import { graphicsImports } from "./graphics";
import { listen, pollPads } from "./input";
import * as memory from "./memory";
import * as pictures from "./pictures";
import * as socket from "./socket";
import * as sodium from "./sodium";
import * as sound from "./sound";
import * as storage from "./storage";
import * as textBox from "./text_box";
import * as unicode from "./unicode";

declare global {
    interface Window {
        /** See listControls in main.cpp. */
        listControls?: () => string;
    }
}

/** In the order of GuestRole. */
const PATHS = ["/", "/watch", "/pad"];
/** A display's frame is taken once this share of the client's pace has passed: every other at 120 Hz. */
const DUE_SHARE = 0.6;
/** A hidden tab gets no frames and few timers, and must still answer the server. */
const HIDDEN_STEP_MS = 100;

function tell(text: string): void {
    canvas.style.visibility = "hidden";
    input.hidden = true;
    noticeText.textContent = text;
    notice.hidden = false;
}

async function load(gl: WebGLRenderingContext): Promise<Client> {
    const files = Promise.all([WebAssembly.compileStreaming(download("client.wasm")), pictures.loadArt()]);
    const env = graphicsImports(gl);
    for (const part of [browser, memory, pictures, socket, sodium, sound, storage, textBox, unicode]) {
        Object.assign(env, part.imports);
    }
    const [module] = await files;
    const { exports } = await WebAssembly.instantiate(module, {
        env,
        wasi_snapshot_preview1: browser.wasiImports,
    });
    const client = exports as unknown as Client;
    memory.attach(client.memory);
    client._initialize();
    return client;
}

function run(client: Client): void {
    let steppedAt = 0;
    let pace = 0;
    let broken = false;
    const step = (now = performance.now()): void => {
        if (broken) {
            return;
        }
        steppedAt = Math.max(steppedAt, now);
        try {
            pollPads(client);
            pace = client.step(steppedAt);
        } catch (error) {
            broken = true;
            tell("The game has crashed. Reload the page to get your seat back.");
            throw error;
        }
    };
    const frame = (now: number): void => {
        requestAnimationFrame(frame);
        if (now - steppedAt >= pace * DUE_SHARE) {
            step(now);
        }
    };
    const stepUnseen = (): void => {
        if (document.hidden && performance.now() - steppedAt >= HIDDEN_STEP_MS) {
            step();
        }
    };
    const resize = (): void => {
        canvas.width = Math.max(1, Math.round(canvas.clientWidth * density()));
        canvas.height = Math.max(1, Math.round(canvas.clientHeight * density()));
        client.onResize(canvas.width, canvas.height, density());
        step();
    };

    client.start(Math.max(0, PATHS.indexOf(location.pathname)));
    notice.hidden = true;
    window.listControls = () => memory.textAt(client.listControls());
    listen(client, step);
    new ResizeObserver(resize).observe(canvas);
    requestAnimationFrame(frame);
    setInterval(stepUnseen, HIDDEN_STEP_MS);
    socket.whenDataArrives(stepUnseen);
}

function main(): void {
    const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (!gl || typeof WebAssembly === "undefined") {
        tell(
            `This browser has no ${gl ? "WebAssembly" : "WebGL"}, which the game needs. Switch it on, or try another browser.`,
        );
        return;
    }
    // A phone takes the graphics from a page in the background. A reload gets them back, and the seat too.
    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault();
    });
    canvas.addEventListener("webglcontextrestored", () => {
        location.reload();
    });

    // Out of the address, which may be passed on, and would undo a later change of name.
    const name = new URLSearchParams(location.search).get("name");
    if (name !== null) {
        storage.session.setItem("name", name);
        history.replaceState(null, "", location.pathname);
    }
    sound.startSound();
    load(gl).then(run, (error: unknown) => {
        tell(`The game did not load. Check the network, and reload the page. (${String(error)})`);
    });
}

main();

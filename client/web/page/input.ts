// Keys, mice, fingers and gamepads, passed on to the client as they come.

import type { Client } from "./client";
import { canvas, density, input } from "./elements";
import { reply } from "./memory";

/** As in client/ports/input_events.hpp. */
const MOVE = 0;
const PRESS = 1;
const RELEASE = 2;
const MAX_PADS = 8;
/** Where the standard mapping has each PadButton. */
const PAD_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9];

const BROWSER_KEYS = ["F5", "F11", "F12"];
const KEYS_PAST_THE_TEXT_BOX = ["Enter", "Escape", "Tab"];
const PIXELS_TO_A_WHEEL_STEP = 100;

function placeOf(event: MouseEvent): [number, number] {
    const { left, top } = canvas.getBoundingClientRect();
    return [(event.clientX - left) * density(), (event.clientY - top) * density()];
}

function listenToKeys(client: Client, stepNow: () => void): void {
    // A phone's keyboard gives Enter no code, and the number pad's has another.
    const codeOf = (event: KeyboardEvent): string => (event.key === "Enter" ? "Enter" : event.code);
    addEventListener("keydown", (event) => {
        const code = codeOf(event);
        const typed = event.target === input && (event.isComposing || !KEYS_PAST_THE_TEXT_BOX.includes(code));
        if (typed || event.ctrlKey || event.metaKey || event.altKey || BROWSER_KEYS.includes(code)) {
            return;
        }
        if (client.onKey(reply(code), true, event.repeat, event.shiftKey)) {
            event.preventDefault();
            stepNow();
        }
    });
    addEventListener("keyup", (event) => client.onKey(reply(codeOf(event)), false, false, event.shiftKey));
    input.addEventListener("input", () => {
        client.onTextBox(reply(input.value));
    });
    addEventListener("blur", () => {
        client.onFocusLost();
    });
}

function listenToPointers(client: Client, stepNow: () => void): void {
    const actions = [
        ["pointermove", MOVE],
        ["pointerdown", PRESS],
        ["pointerup", RELEASE],
        ["pointercancel", RELEASE],
    ] as const;
    for (const [name, action] of actions) {
        canvas.addEventListener(name, (event) => {
            if (event.pointerType !== "mouse") {
                client.onPointer(action, ...placeOf(event), false, true, event.pointerId);
            } else if (event.button === 0 || event.button === 2) {
                // A mouse's second button to go down comes as a move, as does its first to come up.
                const down = event.buttons & (event.button === 0 ? 1 : 2);
                client.onPointer(down ? PRESS : RELEASE, ...placeOf(event), event.button === 2, false, 0);
            } else {
                client.onPointer(MOVE, ...placeOf(event), false, false, 0);
            }
            if (action === PRESS && event.pointerType === "mouse") {
                canvas.setPointerCapture(event.pointerId);
            } else if (action === RELEASE) {
                stepNow();
            }
        });
    }
    canvas.addEventListener("wheel", (event) => {
        client.onWheel(-event.deltaY / PIXELS_TO_A_WHEEL_STEP, ...placeOf(event));
    });
    // No zoom, scroll, refresh, menu or selection, and the text box keeps the focus.
    for (const name of ["touchstart", "touchmove", "touchend", "mousedown", "wheel", "contextmenu"]) {
        canvas.addEventListener(
            name,
            (event) => {
                event.preventDefault();
            },
            { passive: false },
        );
    }
}

/** `stepNow` runs the client inside the event: only there may it open a phone's keyboard or go full screen. */
export function listen(client: Client, stepNow: () => void): void {
    listenToKeys(client, stepNow);
    listenToPointers(client, stepNow);
}

interface PadState {
    buttons: boolean[];
    x: number;
    y: number;
}

const pads: (PadState | undefined)[] = [];

function stateOf(pad: Gamepad): PadState {
    const held = (button: number): boolean => pad.buttons[button]?.pressed ?? false;
    const crossX = Number(held(15)) - Number(held(14));
    const crossY = Number(held(13)) - Number(held(12));
    const [x = 0, y = 0] = crossX || crossY ? [crossX, crossY] : pad.axes;
    return { buttons: PAD_BUTTONS.map(held), x, y };
}

/** Gamepads have no events, so each frame looks for changes. */
export function pollPads(client: Client): void {
    // Some browsers keep gamepads from plain http.
    const found = "getGamepads" in navigator ? navigator.getGamepads() : [];
    for (let index = 0; index < MAX_PADS; ++index) {
        const pad = found[index];
        const before = pads[index];
        const now = (pads[index] = pad ? stateOf(pad) : undefined);
        if (!now !== !before) {
            client.onPadPlug(index, Boolean(now));
        }
        now?.buttons.forEach((down, button) => {
            if (down !== (before?.buttons[button] ?? false)) {
                client.onPadButton(index, button, down);
            }
        });
        if (now && (now.x !== before?.x || now.y !== before.y)) {
            client.onPadStick(index, now.x, now.y);
        }
    }
}

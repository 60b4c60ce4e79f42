// A small network of the test's own, with the built programs on it. The test must run under `unshare`.

import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** Not localhost, to which browsers grant more. */
export const HOST = "192.168.77.1";
const PATIENCE_MS = 40_000;

export const scratch = mkdtempSync(join(tmpdir(), "snakeway-browser-"));
process.on("exit", () => {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

const program = (name: string): string => join(process.env.SNAKEWAY_PROGRAMS ?? "build/bin", name);
const newFolder = (): string => mkdtempSync(join(scratch, "data-"));

/** Waits until `look` gives something, and returns that. */
export async function until<Value>(
    what: string,
    look: () => Value | Promise<Value>,
): Promise<NonNullable<Exclude<Value, false>>> {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
        const value = await look();
        if (value) {
            return value as NonNullable<Exclude<Value, false>>;
        }
        await sleep(20);
    }
    throw new Error(`Waited in vain for ${what}.`);
}

export class Process {
    readonly child: ChildProcessWithoutNullStreams;
    output = "";

    constructor(command: string, args: string[], onLine?: (line: string) => void) {
        this.child = spawn(command, args);
        const keep = (line: string): string => (this.output += `${line}\n`);
        createInterface(this.child.stdout).on("line", onLine ?? keep);
        createInterface(this.child.stderr).on("line", keep);
    }

    async stop(): Promise<void> {
        if (this.child.kill()) {
            await once(this.child, "exit");
        }
    }
}

/** Gives the namespace its address and a display. */
export async function setUpLan(): Promise<Process> {
    assert.deepEqual(Object.keys(networkInterfaces()), [], "this must run in a new network namespace");
    execFileSync("ip", ["-batch", "-"], {
        input: `link set lo up\nlink add lan type veth peer name far\naddress add ${HOST}/24 dev lan\nlink set far up\nlink set lan up\n`,
        env: { PATH: `${process.env.PATH ?? ""}:/usr/sbin:/sbin` },
    });
    // With only the abstract socket, which is this namespace's own.
    const display = new Process("Xvfb", [
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x800x24",
        "-nolisten",
        "tcp",
        "-nolisten",
        "unix",
    ]);
    const number = await until("a display", () => /^\d+$/m.exec(display.output));
    Object.assign(process.env, { DISPLAY: `:${number[0]}`, ALSOFT_DRIVERS: "null", LP_NUM_THREADS: "1" });
    return display;
}

export interface Player {
    id: number;
    name: string;
    away: boolean;
    alive: boolean;
    heading?: string;
    vx?: number;
    vy?: number;
    boost?: number;
}

interface World {
    type: "world";
    tick: number;
    phase: string;
    players: Player[];
}

interface Chat {
    type: "chat";
    from: string | null;
    text: string;
}

/** A server, and a spectator's `pipe` through which the test sees what the server sees. */
export class Game {
    readonly address = `${HOST}:47800`;
    readonly url = `http://${this.address}`;
    readonly chat: Chat[] = [];
    world: World | undefined;
    readonly #folder = newFolder();
    readonly #processes: Process[] = [];
    #pipe: Process | undefined;

    async start(settings: string[], password = ""): Promise<void> {
        delete process.env.SNAKEWAY_PASSWORD;
        if (password) {
            process.env.SNAKEWAY_PASSWORD = password;
        }
        const all = ["port=47800", "seed=1", "replays.record=false", ...settings].flatMap((setting) => [
            "--set",
            setting,
        ]);
        const server = this.run(
            "snakeway-server",
            ["--bind", HOST, "--discovery", "off", ...all],
            this.#folder,
        );
        await until("the server", () => server.output.includes("listening on"));
        this.#pipe = new Process(
            program("snakeway-cli"),
            ["pipe", this.address, "--spectate", "--data-dir", newFolder()],
            (line) => {
                const message = JSON.parse(line) as World | Chat | { type: "event" | "status" };
                if (message.type === "world") {
                    this.world = message;
                } else if (message.type === "chat") {
                    this.chat.push(message);
                }
            },
        );
        this.#processes.push(this.#pipe);
        await until("a world", () => this.world);
    }

    /** Another of the built programs, until the game stops. */
    run(name: string, args: string[], folder = newFolder()): Process {
        const started = new Process(program(name), [...args, "--data-dir", folder]);
        this.#processes.push(started);
        return started;
    }

    async stop(): Promise<void> {
        for (const started of this.#processes.splice(0).reverse()) {
            await started.stop();
        }
    }

    ctl(...command: string[]): string {
        return execFileSync(program("snakeway-server"), ["--data-dir", this.#folder, "ctl", ...command], {
            encoding: "utf8",
        });
    }

    say(text: string): void {
        this.#pipe?.child.stdin.write(`${JSON.stringify({ chat: text })}\n`);
    }

    player(name: string): Player | undefined {
        return this.world?.players.find((player) => player.name === name);
    }

    seated(name: string): Promise<Player> {
        return until(`${name} to have a seat`, () => this.player(name)?.away === false && this.player(name));
    }

    /** Has `steer` turn the snake across its way, until the server has turned it. */
    async turns(name: string, steer: (way: "Up" | "Right") => Promise<unknown>): Promise<void> {
        let way: "Up" | "Right" | undefined;
        await until(`${name} to turn`, async () => {
            const player = this.player(name);
            if (player?.heading === undefined || player.away) {
                way = undefined;
                return false;
            }
            if (player.heading === way?.toLowerCase()) {
                return true;
            }
            // Chosen afresh, since a bot may have turned it while the player was away.
            way = player.heading === "up" || player.heading === "down" ? "Right" : "Up";
            await steer(way);
            return false;
        });
    }

    async reaches(phase: string): Promise<void> {
        await until(`the phase ${phase}`, () => this.world?.phase === phase);
    }
}

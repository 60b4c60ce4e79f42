// The browser client in the real browser that SNAKEWAY_BROWSER names.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import type { Browser, BrowserContext } from "puppeteer-core";

import { Game, type Process, scratch, setUpLan, until } from "./lan";
import { LANDSCAPE, launch, Phone, PORTRAIT } from "./phone";

/** A snake alone in an arena with no edges lives for as long as a test needs. */
const ENDLESS = ["mode=snake", "snake.wrap=true", "bots=0", "match.seconds=0"];

let display: Process;
let browser: Browser;
let profile: BrowserContext;
let game: Game;
let phones: Phone[];

async function visit(path: string, size = PORTRAIT, beforeLoad?: () => void): Promise<Phone> {
    const phone = await Phone.open(profile, size);
    phones.push(phone);
    if (beforeLoad) {
        await phone.page.evaluateOnNewDocument(beforeLoad);
    }
    await phone.page.goto(game.url + path);
    return phone;
}

before(async () => {
    display = await setUpLan();
    browser = await launch(process.env.SNAKEWAY_BROWSER ?? "chromium");
});

after(async () => {
    await browser.close();
    await display.stop();
});

beforeEach(async () => {
    profile = await browser.createBrowserContext();
    game = new Game();
    phones = [];
});

afterEach(async () => {
    await profile.close();
    await game.stop();
    assert.deepEqual(
        phones.flatMap((phone) => phone.errors),
        [],
    );
});

void test("plays a match by touch beside the installed game", async () => {
    await game.start([...ENDLESS, "match.seconds=600"]);
    const folder = join(scratch, "sfml");
    mkdirSync(folder);
    writeFileSync(join(folder, "settings.toml"), "[display]\nframe_rate = 30\n");
    game.run("snakeway", ["--join", game.address, "--name", "Bob", "--size", "480x360"], folder);
    const phone = await visit("/");
    assert.equal(await phone.page.evaluate(() => isSecureContext), false);
    await phone.type("Zoë");
    await phone.tap("play");
    await game.seated("Zoë");
    await game.seated("Bob");
    await phone.tap("ready");
    game.ctl("restart");
    await game.reaches("playing");
    await game.turns("Zoë", phone.swipe);
    await game.turns("Zoë", phone.swipe);
    assert.deepEqual(await phone.page.evaluate(() => [scrollY, visualViewport?.scale]), [0, 1]);

    game.ctl("set", "match.seconds", "1");
    game.ctl("restart");
    await game.reaches("results");
    await phone.shows("tab-match");
});

void test("gets its seat back after a reload, and after its sockets die", async () => {
    await game.start([...ENDLESS, "auto_start=true"]);
    const phone = await visit("/?name=Ada", LANDSCAPE);
    const { id } = await game.seated("Ada");
    await game.turns("Ada", phone.press);

    await phone.page.reload();
    await game.turns("Ada", phone.press);
    await phone.sleep();
    await game.turns("Ada", phone.press);
    assert.deepEqual(
        game.world?.players.map((player) => player.id),
        [id],
    );
});

void test("gives each tab a seat of its own, also after reloads", async () => {
    await game.start(ENDLESS);
    const first = await visit("/?name=Ada");
    const ada = await game.seated("Ada");
    const second = await visit("/?name=Bea");
    const bea = await game.seated("Bea");
    for (const phone of [first, second]) {
        await phone.page.bringToFront();
        await phone.page.reload();
        await phone.shows("ready");
    }
    assert.deepEqual(
        game.world?.players.map(({ id, name, away }) => [id, name, away]),
        [
            [ada.id, "Ada", false],
            [bea.id, "Bea", false],
        ],
    );
});

void test("asks for the password until it is right, and not again after a reload", async () => {
    await game.start(ENDLESS, "sésame");
    const phone = await visit("/?name=Ada");
    const refusals = (): number =>
        (JSON.parse(game.ctl("status", "--json")) as { wrong_passwords: number }).wrong_passwords;
    await phone.type("guess");
    assert.equal(await phone.page.$eval("input", (input) => input.type), "password");
    await phone.page.keyboard.press("Enter");
    await until("a refusal", refusals);
    assert.equal(game.player("Ada"), undefined);

    await phone.type("sésame");
    await phone.page.keyboard.press("Enter");
    await game.seated("Ada");
    await phone.page.reload();
    await phone.shows("ready");
});

void test("keeps names and chat as text", async () => {
    const markup = "<img src=x onerror=alert(1)> & مرحبا";
    await game.start(ENDLESS);
    const phone = await visit(`/?name=${encodeURIComponent("<b>A\u202eda</b>")}`);
    await game.seated("<b>Ada</b>");
    await phone.shows("ready");
    const elements = (): Promise<number> => phone.page.$$eval("*", (all) => all.length);
    const count = await elements();
    game.say(markup);
    await until("the line to be sent", () => game.chat.some((line) => line.text === markup));

    await phone.tap("tab-chat");
    await phone.tap("chat");
    await phone.type(markup);
    await phone.tap("send");
    const line = await until("the line to arrive", () => game.chat.find(({ from }) => from === "<b>Ada</b>"));
    assert.equal(line.text, markup);
    assert.equal(await elements(), count);
});

void test("steers with a gamepad, plays sound, and saves a replay that the installed game accepts", async () => {
    await game.start([...ENDLESS, "auto_start=true"]);
    const phone = await visit("/?name=Ada", LANDSCAPE, () => {
        const pad = { axes: [0, 0], buttons: [] };
        Object.assign(window, { pad });
        Object.assign(navigator, { getGamepads: () => [pad] });
        // With no speakers, Firefox's context never starts.
        Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
        AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
            Object.assign(window, { [this.loop ? "music" : "effect"]: this.buffer?.duration });
        };
        URL.createObjectURL = (file) => {
            Object.assign(window, { file });
            return "#";
        };
    });
    await game.reaches("playing");
    // A thumb trembles, so a lean that began before the match showed is reported again.
    const lean = (way: string): string =>
        `pad.axes = [${way === "Up" ? "0, -1" : "1, 0"}].map((axis) => axis + Math.random() / 100)`;
    await game.turns("Ada", (way) => phone.page.evaluate(lean(way)));

    await phone.tap("menu");
    await until("music", () => phone.page.evaluate("window.music > 30"));
    await phone.tap("save-replay");
    await until("a sound effect", () => phone.page.evaluate("window.effect > 0"));
    const replay = join(scratch, "saved.swreplay");
    const bytes = await phone.page.evaluate("file.arrayBuffer().then((all) => [...new Uint8Array(all)])");
    writeFileSync(replay, Uint8Array.from(bytes as number[]));
    assert.deepEqual(await once(game.run("snakeway-cli", ["replay", "verify", replay]).child, "exit"), [
        0,
        null,
    ]);
});

void test("steers and boosts with two thumbs on /pad", async () => {
    await game.start(["mode=racer", "bots=0", "match.seconds=0", "auto_start=true"]);
    const phone = await visit("/pad?name=Ada", LANDSCAPE);
    await game.seated("Ada");
    await game.reaches("playing");
    const both = (): boolean => (game.player("Ada")?.vx ?? 0) < 0 && (game.player("Ada")?.boost ?? 100) < 90;
    let seen = false;
    await until("the car to go left as it boosts", async () => {
        await phone.drag(-70, 0, async () => {
            const thumb = await phone.page.touchscreen.touchStart(700, 300);
            for (
                const last = (game.world?.tick ?? 0) + 60;
                !seen && (game.world?.tick ?? 0) < last;
                seen = both()
            ) {
                await sleep(10);
            }
            await thumb.end();
        });
        return seen;
    });
});

void test("shows a QR code on /watch that leads to the game", async () => {
    await game.start(ENDLESS);
    const television = await visit("/watch", { width: 960, height: 720 });
    const read = await until("a code in a screenshot", async () => {
        const picture = join(scratch, "watch.png");
        writeFileSync(picture, await television.page.screenshot());
        return spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).stdout;
    });
    assert.equal(read.trim(), game.url);
    assert.deepEqual(game.world?.players, []);
});

void test("reloads once for a server of another version", async () => {
    await game.start(ENDLESS);
    const phone = await visit("/?name=Ada", PORTRAIT, () => {
        // Firefox runs this on the blank page too, which has no storage.
        if (!location.host) {
            return;
        }
        sessionStorage.setItem("loads", String(Number(sessionStorage.getItem("loads")) + 1));
        // Each end sees another protocol number in the other's greetings.
        const disguise = (datagram: Uint8Array): void => {
            datagram[5] = 99;
        };
        window.WebSocket = class extends WebSocket {
            constructor(url: string | URL) {
                super(url);
                this.addEventListener("message", (message: MessageEvent<ArrayBuffer>) => {
                    disguise(new Uint8Array(message.data));
                });
            }
            override send(datagram: Uint8Array<ArrayBuffer>): void {
                disguise(datagram);
                super.send(datagram);
            }
        };
    });
    const loads = (): Promise<string | null> =>
        phone.page.evaluate(() => sessionStorage.getItem("loads")).catch(() => null);
    await until("a reload", async () => (await loads()) === "2");
    await phone.tap("ok");
    await phone.shows("watch");
    assert.equal(await loads(), "2");
});

void test("tells a browser what it lacks", async () => {
    await game.start(ENDLESS);
    const noWebGl = await visit("/", PORTRAIT, () => {
        Reflect.set(
            HTMLCanvasElement.prototype,
            "getContext",
            new Proxy(Reflect.get(HTMLCanvasElement.prototype, "getContext"), {
                apply: (getContext, canvas, args): unknown =>
                    args[0] === "2d" ? Reflect.apply(getContext, canvas, args) : null,
            }),
        );
    });
    assert.match(await noWebGl.notice(), /has no WebGL/);
    const noWasm = await visit("/", PORTRAIT, () => Reflect.deleteProperty(window, "WebAssembly"));
    assert.match(await noWasm.notice(), /has no WebAssembly/);
});

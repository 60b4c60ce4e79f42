// The browser's figures in docs/performance.md. Only Chromium can slow its network and its processor.

import { setTimeout as sleep } from "node:timers/promises";

import type { Browser } from "puppeteer-core";

import { Game, setUpLan, until } from "./lan";
import { LANDSCAPE, launch, Phone } from "./phone";

const RUNS = 3;
const FRAME_WINDOW_MS = 8000;

function quantile(values: number[], share: number): number {
    return [...values].sort((left, right) => left - right)[Math.floor(share * (values.length - 1))] ?? NaN;
}

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
    const began = performance.now();
    await work();
    return (performance.now() - began) / 1000;
}

/** Each time ends when the server has turned the snake. The first begins with an empty cache. */
async function visit(browser: Browser): Promise<Record<"bytes" | "link" | "reload" | "wake", number>> {
    const game = new Game();
    await game.start(["mode=snake", "snake.wrap=true", "bots=1", "match.seconds=0", "auto_start=true"]);
    await game.reaches("playing");
    const profile = await browser.createBrowserContext();
    const phone = await Phone.open(profile);
    await phone.page.emulateNetworkConditions({ download: 20e6 / 8, upload: 20e6 / 8, latency: 10 });
    let downloaded = 0;
    const devTools = await phone.page.createCDPSession();
    await devTools.send("Network.enable");
    devTools.on("Network.loadingFinished", (file) => (downloaded += file.encodedDataLength));
    const steersAfter = (work: () => Promise<unknown>): Promise<number> =>
        secondsFor(async () => {
            await work();
            // Or a bot's turn would be taken for the player's.
            await game.seated("Ada");
            await game.turns("Ada", phone.press);
        });

    const link = await steersAfter(() => phone.page.goto(`${game.url}/?name=Ada`));
    const bytes = downloaded;
    const reload = await steersAfter(() => phone.page.reload());
    await phone.sleep();
    await devTools.send("Debugger.enable");
    await devTools.send("Debugger.pause");
    await until("the server to give up on the phone", () => game.player("Ada")?.away);
    const wake = await steersAfter(() => devTools.send("Debugger.disable"));
    await profile.close();
    await game.stop();
    return { bytes, link, reload, wake };
}

/** Milliseconds for each step of the client. Its WebGL calls are in that, but they only queue commands. */
async function frameTimes(browser: Browser, mode: string): Promise<number[]> {
    const game = new Game();
    await game.start([`mode=${mode}`, "bots=32", "match.seconds=0", "auto_start=true"]);
    const { page } = await Phone.open(browser.defaultBrowserContext(), LANDSCAPE, 2);
    await page.evaluateOnNewDocument(() => {
        const times: number[] = [];
        let drawn = 0;
        // Drawing in software would take the processor from the page, and hold up its frames.
        WebGLRenderingContext.prototype.drawArrays = () => ++drawn;
        const request = requestAnimationFrame;
        window.requestAnimationFrame = (frame) =>
            request((now) => {
                const [began, before] = [performance.now(), drawn];
                frame(now);
                if (drawn > before) {
                    times.push(performance.now() - began);
                }
            });
        Reflect.set(window, "times", times);
    });
    const take = (): Promise<number[]> =>
        page.evaluate(() => (Reflect.get(window, "times") as number[]).splice(0));
    await page.goto(`${game.url}/?name=Ada`);
    await game.seated("Ada");
    await game.reaches("playing");
    await sleep(3000);
    await page.emulateCPUThrottling(4);
    await take();
    await sleep(FRAME_WINDOW_MS);
    const times = await take();
    await page.close();
    await game.stop();
    return times;
}

const display = await setUpLan();
const browser = await launch("chromium");

const visits: Awaited<ReturnType<typeof visit>>[] = [];
for (let run = 0; run < RUNS; ++run) {
    visits.push(await visit(browser));
}
console.log(`bytes from link to steering: ${Math.max(...visits.map(({ bytes }) => bytes))}; target 1000000`);
for (const start of ["link", "reload", "wake"] as const) {
    const at = (share: number): string =>
        quantile(
            visits.map((times) => times[start]),
            share,
        ).toFixed(2);
    console.log(`from ${start} to steering: ${at(0.5)} s (${at(0)} to ${at(1)}); target 2 s`);
}

for (const mode of ["snake", "racer", "hunt", "highway"]) {
    const times = await frameTimes(browser, mode);
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    console.log(
        `a frame of 32 in ${mode}, slowed four times: mean ${mean.toFixed(1)} ms, median ${quantile(times, 0.5).toFixed(1)}, p95 ${quantile(times, 0.95).toFixed(1)}, of ${times.length}; target 8 ms`,
    );
}

await browser.close();
await display.stop();

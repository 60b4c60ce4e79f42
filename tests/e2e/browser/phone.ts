// A real browser's tab with a phone's screen.

import { execFileSync } from "node:child_process";

import puppeteer, { type Browser, type BrowserContext, type Page } from "puppeteer-core";

import { until } from "./lan";

export const PORTRAIT = { width: 360, height: 640 };
export const LANDSCAPE = { width: 844, height: 390 };

/** On the test's display, since Firefox has no WebGL without one. */
export function launch(name: string): Promise<Browser> {
    const firefox = name === "firefox";
    const executablePath = execFileSync(
        "sh",
        ["-c", `command -v ${firefox ? "firefox-esr || command -v firefox" : name}`],
        { encoding: "utf8" },
    ).trim();
    return puppeteer.launch({
        browser: firefox ? "firefox" : "chrome",
        executablePath,
        headless: !firefox,
        timeout: 90_000,
        // The namespace makes us root, as whom Chromium's sandbox will not start.
        args: firefox ? [] : ["--no-sandbox", "--enable-unsafe-swiftshader", "--no-proxy-server"],
        extraPrefsFirefox: {
            "webgl.force-enabled": true,
            "dom.w3c_touch_events.enabled": 1,
            "ui.primaryPointerCapabilities": 1,
            "network.proxy.type": 0,
        },
    });
}

export class Phone {
    /** What the page threw. */
    readonly errors: string[] = [];

    private constructor(readonly page: Page) {
        page.on("pageerror", (error) => {
            // Firefox reports a socket that was closed while it opened as if the page had thrown.
            if (!String(error).includes("ws://")) {
                this.errors.push(String(error));
            }
        });
    }

    /** Tabs of one `profile` share their storage. */
    static async open(profile: BrowserContext, size = PORTRAIT, deviceScaleFactor = 1): Promise<Phone> {
        const page = await profile.newPage();
        await page.setViewport({ ...size, deviceScaleFactor, hasTouch: true, isMobile: true });
        const phone = new Phone(page);
        await phone.prepareSleep();
        return phone;
    }

    /** The middle of each control on the screen, by its id. */
    async controls(): Promise<Map<string, [number, number]>> {
        const [lines, density] = await this.page.evaluate(
            () => [window.listControls?.() ?? "", Math.min(devicePixelRatio, 2)] as const,
        );
        return new Map(
            lines
                .split("\n")
                .filter(Boolean)
                .map((line) => {
                    const [id = "", ...numbers] = line.split(" ");
                    const [x = 0, y = 0, width = 0, height = 0] = numbers.map(
                        (number) => Number(number) / density,
                    );
                    return [id, [x + width / 2, y + height / 2]];
                }),
        );
    }

    shows(id: string): Promise<[number, number]> {
        return until(`the control "${id}"`, async () => (await this.controls()).get(id));
    }

    async tap(id: string): Promise<void> {
        const [x, y] = await this.shows(id);
        await this.page.touchscreen.tap(Math.round(x), Math.round(y));
    }

    /** Into the page's text box, which must have taken the focus by itself. */
    async type(text: string): Promise<void> {
        await this.page.waitForSelector("input:focus");
        await this.page.keyboard.type(text);
    }

    /** A drag of the left thumb, in CSS pixels. The finger stays down while `hold` runs. */
    async drag(right: number, down: number, hold?: () => Promise<unknown>): Promise<void> {
        const { width, height } = this.page.viewport() ?? PORTRAIT;
        const [x, y] = [Math.round(width / 4), Math.round(height * 0.7)];
        const finger = await this.page.touchscreen.touchStart(x, y);
        await finger.move(x + right, y + down);
        await hold?.();
        await finger.end();
    }

    readonly swipe = (way: "Up" | "Right"): Promise<void> =>
        way === "Up" ? this.drag(0, -70) : this.drag(70, 0);
    readonly press = (way: "Up" | "Right"): Promise<void> => this.page.keyboard.press(`Arrow${way}`);

    /** Makes the page's sockets die on `sleep`, as a sleeping phone's do: they carry nothing, and never close. */
    private async prepareSleep(): Promise<void> {
        await this.page.evaluateOnNewDocument(() => {
            window.WebSocket = class extends WebSocket {
                constructor(url: string | URL) {
                    super(url);
                    addEventListener("slept", () => {
                        this.onmessage = null;
                        this.send = this.close = () => undefined;
                        Object.defineProperty(this, "readyState", {
                            value: WebSocket.OPEN,
                            configurable: true,
                        });
                    });
                }
            };
        });
    }

    async sleep(): Promise<void> {
        await this.page.evaluate(() => dispatchEvent(new Event("slept")));
    }

    notice(): Promise<string> {
        return this.page.$eval("#notice", (notice) => (notice.checkVisibility() ? notice.textContent : ""));
    }
}

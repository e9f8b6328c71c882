// One visit to a game's page, with a player's eyes and hands. It waits for what the screen shows, never for a time.
import assert from "node:assert/strict";
import { join } from "node:path";
import { build } from "./site.js";

/** @typedef {Awaited<ReturnType<typeof import("./site.js").openSite>>} Site */

export class Visit {
    /** @type {string[]} */
    complaints = [];

    /** @param {import("playwright-core").Page} page @param {string} url @param {boolean} byFinger */
    constructor(page, url, byFinger) {
        this.page = page;
        this.url = url;
        this.byFinger = byFinger;
        page.on("pageerror", (error) => this.complaints.push(error.message));
        page.on("console", (message) => {
            // WebGL reports a call that it refuses as a warning.
            if (message.type() === "error" || /INVALID_/.test(message.text())) this.complaints.push(message.text());
        });
    }

    /**
     * A new profile, which is closed when the test ends. Nothing is loaded yet.
     * @param {import("node:test").TestContext} test @param {Site} site @param {string} game
     * @param {import("playwright-core").BrowserContextOptions} options
     */
    static async prepare(test, site, game, options = {}) {
        const context = await site.browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
        context.setDefaultTimeout(120_000);
        test.after(() => context.close());
        return new Visit(await context.newPage(), `${site.address}/${game}/`, options.hasTouch ?? false);
    }

    async load() {
        await this.page.goto(`${this.url}?seed=1`);
        await this.see("New Game");
    }

    screen() {
        return this.page.evaluate(() => window.tine.screen());
    }

    /** @param {string} text */
    async shows(text) {
        return (await this.screen()).some((element) => element.text === text);
    }

    /** @param {string | RegExp} text @returns {Promise<ScreenElement>} */
    async see(text) {
        const pattern = typeof text === "string" ? { whole: text } : { source: text.source };
        const found = await this.page.waitForFunction(({ whole, source }) => {
            if (document.getElementById("fault")?.hidden === false) throw new Error(document.body.innerText);
            return window.tine?.screen().find((shown) => (source ? shown.text.match(source) : shown.text === whole));
        }, pattern);
        return /** @type {ScreenElement} */ (await found.jsonValue());
    }

    /** @param {string} text */
    async seeNo(text) {
        await this.page.waitForFunction((gone) => window.tine.screen().every((shown) => shown.text !== gone), text);
    }

    /** @param {number} count */
    async frames(count) {
        for (let i = 0; i < count; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }

    /** Clicks, or taps. @param {number} x @param {number} y */
    async point(x, y) {
        await (this.byFinger ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        await this.frames(2);
    }

    /** @param {string} text */
    async choose(text) {
        await this.see(text);
        await this.frames(2); // a screen takes input from its second frame on
        const { x, y, width, height } = await this.see(text);
        await this.point(x + width / 2, y + height / 2);
    }

    /** @param {string} key */
    async press(key) {
        await this.page.keyboard.press(key);
        await this.frames(2);
    }

    /** From the title, through the dialog of a game that has one, until the picture has faded in. */
    async start(choice = "New Game") {
        await this.choose(choice);
        if (choice === "New Game" && (await this.shows("Back"))) await this.choose("Start");
        await this.seeNo("High Scores");
        await this.page.evaluate(async () => {
            // The fades out and in, on the game's clock, for which no frame lasts over a quarter of a second.
            for (let left = 900, last = performance.now(); left > 0; ) {
                await new Promise(requestAnimationFrame);
                left -= Math.min(performance.now() - last, 250);
                last = performance.now();
            }
        });
        await this.frames(1);
    }

    /** As a browser does when another tab is chosen, which a headless one never is. @param {boolean} hidden */
    async setHidden(hidden) {
        await this.page.evaluate((value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    }

    /** @param {string} name @returns {Promise<string | null>} */
    stored(name) {
        return this.page.evaluate((key) => localStorage.getItem(key), `/tine${new URL(this.url).pathname}${name}`);
    }

    /** Keeps a picture in build/web-shots/, and returns it as 96 by 54 pixels. @param {string} name */
    async photograph(name) {
        const png = await this.page.screenshot({ path: join(build, "web-shots", `${name}.png`), scale: "css" });
        return this.page.evaluate(async (text) => {
            const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${text}`)).blob());
            const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
                new OffscreenCanvas(96, 54).getContext("2d", { willReadFrequently: true })
            );
            context.drawImage(image, 0, 0, 96, 54);
            return [...new Uint32Array(context.getImageData(0, 0, 96, 54).data.buffer)];
        }, png.toString("base64"));
    }

    /** The middle of the picture, clear of any HUD, has a scene's many colours. @param {string} name */
    async assertDraws(name) {
        const middle = (await this.photograph(name)).slice(96 * 16, 96 * 38);
        assert.ok(new Set(middle).size > 200, `${name} has only ${new Set(middle).size} colours`);
    }

    assertNoComplaints() {
        assert.deepEqual(this.complaints, []);
    }
}

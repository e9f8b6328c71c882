// One visit to a game's page, with a player's eyes and hands. It waits for what the screen shows, never for a time.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, scratchFile, simulateNatively } from "./site.js";

/** @typedef {Awaited<ReturnType<typeof import("./site.js").openSite>>} Site */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

export class Visit {
    /** @type {string[]} */
    complaints = [];

    /** @param {Page} page @param {Site} site @param {string} game @param {boolean} byFinger */
    constructor(page, site, game, byFinger) {
        this.page = page;
        this.game = game;
        this.url = `${site.address}/${game}/`;
        this.byFinger = byFinger;
        page.on("pageerror", (error) => this.complaints.push(error.message));
        page.on("console", (message) => {
            // WebGL reports a call that it refuses as a warning.
            if (message.type() === "error" || /INVALID_/.test(message.text())) this.complaints.push(message.text());
        });
    }

    /**
     * The same as `open`, closed when the test ends.
     * @param {import("node:test").TestContext} test @param {Site} site @param {string} game @param {Options} options
     */
    static async prepare(test, site, game, options = {}) {
        const visit = await Visit.open(site, game, options);
        test.after(() => visit.page.context().close());
        return visit;
    }

    /** A new profile, with nothing loaded yet. @param {Site} site @param {string} game @param {Options} options */
    static async open(site, game, options = {}) {
        const context = await site.browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
        context.setDefaultTimeout(Number(process.env.PATIENCE ?? 90) * 1000);
        await context.addInitScript(() => {
            for (const name of /** @type {const} */ (["drawArrays", "drawElementsInstanced"])) {
                const draw = WebGL2RenderingContext.prototype[name];
                WebGL2RenderingContext.prototype[name] = function (/** @type {number[]} */ ...words) {
                    if (Reflect.get(window, "drawing")) Reflect.apply(draw, this, words);
                };
            }
        });
        return new Visit(await context.newPage(), site, game, options.hasTouch ?? false);
    }

    async load(seed = 1) {
        await this.page.goto(`${this.url}?seed=${seed}`);
        await this.see("New Game");
    }

    /** Drawing in software is most of a test's time, so each page starts with it off. @param {boolean} drawing */
    async setDrawing(drawing) {
        await this.page.evaluate((value) => Reflect.set(window, "drawing", value), drawing);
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
        }, pattern).catch(async (cause) => {
            const shown = (await this.screen()).map((element) => element.text).join(" | ");
            throw new Error(`The screen lacks ${text}. It shows: ${shown}`, { cause });
        });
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

    /** From the title, through the dialog of a game that has one. */
    async start({ drawing = false } = {}) {
        await this.choose("New Game");
        if (await this.shows("Back")) await this.choose("Start");
        await this.awaitPlay(drawing);
    }

    /** A view keeps some of what it draws in its first frame, so drawing begins before that. */
    async awaitPlay(drawing = false) {
        await this.setDrawing(drawing);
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

    async loseAndRestoreContext() {
        const power = await this.page.evaluateHandle(() =>
            document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
        );
        await power.evaluate((it) => it?.loseContext());
        await this.page.getByText("taken the graphics away").waitFor();
        await power.evaluate((it) => it?.restoreContext());
        await this.page.locator("#notice").waitFor({ state: "hidden" });
        await this.frames(2);
    }

    /** A command, on the page that `?console` gives. @param {string[]} words @param {Record<string, string>} paths */
    async run(words, paths = {}) {
        const files = Object.entries(paths).map(([name, path]) => [name, readFileSync(path, "latin1")]);
        await this.page.waitForFunction(() => window.tine);
        return this.page.evaluate((call) => {
            const bytes = call.files.map(([name, text]) => [name, Uint8Array.from(text, (it) => it.charCodeAt(0))]);
            return window.tine.run(call.words, Object.fromEntries(bytes));
        }, { words, files });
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
        return this.page.evaluate((key) => localStorage.getItem(key), `/tine/${this.game}/${name}`);
    }

    /** Leaves a file for the next load to find. @param {string} name @param {string} base64 */
    async store(name, base64) {
        await this.page.goto(`${this.url}?console`);
        const entry = [`/tine/${this.game}/${name}`, base64];
        await this.page.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
    }

    /** The stored game, as a file. */
    async copySave() {
        const file = scratchFile("stored.save");
        writeFileSync(file, (await this.stored("continue.save")) ?? "", "base64");
        return file;
    }

    /** The stored game, as the native program reads it. */
    async savedGame() {
        const file = await this.copySave();
        return simulateNatively(this.game, ["--load", file, "--bot", "expert", "--ticks", "0"]);
    }

    /** Has the game save and pause, by going to another tab and back. */
    async lookAway() {
        await this.setHidden(true);
        const saved = await this.savedGame();
        await this.setHidden(false);
        await this.see("Paused");
        return saved;
    }

    /** Keeps a picture in build/web-shots/, and returns it as 96 by 54 pixels. @param {string} name */
    async photograph(name) {
        await this.setDrawing(true);
        await this.frames(2);
        const png = await this.page.screenshot({ path: join(build, "web-shots", `${name}.png`), scale: "css" });
        await this.setDrawing(false);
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

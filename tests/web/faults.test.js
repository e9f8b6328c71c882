// What the page says when something is wrong, and that the player's files outlive it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { long, openSite, site as folder } from "./site.js";
import { Visit } from "./visit.js";

const site = await openSite();
after(() => site.close());
const game = "towers";

/** @param {Visit} visit @param {RegExp} message */
async function assertFault(visit, message) {
    await visit.page.goto(visit.url);
    await visit.page.locator("#fault").waitFor();
    assert.match(await visit.page.locator("#fault").innerText(), message);
}

test("a browser without WebGL2 is told so", async (t) => {
    const visit = await Visit.prepare(t, site, game);
    await visit.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await assertFault(visit, /needs WebGL2/);
    await visit.photograph("no-webgl2");
});

test("a missing or damaged file gives a message, and leaves the save alone", async (t) => {
    const visit = await Visit.prepare(t, site, game);
    await visit.store("continue.save", "ZWFybGllcg==");
    const pack = readFileSync(join(folder, game, `${game}.pack`));
    const flipped = Buffer.from(pack);
    flipped[pack.length >> 1] ^= 1;
    /** @type {[string, {status?: number, body?: Buffer | string}, RegExp][]} */
    const cases = [
        [".pack", { status: 404 }, /could not be downloaded.*\.pack: the server answered 404/s],
        [".pack", { body: pack.subarray(0, 1000) }, /could not start.*\.pack: /s],
        [".pack", { body: "<h1>Please sign in</h1>" }, /could not start.*\.pack: /s],
        ["-game.wasm", { body: "not a program" }, /could not start.*WebAssembly/s],
        [".pack", { body: flipped }, /could not start.*\.pack: .*damaged/s],
    ];
    for (const [ending, answer, message] of cases) {
        await visit.page.route(`**/${game}${ending}*`, (route) => route.fulfill(answer), { times: 1 });
        await assertFault(visit, message);
    }
    await visit.photograph("damaged-pack");
    assert.equal(await visit.stored("continue.save"), "ZWFybGllcg==");
});

test("full storage gives a message and keeps the earlier save", async (t) => {
    const visit = await Visit.prepare(t, site, game);
    await visit.load();
    await visit.start();
    const earlier = await visit.lookAway();
    await visit.page.evaluate(() => {
        for (let size = 1 << 23, filler = ""; size > 0; size >>= 1) {
            try {
                localStorage.setItem("filler", filler + "x".repeat(size));
                filler += "x".repeat(size);
            } catch {
                // try half as much
            }
        }
    });
    await visit.choose("Resume");
    await visit.choose("start"); // enemies make the save longer
    await visit.see(/^Wave 1$/);
    await visit.setHidden(true);
    await visit.setHidden(false);
    assert.match(await visit.page.locator("#notice").innerText(), /storage is full/);
    await visit.photograph("full-storage");
    assert.deepEqual(await visit.savedGame(), earlier);

    await visit.page.evaluate(() => localStorage.removeItem("filler"));
    assert.ok((await visit.lookAway()).ticks > earlier.ticks);
    visit.assertNoComplaints();
});

test("a damaged save is reported, and set aside when its name is needed", long, async (t) => {
    const visit = await Visit.prepare(t, site, game);
    await visit.store("continue.save", "ZWFybGllcg==");
    await visit.load();
    await visit.see(/saved game could not be read/);
    await visit.start();
    assert.equal(await visit.stored("continue.save.damaged"), "ZWFybGllcg==");
    assert.equal((await visit.savedGame()).seed, 1);
});

test("where storage is forbidden the game still plays, and says that it cannot save", long, async (t) => {
    const visit = await Visit.prepare(t, site, game);
    await visit.page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("Access is denied", "SecurityError");
            },
        }),
    );
    await visit.load();
    await visit.start();
    assert.match(await visit.page.locator("#notice").innerText(), /nothing will be saved/);
    visit.assertNoComplaints();
});

test("a crash gives a message", long, async (t) => {
    const visit = await Visit.prepare(t, site, game);
    await visit.load();
    await visit.page.evaluate(() => {
        WebGL2RenderingContext.prototype.clear = () => {
            throw new Error("<b>planted</b>");
        };
    });
    await visit.page.locator("#fault").waitFor();
    assert.match(await visit.page.locator("#fault").innerText(), /has stopped.*<b>planted<\/b>/s);
});

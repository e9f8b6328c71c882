// What every game must do in a browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { games, long, openSite, scratchFile, simulateNatively, site as folder } from "./site.js";
import { Visit } from "./visit.js";

const site = await openSite();
after(() => site.close());

for (const game of games) {
    test(`${game} is a small download`, () => {
        const files = readdirSync(join(folder, game));
        const size = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, game, name))).length, 0);
        assert.ok(size <= (game === "towers" ? 2e6 : 5e6), `it is ${size} bytes gzipped`);
        assert.equal(files.includes("jolt-physics.wasm.wasm"), game !== "towers");
    });

    test(`${game} ends a native replay, and its bot's game, on the native hash`, async (t) => {
        const replay = scratchFile(`${game}.replay`);
        const bot = ["--bot", "expert", "--seed", "3", ...(long.skip ? ["--ticks", "6000"] : [])];
        const native = simulateNatively(game, [...bot, "--record", replay]);
        const visit = await Visit.prepare(t, site, game);
        await visit.page.goto(`${visit.url}?console`);
        const files = { "native.replay": replay };
        for (const words of long.skip ? [["--replay", "native.replay"]] : [["--replay", "native.replay"], bot]) {
            const result = await visit.run(["sim", ...words], files);
            assert.equal(result.status, 0, result.messages);
            assert.deepEqual(JSON.parse(result.output), native);
        }
        visit.assertNoComplaints();
    });

    test(`${game} starts, draws, outlives its context, and continues after a reload`, async (t) => {
        const visit = await Visit.prepare(t, site, game);
        await visit.load(41);
        assert.ok(!(await visit.shows("Quit")) && !(await visit.shows("Continue")));
        await visit.start({ drawing: true });
        await visit.assertDraws(game);
        await visit.press("Escape");
        await visit.see("Paused");
        const paused = await visit.lookAway();
        assert.ok(paused.seed === 41 && paused.ticks > 0);

        await visit.setDrawing(true);
        await visit.loseAndRestoreContext();
        await visit.setDrawing(false);
        assert.deepEqual(await visit.lookAway(), paused);
        await visit.choose("Resume");
        await visit.seeNo("Paused");
        await visit.assertDraws(`${game}-restored`);

        await visit.load(42); // leaving the page is what saves this time
        const left = await visit.savedGame();
        assert.ok(left.ticks > paused.ticks);
        await visit.see("Continue");
        await visit.frames(2);
        await visit.press("Enter");
        await visit.awaitPlay();
        const continued = await visit.lookAway();
        assert.ok(continued.seed === 41 && continued.ticks > left.ticks);
        visit.assertNoComplaints();
    });

    // A real graphics device starts on a higher quality than software does, with other shaders and more passes.
    test(`${game} keeps to WebGL2 at high quality`, long, async (t) => {
        const visit = await Visit.prepare(t, site, game);
        await visit.load();
        for (const choice of ["Settings", "Picture", "Graphics quality"]) await visit.choose(choice);
        await visit.see("High");
        await visit.choose("Back");
        await visit.assertDraws(`${game}-high`);
        visit.assertNoComplaints();
    });
}

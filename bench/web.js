// Times each game's tick in Chromium against the native one, and Towers' frames while its director works.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, games, openSite, scratchFile, simulateNatively, site as folder } from "../tests/web/site.js";
import { Visit } from "../tests/web/visit.js";

const mostTicks = "30000";
const site = await openSite();

/** @param {string} game @param {string[]} words */
function nativeSeconds(game, words) {
    const command = [join(build, "bin", game), ...words, "--pack", join(folder, game, `${game}.pack`)];
    const { stderr } = spawnSync("bash", ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", ...command]);
    return String(stderr).split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
}

// The processor time of the thread, on both sides, less that of the same command stopped before its first tick.
/** @param {string} game */
async function timeTicks(game) {
    const replay = scratchFile("bench.replay");
    const { ticks } = simulateNatively(game, ["--bot", "expert", "--ticks", mostTicks, "--record", replay]);
    const visit = await Visit.open(site, game);
    await visit.page.goto(`${visit.url}?console`);
    const tools = await visit.page.context().newCDPSession(visit.page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    const clock = async () =>
        (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
    /** @param {string} until */
    const seconds = async (until) => {
        const words = ["sim", "--jobs", "1", "--ticks", until, "--replay"];
        const before = await clock();
        const result = await visit.run([...words, "bench.replay"], { "bench.replay": replay });
        if (result.status !== 0) throw new Error(result.messages);
        return [(await clock()) - before, nativeSeconds(game, [...words, replay])];
    };
    await seconds("600"); // for the download, and the browser's compilers
    const [idle, whole] = [await seconds("0"), await seconds(mostTicks)];
    const [browser, native] = whole.map((total, side) => ((total - idle[side]) / ticks) * 1e6);
    console.log(`${game}: a tick takes ${browser.toFixed(1)} us in the browser and ${native.toFixed(1)} natively, ` +
        `${(browser / native).toFixed(2)} times as long, over ${ticks} ticks`);
    await visit.page.context().close();
}

// The real page at 4x speed, late in the best bot's game, with the graphics device's own share left out.
async function timeDirector() {
    const save = scratchFile("bench.save");
    const { metrics } = simulateNatively("towers", ["--bot", "expert", "--ticks", "40000", "--save", save]);
    const visit = await Visit.open(site, "towers");
    await visit.store("continue.save", readFileSync(save, "base64"));
    await visit.load();
    await visit.choose("Continue");
    await visit.choose("4x speed");
    const frames = await visit.page.evaluate(() => {
        const request = requestAnimationFrame;
        /** @type {{working: number[], other: number[]}} */
        const times = { working: [], other: [] };
        return /** @type {Promise<typeof times>} */ (new Promise((done) => {
            window.requestAnimationFrame = (frame) => request((now) => {
                const start = performance.now();
                frame(now);
                const spent = performance.now() - start;
                const working = window.tine.screen().some(({ text }) => text === "The enemy is looking ahead");
                (working ? times.working : times.other).push(spent);
                if (!working && times.working.length > 0) done(times);
            });
        }));
    });
    for (const [label, times] of /** @type {const} */ ([["while the director works", frames.working],
        ["before that", frames.other]])) {
        times.sort((a, b) => a - b);
        console.log(`towers, wave ${metrics.wave}, ${label}: median frame ${times[times.length >> 1].toFixed(1)} ms, ` +
            `longest ${times[times.length - 1].toFixed(1)}, of ${times.length}`);
    }
}

try {
    for (const game of games) await timeTicks(game);
    if (games.includes("towers")) await timeDirector();
} finally {
    await site.close();
}

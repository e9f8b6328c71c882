// A game's page: the loading bar, and what to tell the player when something goes wrong.
import { offerHeadset } from "./headset.js";
import { download, instantiate, runCommand } from "./launch.js";

const faults = {
    graphics: [
        "This game needs WebGL2",
        "This browser has none, or has it turned off. Turn on hardware acceleration in its settings, or try another.",
    ],
    browser: ["This browser is too old", "The game needs WebAssembly with SIMD, which browsers have had since 2023."],
    download: ["The game could not be downloaded", "Check your connection and try again. Your saved game is kept."],
    start: ["The game could not start", "A file may have been damaged on its way here. Your saved game is kept."],
    crash: ["The game has stopped", "That is our fault, not yours. Reload to go on from the last save."],
    end: ["The game has closed", "Reload to open it again."],
};
const notices = {
    full: "The browser's storage is full, so this was not saved. Your earlier save is kept.",
    forbidden: "The browser does not let this page store anything, so nothing will be saved.",
    graphics: "The browser has taken the graphics away. The game is paused until they return.",
};

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {keyof faults} kind @param {unknown} details */
function showFault(kind, details = "") {
    [element("headline").textContent, element("advice").textContent] = faults[kind];
    element("details").textContent = details instanceof Error ? details.message : String(details);
    element("loading").hidden = true;
    element("cover").hidden = element("fault").hidden = false;
}

/** @param {string} text empty for none */
function showNotice(text) {
    element("notice-text").textContent = text;
    element("notice").hidden = !text;
}

/** @param {number} share */
function showProgress(share) {
    /** @type {HTMLProgressElement} */ (element("bar")).value = share;
}

function hasWebGL2() {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return context !== null;
}

// A module whose one type takes a vector.
function hasSimd() {
    return window.WebAssembly?.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0));
}

/** @param {Manifest} manifest @param {import("./launch.js").Binaries} binaries @param {string | null} seed */
async function play(manifest, binaries, seed) {
    let log = "";
    /** @param {string} line */
    const note = (line) => {
        log = `${log}${line}\n`.slice(-2000);
        console.warn(line);
    };
    const game = await instantiate(manifest, binaries, {
        print: note,
        printErr: note,
        onCrash: (cause) => showFault("crash", `${log}${cause}`),
        onEnd: () => showFault("end"),
        onGraphics: (present) => showNotice(present ? "" : notices.graphics),
        onHeadset: (enter) => offerHeadset(element("enter-vr"), enter, showNotice),
        onStorageFault: (full) => showNotice(full ? notices.full : notices.forbidden),
    });
    window.tine.screen = () => game.screen?.() ?? [];
    try {
        if (game.callMain(seed ? ["--seed", seed] : [])) showFault("start", log);
        else element("cover").hidden = true;
    } catch (cause) {
        showFault("crash", `${log}${cause}`);
        throw cause;
    }
}

async function main() {
    /** @type {Manifest} */
    const manifest = JSON.parse(element("manifest").textContent);
    const query = new URLSearchParams(location.search);
    const playing = !query.has("console");
    element("reload").onclick = () => location.reload();
    element("dismiss").onclick = () => showNotice("");
    if (playing && !hasWebGL2()) return showFault("graphics");
    if (!hasSimd()) return showFault("browser");

    const downloading = download(manifest, showProgress);
    window.tine = {
        run: async (words, files = {}) => runCommand(manifest, await downloading, words, files),
        screen: () => [],
    };
    const binaries = await downloading.catch((cause) => showFault("download", cause));
    if (!binaries) return;
    element("status").textContent = playing ? "Starting…" : "Ready for tine.run() in the browser's console.";
    if (playing)
        await play(manifest, binaries, query.get("seed")).catch((cause) => {
            if (element("fault").hidden) showFault("start", cause);
        });
}

await main();

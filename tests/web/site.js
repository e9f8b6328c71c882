// The built games, served on loopback as a plain file host would, and the Chromium that visits them.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** TINE_BUILD names that of a project of `tine new`. */
export const build = process.env.TINE_BUILD ?? fileURLToPath(new URL("../../build", import.meta.url));
export const site = join(build, "web");

const built = readdirSync(site).filter((name) => existsSync(join(site, name, `${name}.pack`)));
/** Those of the variable GAMES, or all that are built. */
export const games = built.filter((name) => !process.env.GAMES || process.env.GAMES.split(" ").includes(name));
if (games.length === 0) throw new Error("No game is built for the browser. Run `make web`.");
/** What only the whole run has time for. */
export const long = { skip: Boolean(process.env.SHORT) };

const scratch = mkdtempSync(join(tmpdir(), "tine-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
/** @param {string} name */
export const scratchFile = (name) => join(scratch, name);

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// The site is served from below the top, where an absolute address would break.
const subPath = "/some/where";

async function serve() {
    const server = createServer((request, response) => {
        const path = new URL(request.url ?? "/", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
        const type = types[extname(path)] ?? "application/octet-stream";
        readFile(path.startsWith(`${subPath}/`) ? join(site, path.slice(subPath.length)) : "").then(
            (bytes) => response.setHeader("Content-Type", type).end(bytes),
            () => response.writeHead(404).end(),
        );
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
    return server;
}

function findChromium() {
    const places = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
    const found = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
    if (!found) throw new Error("There is no chromium on PATH. Run `tools/setup browser`, or name one in CHROMIUM.");
    return found;
}

export async function openSite() {
    const server = await serve();
    const browser = await chromium.launch({
        executablePath: findChromium(),
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    });
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    return {
        browser,
        address: `http://127.0.0.1:${port}${subPath}`,
        async close() {
            await browser.close();
            server.close();
        },
    };
}

/** @typedef {{seed: number, outcome: string, ticks: number, hash: string, metrics: Record<string, number>}} Result */

/** The result line of the game's native program. @param {string} game @param {string[]} words @returns {Result} */
export function simulateNatively(game, words) {
    return JSON.parse(execFileSync(join(build, "bin", game), ["sim", ...words], { encoding: "utf8" }));
}

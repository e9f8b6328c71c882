// The site around the games.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { games, long, openSite, site as folder } from "./site.js";
import { Visit } from "./visit.js";

const site = await openSite();
after(() => site.close());
const phone = { viewport: { width: 360, height: 740 } };

test("every link, picture and typeface is there, on the site itself, and each page fits a phone", async (t) => {
    const visit = await Visit.prepare(t, site, games[0], phone);
    const { page } = visit;
    const isOurs = (/** @type {string} */ url) => url.startsWith(`${site.address}/`);
    await page.route((url) => !isOurs(url.href), (route) => {
        visit.complaints.push(`${page.url()} asks for ${route.request().url()}`);
        return route.abort();
    });
    const found = new Set([`${site.address}/index.html`]);
    for (const url of found) {
        assert.ok(isOurs(url), `${url} leaves the site`);
        const response = await page.request.get(url);
        assert.ok(response.ok(), `${url} is broken`);
        const { pathname, hash } = new URL(url);
        const text = await response.text();
        if (hash) assert.ok(text.includes(`id="${hash.slice(1)}"`), `${url} leads nowhere`);
        if (hash || !pathname.endsWith(".html") || text.includes('id="manifest"')) continue;
        await page.goto(url);
        const facts = await page.evaluate(async () => {
            await Promise.all([...document.fonts].map((font) => font.load()));
            const linking = [...document.querySelectorAll("[href], [src]")];
            return {
                links: linking.map((it) => String(Reflect.get(it, "href") ?? Reflect.get(it, "src"))),
                withoutAlt: document.querySelectorAll("img:not([alt])").length,
                width: document.documentElement.scrollWidth,
            };
        });
        assert.deepEqual([url, facts.withoutAlt, facts.width], [url, 0, phone.viewport.width]);
        for (const link of facts.links) found.add(link);
    }
    for (const game of games)
        for (const path of [`about/${game}.html`, `${game}/index.html`, `${game}/licences.txt`])
            assert.ok(found.has(`${site.address}/${path}`), `nothing leads to ${path}`);
    visit.assertNoComplaints();
});

test("a game's page has the controls of its data, and its Play button starts it", long, async (t) => {
    const visit = await Visit.prepare(t, site, "towers");
    await visit.page.goto(`${site.address}/about/towers.html`);
    const row = visit.page.getByRole("row", { name: "Change a tower's aim" });
    assert.deepEqual(await row.locator("kbd").allTextContents(), ["T", "A"]);
    assert.ok(await visit.page.locator("#no-webgl").isHidden());
    await visit.page.getByRole("link", { name: "Play Towers" }).click();
    await visit.see("New Game");
    visit.assertNoComplaints();
});

test("the pages say where WebGL2 is missing, before any download", async (t) => {
    const { page } = await Visit.prepare(t, site, games[0]);
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    for (const path of ["index.html", `about/${games[0]}.html`]) {
        await page.goto(`${site.address}/${path}`);
        await page.getByText("The games need WebGL2").waitFor();
    }
});

test("text that is put into a page stays text", () => {
    const script = `from markup import tag; print(tag("p", "<b>&", tag("i"), title='"><b>'))`;
    const cwd = new URL("../../tools/site", import.meta.url);
    const html = execFileSync("python3", ["-c", script], { cwd, encoding: "utf8" });
    assert.equal(html, '<p title="&quot;&gt;&lt;b&gt;">&lt;b&gt;&amp;<i></i></p>\n');
});

test("each game carries the licences of its typefaces and libraries", () => {
    for (const game of games) {
        const licences = readFileSync(join(folder, game, "licences.txt"), "utf8");
        for (const words of [/SIL Open Font License/i, /Emscripten authors/, /Yann Collet/])
            assert.match(licences, words);
        assert.equal(licences.includes("Jorrit Rouwe"), game !== "towers");
    }
});

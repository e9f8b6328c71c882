// Keys, pads, fingers, the pointer, the screen and sound, as a browser gives them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { games, long, openSite, scratchFile, simulateNatively } from "./site.js";
import { Visit } from "./visit.js";

const site = await openSite();
after(() => site.close());

/**
 * Puts fingers down at the first places, moves them to the second, and lifts them.
 * @param {Visit} visit @param {[number, number][]} from @param {[number, number][]} to
 */
async function swipe(visit, from, to) {
    const screen = await visit.page.context().newCDPSession(visit.page);
    for (const [type, places] of /** @type {const} */ ([["touchStart", from], ["touchMove", to], ["touchEnd", []]])) {
        const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
        await visit.frames(2);
    }
}

test("Towers plays by touch on a phone", async (t) => {
    const phone = { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true };
    const visit = await Visit.prepare(t, site, "towers", phone);
    await visit.load();
    await visit.start({ drawing: !long.skip });
    await visit.setDrawing(false);
    const menu = await visit.see("menu");
    assert.ok(menu.width > 43 && menu.height > 43, "a button is as large as a fingertip");
    await visit.choose("Stop time");
    await visit.choose("Ballista");
    await visit.point(340, 205);
    const tag = await visit.see("Tap again to build");
    assert.ok(await visit.shows("200"), "the first tap costs nothing");
    assert.ok(!(await visit.shows("Space")), "no keys are prompted");
    await visit.photograph("phone-placing");

    // The tag follows its cell: away from the fingers' middle as they spread, and then along with one of them.
    await swipe(visit, [[230, 170], [290, 170]], [[200, 170], [320, 170]]);
    const zoomed = await visit.see("Tap again to build");
    const middle = (/** @type {ScreenElement} */ it) => it.x + it.width / 2;
    assert.ok(Math.abs(middle(zoomed) - 260 - 2 * (middle(tag) - 260)) < 15, `${tag.x} went to ${zoomed.x}`);
    await swipe(visit, [[400, zoomed.y]], [[340, zoomed.y]]);
    const dragged = await visit.see("Tap again to build");
    assert.ok(Math.abs(dragged.x - (zoomed.x - 60)) < 6, `${zoomed.x} went to ${dragged.x}`);

    await visit.point(middle(dragged), dragged.y - 24);
    await visit.see("150");
    await visit.point(middle(dragged), dragged.y - 24);
    await visit.choose("upgrade");
    await visit.see("Ballista, level 2");
    await visit.choose("aim");
    await visit.see("Strongest");
    await visit.photograph("phone-tower");
    await visit.choose("sell");
    await visit.see("Mortar");
    await visit.choose("menu");
    await visit.choose("Help");
    await visit.see("Pinch");
    await visit.photograph("phone-help");
    visit.assertNoComplaints();
});

test("keys go by position, and prompts by the layout", long, async (t) => {
    const visit = await Visit.prepare(t, site, "towers");
    await visit.page.addInitScript(() => {
        const french = new Map([["KeyZ", "w"], ["KeyQ", "a"], ["KeyP", "ж"], ["Digit1", "&"]]);
        Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => french } });
    });
    await visit.load();
    await visit.start();
    assert.ok((await visit.shows("P")) && !(await visit.shows("&")));
    const keyboard = await visit.page.context().newCDPSession(visit.page);
    // Dvorak has a full stop where the key for the next tower is, and here only the key itself tells so.
    for (const type of /** @type {const} */ (["keyDown", "keyUp"]))
        await keyboard.send("Input.dispatchKeyEvent", { type, code: "KeyE", key: "." });
    await visit.see(/^Build it beside/);
    await visit.choose("menu");
    await visit.choose("Help");
    await visit.see("Zoom in or reset the view");
    assert.ok((await visit.shows("W")) && !(await visit.shows("Z")));
    await visit.see(".");
});

test("a pad works the menus, under its own labels", long, async (t) => {
    const visit = await Visit.prepare(t, site, "towers");
    await visit.load();
    /** @param {number} south @param {number} down */
    const hold = async (south, down) => {
        await visit.page.evaluate(([button, tilt]) => {
            const buttons = Array.from({ length: 17 }, (_, i) => ({ value: i ? 0 : button, pressed: !i && !!button }));
            const pad = { id: "Pad (Vendor: 054c)", index: 1, connected: true, mapping: "standard", timestamp: 0 };
            Object.assign(navigator, { getGamepads: () => [null, { ...pad, buttons, axes: [0, tilt, 0, 0] }] });
        }, [south, down]);
        await visit.frames(1);
    };
    await visit.frames(2);
    await hold(0, 1);
    await hold(0, 0);
    await visit.see("Cross");
    assert.ok((await visit.screen()).some((shown) => shown.text === "Help" && shown.focused));
    await hold(1, 0);
    await visit.see("How to Play");
    visit.assertNoComplaints();
});

test("a typed name, its score and a setting survive a reload", long, async (t) => {
    const save = scratchFile("ended.save");
    assert.notEqual(simulateNatively("towers", ["--bot", "novice", "--save", save]).outcome, "running");
    const visit = await Visit.prepare(t, site, "towers");
    await visit.store("continue.save", readFileSync(save, "base64"));
    await visit.load();
    await visit.choose("Settings");
    await visit.choose("Picture");
    await visit.choose("Graphics quality");
    await visit.see("High");
    await visit.choose("Back");
    await visit.choose("Continue");
    await visit.page.waitForFunction(() => document.activeElement instanceof HTMLInputElement);
    await visit.page.keyboard.type("Zoëx");
    await visit.press("Backspace");
    await visit.see("Zoë");

    await visit.load();
    await visit.choose("High Scores");
    await visit.see("Zoë");
    await visit.choose("Back");
    await visit.choose("Settings");
    await visit.choose("Picture");
    await visit.see("High");
    visit.assertNoComplaints();
});

test("the canvas follows the window's size and density, and goes full screen", long, async (t) => {
    const visit = await Visit.prepare(t, site, "towers", { deviceScaleFactor: 2 });
    const pixels = () => visit.page.locator("canvas").evaluate((it) => [it.getAttribute("width"), it.clientWidth]);
    await visit.load();
    assert.deepEqual(await pixels(), ["960", 480]);
    await visit.page.setViewportSize({ width: 400, height: 300 });
    await visit.frames(2);
    assert.deepEqual(await pixels(), ["800", 400]);
    await visit.choose("Settings");
    await visit.choose("Picture");
    await visit.choose("Full screen");
    await visit.page.waitForFunction(() => document.fullscreenElement);
    await visit.frames(2);
    await visit.page.evaluate(() => document.exitFullscreen());
    await visit.frames(2);
    await visit.choose("Field of view");
    assert.equal(await visit.page.evaluate(() => document.fullscreenElement), null, "it does not come back");
    visit.assertNoComplaints();
});

test("sound plays after a gesture, and a hidden tab is silent and stands still", long, async (t) => {
    const visit = await Visit.prepare(t, site, "towers");
    await visit.page.addInitScript(() => {
        const Original = AudioContext;
        // It starts as it does where a browser forbids playing unasked, and its output can be listened to.
        window.AudioContext = class extends Original {
            constructor() {
                super();
                void this.suspend();
                const ear = this.createAnalyser();
                ear.connect(this.destination);
                Object.defineProperty(this, "destination", { value: ear });
                Object.assign(window, { ear });
            }
        };
    });
    /** @param {string} state @param {boolean} loud */
    const hear = (state, loud) =>
        visit.page.waitForFunction(([wanted, mustBeLoud]) => {
            const ear = /** @type {AnalyserNode} */ (Reflect.get(window, "ear"));
            const samples = new Float32Array(ear.fftSize);
            ear.getFloatTimeDomainData(samples);
            return ear.context.state === wanted && (!mustBeLoud || samples.some((sample) => sample > 0.005));
        }, [state, loud]);
    await visit.load();
    await hear("suspended", false);
    await visit.start();
    await hear("running", true);
    await visit.setHidden(true);
    await hear("suspended", false);
    const hidden = await visit.savedGame();
    await visit.frames(10);
    await visit.setHidden(false);
    await hear("running", true);
    assert.deepEqual(await visit.lookAway(), hidden);
    visit.assertNoComplaints();
});

test("play captures the pointer, and losing it pauses", { skip: long.skip || !games.includes("warden") }, async (t) => {
    const visit = await Visit.prepare(t, site, "warden");
    await visit.load();
    await visit.start();
    await visit.point(240, 135);
    await visit.page.waitForFunction(() => document.pointerLockElement);
    await visit.page.evaluate(() => document.exitPointerLock()); // all that a page learns of Escape
    await visit.choose("Resume");
    await visit.page.waitForFunction(() => document.pointerLockElement);
    assert.ok(!(await visit.shows("Paused")));
    visit.assertNoComplaints();
});

// Heist in an emulated headset.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, games, long, openSite } from "./site.js";
import { Visit } from "./visit.js";
import { Wearer } from "./wearer.js";

const site = await openSite();
after(() => site.close());
const heist = { skip: !games.includes("heist") };
const longHeist = { skip: heist.skip || long.skip };

/** Each half of the picture has a scene's many colours, and they differ. @param {Visit} visit @param {string} name */
async function assertTwoEyes(visit, name) {
    const pixels = await visit.photograph(name);
    const [left, right] = [0, 1].map((eye) => pixels.filter((_, at) => Math.floor((at % 96) / 48) === eye));
    for (const eye of [left, right]) assert.ok(new Set(eye).size > 200, `an eye has ${new Set(eye).size} colours`);
    assert.ok(left.filter((pixel, at) => pixel !== right[at]).length > left.length / 4, "both eyes see the same");
}

/** @param {Wearer} wearer */
async function startGame(wearer) {
    await wearer.choose("New Game");
    await wearer.choose("Start");
    await wearer.visit.awaitPlay();
}

/**
 * From the save that taking the headset off makes.
 * @param {Wearer} wearer @returns {Promise<{holds: boolean, speed: number, z: number}>}
 */
async function takeOffAndProbe(wearer) {
    await wearer.setVisibility("hidden");
    const save = await wearer.visit.copySave();
    return JSON.parse(execFileSync(join(build, "tests/heist-probe"), [save], { encoding: "utf8" }));
}

/** @param {Wearer} wearer */
async function resume(wearer) {
    await wearer.visit.see("Paused");
    await wearer.choose("Resume");
    await wearer.visit.seeNo("Paused");
}

test("Heist enters VR, draws both eyes, and its controllers start a game, grab and throw", heist, async (t) => {
    const visit = await Visit.prepare(t, site, "heist");
    const wearer = await Wearer.arrive(visit);
    await wearer.enter();
    assert.ok(await wearer.button.isHidden());
    await startGame(wearer);

    // The nearest plaster copy stands 3 m ahead and 0.6 m to the left, on a table 0.9 m high.
    await wearer.move("head", [-0.6, 1.6, -1.6], { frames: 40 });
    await wearer.move("hand", [-0.5, 1.4, -2]);
    await wearer.aim([-0.63, 1, -3.04]);
    await wearer.takePulses();
    await wearer.hold("right", "squeeze", 1);
    await visit.frames(30);
    const pulses = await wearer.takePulses();
    assert.ok(pulses.some(({ side, strength }) => side === "right" && strength === 0.5), JSON.stringify(pulses));
    assert.deepEqual(await wearer.hearing(), ["HRTF", "running"]);
    await assertTwoEyes(visit, "vr-holding");

    // 0.8 m ahead in a sixth of a second is 4.8 m/s.
    await wearer.move("hand", [-0.5, 1.4, -2.8], { frames: 10, watch: 4 });
    const thrown = await takeOffAndProbe(wearer);
    assert.ok(!thrown.holds && thrown.speed > 4 && thrown.speed < 7, JSON.stringify(thrown));
    await wearer.setVisibility("visible");
    await resume(wearer);

    await wearer.leave();
    await visit.see("Paused");
    await wearer.enter();
    await resume(wearer);
    visit.assertNoComplaints();
});

test("Y, the system's menu and lost tracking pause, and a lost context ends the session", longHeist, async (t) => {
    const visit = await Visit.prepare(t, site, "heist");
    const wearer = await Wearer.arrive(visit);
    await visit.setDrawing(true); // the menu's panel is painted only as it changes
    await wearer.enter();
    await assertTwoEyes(visit, "vr-title");
    await startGame(wearer);
    await wearer.press("left", "y-button");
    await resume(wearer);

    await wearer.setVisibility("visible-blurred");
    await wearer.setVisibility("visible");
    await resume(wearer);

    for (const value of [true, false]) {
        await visit.page.evaluate((guessed) => {
            const pose = Reflect.get(window, "XRViewerPose").prototype;
            Object.defineProperty(pose, "emulatedPosition", { value: guessed, configurable: true });
        }, value);
        await visit.frames(3);
    }
    await resume(wearer);

    visit.assertNoComplaints();
    await visit.loseAndRestoreContext();
    // The emulator itself trips over a lost context's clear colour, in any frame before the event arrives.
    visit.complaints = visit.complaints.filter((text) => text !== "Cannot read properties of null (reading '0')");
    await wearer.button.waitFor();
    await visit.see("Paused");
    await visit.assertDraws("vr-left");
    visit.assertNoComplaints();
});

test("the left stick, pushed forward, teleports ahead", longHeist, async (t) => {
    const visit = await Visit.prepare(t, site, "heist");
    const wearer = await Wearer.arrive(visit);
    await wearer.enter();
    await startGame(wearer);
    const before = await takeOffAndProbe(wearer);
    await wearer.setVisibility("visible");
    await resume(wearer);
    for (const lean of [-1, 0]) {
        await wearer.device.evaluate(({ controllers }, y) => {
            controllers.left?.quaternion.set(-Math.sin(0.3), 0, 0, Math.cos(0.3)); // at the floor
            controllers.left?.updateAxes("thumbstick", 0, y);
        }, lean);
        await visit.frames(20);
    }
    assert.ok((await takeOffAndProbe(wearer)).z > before.z + 0.5); // a game starts facing about +Z
});

// The emulator draws on the canvas. A real headset has a framebuffer of its own, for which this one stands in.
test("the eyes go to the layer's framebuffer, at a smaller scale on a mobile GPU", longHeist, async (t) => {
    const visit = await Visit.prepare(t, site, "heist");
    await visit.page.addInitScript(() => {
        const ask = WebGL2RenderingContext.prototype.getParameter;
        WebGL2RenderingContext.prototype.getParameter = function (/** @type {number} */ name) {
            return name === 0x9246 ? "Adreno (TM) 740" : ask.call(this, name);
        };
    });
    const wearer = await Wearer.arrive(visit);
    const probe = await visit.page.evaluateHandle(() => {
        const gl = /** @type {WebGL2RenderingContext} */ (document.querySelector("canvas")?.getContext("webgl2"));
        const [framebuffer, colours] = [gl.createFramebuffer(), gl.createRenderbuffer()];
        gl.bindRenderbuffer(gl.RENDERBUFFER, colours);
        gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGB8, innerWidth, innerHeight);
        gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colours);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        const found = { gl, framebuffer, scale: 0 };
        Object.defineProperty(XRWebGLLayer.prototype, "framebuffer", { value: framebuffer });
        const construct = (/** @type {Function} */ layer, /** @type {XRWebGLLayerInit[]} */ words) => {
            found.scale = words[2].framebufferScaleFactor ?? 1;
            return Reflect.construct(layer, words);
        };
        Reflect.set(window, "XRWebGLLayer", new Proxy(XRWebGLLayer, { construct }));
        return found;
    });
    await wearer.enter();
    assert.equal(new Set(await visit.photograph("vr-canvas")).size, 1);
    const seen = await probe.evaluate(({ gl, framebuffer, scale }) => {
        gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
        const colours = [0, innerWidth / 2].map((x) => {
            const pixels = new Uint32Array((innerWidth / 2) * innerHeight);
            gl.readPixels(x, 0, innerWidth / 2, innerHeight, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
            return new Set(pixels).size;
        });
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        return { colours, scale };
    });
    assert.ok(Math.min(...seen.colours) > 1000 && Math.abs(seen.scale - 0.8) < 1e-6, JSON.stringify(seen));
    visit.assertNoComplaints();
});

test("a refused session says why, and can be asked for again", longHeist, async (t) => {
    const visit = await Visit.prepare(t, site, "heist");
    const wearer = await Wearer.arrive(visit);
    await visit.page.evaluate(() => {
        Object.assign(navigator.xr ?? {}, { requestSession: () => Promise.reject(new Error("Permission denied")) });
    });
    await wearer.button.click();
    await visit.page.getByText("The headset could not be used: Permission denied").waitFor();
    await visit.page.evaluate(() => Reflect.deleteProperty(navigator.xr ?? {}, "requestSession"));
    await wearer.enter();
    assert.ok(await visit.page.locator("#notice").isHidden());
});

test("with no headset there is no button, and without HTTPS the page says so", longHeist, async (t) => {
    const visit = await Visit.prepare(t, site, "heist");
    await visit.load();
    assert.ok((await visit.page.locator("#enter-vr").isHidden()) && (await visit.page.locator("#notice").isHidden()));
    await visit.page.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
    await visit.load();
    await visit.page.getByText("open it over HTTPS").waitFor();
});

test("a flat game does not offer VR", { skip: long.skip || !games.includes("towers") }, async (t) => {
    const wearer = await Wearer.arrive(await Visit.prepare(t, site, "towers"));
    await wearer.visit.frames(3);
    assert.ok(await wearer.button.isHidden());
});

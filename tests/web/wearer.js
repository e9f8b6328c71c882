// Someone in IWER's emulated Quest 3, on a visit to a game's page. Each frame lasts a sixtieth of a second on the
// page's clock, however long it takes, so that hands move as fast as they are told to.
import { fileURLToPath } from "node:url";

/** @typedef {import("iwer").XRDevice} Device */
/** @typedef {NonNullable<Device["controllers"]["right"]>} Controller */
/** @typedef {[number, number, number]} Point in the headset's space */
/** @typedef {{side: string, strength: number, milliseconds: number}} Pulse */

const eyeHeight = 1.6;
const panel = { width: 1600, height: 900, pixelsAMetre: 800, distance: 1.6, drop: 0.12 };

function emulate() {
    /** @type {typeof import("iwer")} */
    const { XRDevice, metaQuest3 } = Reflect.get(window, "IWER");
    const device = new XRDevice(metaQuest3, { stereoEnabled: true });
    device.installRuntime({ forceInstall: true });
    /** @type {Pulse[]} */
    const pulses = [];
    for (const [side, controller] of Object.entries(device.controllers))
        Object.assign(controller.inputSource.gamepad?.hapticActuators[0] ?? {}, {
            /** @param {number} strength @param {number} milliseconds */
            pulse: async (strength, milliseconds) => pulses.push({ side, strength, milliseconds }) > 0,
        });
    let now = performance.now();
    performance.now = () => now;
    (function tick() {
        now += 1000 / 60;
        requestAnimationFrame(tick);
    })();
    /** @type {PannerNode[]} */
    const panners = [];
    const createPanner = BaseAudioContext.prototype.createPanner;
    BaseAudioContext.prototype.createPanner = function () {
        return panners[panners.push(createPanner.call(this)) - 1];
    };
    Object.assign(window, { device, pulses, panners });
}

export class Wearer {
    /** @param {import("./visit.js").Visit} visit @param {import("playwright-core").JSHandle<Device>} device */
    constructor(visit, device) {
        this.visit = visit;
        this.device = device;
        this.button = visit.page.getByRole("button", { name: "Enter VR" });
    }

    /** Loads the game, with a headset at hand. @param {import("./visit.js").Visit} visit */
    static async arrive(visit) {
        const emulator = fileURLToPath(new URL("../../node_modules/iwer/build/iwer.js", import.meta.url));
        await visit.page.addInitScript({ path: emulator });
        await visit.page.addInitScript(emulate);
        await visit.load();
        const device = await visit.page.evaluateHandle(() => /** @type {Device} */ (Reflect.get(window, "device")));
        return new Wearer(visit, device);
    }

    async enter() {
        await this.button.click();
        await this.visit.page.waitForFunction((device) => device.activeSession?.renderState.baseLayer, this.device);
        await this.visit.frames(3);
    }

    async leave() {
        await this.device.evaluate((device) => device.activeSession?.end());
        await this.button.waitFor();
        await this.visit.frames(3);
    }

    /**
     * Moves the head or the right hand evenly. With `watch` the hand opens at the end, and exactly that many frames
     * later the headset is taken off.
     * @param {"head" | "hand"} part @param {Point} to
     */
    async move(part, to, { frames = 1, watch = 0 } = {}) {
        await this.device.evaluate(async (device, way) => {
            const hand = /** @type {Controller} */ (device.controllers.right);
            const at = (way.part === "head" ? device : hand).position;
            for (let left = way.frames; left > 0; left--) {
                const [x, y, z] = [at.x, at.y, at.z].map((from, axis) => from + (way.to[axis] - from) / left);
                at.set(x, y, z);
                if (left === 1 && way.watch) hand.updateButtonValue("squeeze", 0);
                await new Promise(requestAnimationFrame);
            }
            for (let left = way.watch; left > 0; left--) await new Promise(requestAnimationFrame);
            if (way.watch) device.updateVisibilityState("hidden");
        }, { part, to, frames, watch });
    }

    /** Points the right hand. @param {Point} target */
    async aim(target) {
        await this.device.evaluate((device, [x, y, z]) => {
            const { position, quaternion } = /** @type {Controller} */ (device.controllers.right);
            const way = [x - position.x, y - position.y, z - position.z];
            quaternion.set(way[1], -way[0], 0, Math.hypot(...way) - way[2]).normalize(); // the shortest turn from -Z
        }, target);
        await this.visit.frames(2);
    }

    /** @param {"left" | "right"} side @param {string} button @param {number} value */
    async hold(side, button, value) {
        await this.device.evaluate(
            (device, change) => device.controllers[change.side]?.updateButtonValue(change.button, change.value),
            { side, button, value },
        );
        await this.visit.frames(2);
    }

    /** @param {"left" | "right"} side @param {string} button */
    async press(side, button) {
        for (const value of [1, 0]) await this.hold(side, button, value);
    }

    /** Clicks on the menus' panel, which opened as the wearer faced -Z. @param {string} text */
    async choose(text) {
        await this.visit.see(text);
        await this.visit.frames(10); // a dialog slides into place
        const { x, y, width, height } = await this.visit.see(text);
        const head = await this.device.evaluate(({ position }) => ({ x: position.x, z: position.z }));
        await this.aim([
            head.x + (x + width / 2 - panel.width / 2) / panel.pixelsAMetre,
            eyeHeight - panel.drop - (y + height / 2 - panel.height / 2) / panel.pixelsAMetre,
            head.z - panel.distance,
        ]);
        await this.press("right", "trigger");
    }

    /** Those since the last call. @returns {Promise<Pulse[]>} */
    takePulses() {
        return this.visit.page.evaluate(() => Reflect.get(window, "pulses").splice(0));
    }

    /** How the latest sound was placed, and whether it is heard. */
    hearing() {
        return this.visit.page.evaluate(() => {
            /** @type {PannerNode | undefined} */
            const panner = Reflect.get(window, "panners").at(-1);
            return [panner?.panningModel, panner?.context.state];
        });
    }

    /** @param {XRVisibilityState} state */
    async setVisibility(state) {
        await this.device.evaluate((device, value) => device.updateVisibilityState(value), state);
        await this.visit.frames(3);
    }
}

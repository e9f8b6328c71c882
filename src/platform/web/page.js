// The canvas, the pace of frames, and what a browser grants only after a gesture. page.h has the C side.

const TinePage = {
    mostDensity: 2, // more costs a phone much, and shows little
    /** Runs one frame, and tells whether there are more. @type {(() => number) | null} */
    step: null,
    /** While a headset has one, it calls `frame`, and it tells whether the game is seen. @type {XRSession | null} */
    session: null,
    leaving: false,
    contextLost: false,
    contextReturned: false,
    wantsPointer: false,
    holdsPointer: false,
    pointerEscaped: false,
    wantsFullscreen: false,
    /** @type {ScreenElement[]} */
    elements: [],

    canvas: () => /** @type {HTMLCanvasElement} */ (document.getElementById("canvas")),
    isHidden: () => (TinePage.session ? TinePage.session.visibilityState === "hidden" : document.hidden),
    isVisible: () => !TinePage.isHidden() && !TinePage.leaving && !TinePage.contextLost && !GLctx.isContextLost(),

    frame() {
        const step = TinePage.step;
        TinePage.step = null; // and so it stays after a crash
        if (!step) return;
        try {
            if (step()) TinePage.step = step;
            else Module.onEnd?.();
        } catch (cause) {
            Module.onCrash?.(cause);
            throw cause;
        } finally {
            if (!TinePage.step) {
                TinePage.followPointer(false, false);
                TinePage.followSound();
            }
        }
    },

    animate() {
        if (!TinePage.session && TinePage.isVisible()) TinePage.frame();
        if (TinePage.step) requestAnimationFrame(TinePage.animate);
    },

    followSound() {
        const audible = TinePage.step && TinePage.isVisible() && navigator.userActivation?.hasBeenActive !== false;
        for (const { audioCtx } of Object.values(AL.contexts)) void (audible ? audioCtx.resume() : audioCtx.suspend());
    },

    followSight() {
        if (!TinePage.isVisible()) TinePage.frame();
        TinePage.followSound();
    },

    // A request that is refused is made again at the next gesture.
    makeRequests() {
        if (navigator.userActivation?.hasBeenActive === false) return;
        const ignore = () => {};
        if (TinePage.wantsPointer && !document.pointerLockElement)
            TinePage.canvas().requestPointerLock?.()?.catch(ignore);
        if (TinePage.wantsFullscreen && navigator.userActivation?.isActive !== false) {
            TinePage.wantsFullscreen = false;
            document.documentElement.requestFullscreen?.().catch(ignore);
        }
    },

    /** @param {boolean} captured @param {boolean} hidden */
    followPointer(captured, hidden) {
        const canvas = TinePage.canvas();
        const begins = captured && !TinePage.wantsPointer;
        TinePage.wantsPointer = captured;
        if (begins) TinePage.makeRequests();
        if (!captured && document.pointerLockElement) {
            TinePage.holdsPointer = false;
            document.exitPointerLock();
        }
        canvas.classList.toggle("wants-pointer", captured && !document.pointerLockElement);
        canvas.classList.toggle("hides-pointer", hidden);
    },

    watchContext() {
        const nameTheDevice = () => GLctx.getExtension("WEBGL_debug_renderer_info");
        nameTheDevice();
        TinePage.canvas().addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // which asks for another
            TinePage.contextLost = true;
            TinePage.followSight();
            Module.onGraphics?.(false);
        });
        TinePage.canvas().addEventListener("webglcontextrestored", () => {
            // The engine deletes its old objects by name, and the new context must not be handed them.
            for (const objects of [GL.buffers, GL.programs, GL.framebuffers, GL.renderbuffers, GL.textures, GL.vaos])
                objects.fill(null);
            nameTheDevice();
            TinePage.contextLost = false;
            TinePage.contextReturned = true;
            TinePage.followSight();
            Module.onGraphics?.(true);
        });
    },

    /** @param {string} title */
    open(title) {
        document.title = title;
        TinePage.watchContext();
        TinePage.canvas().addEventListener("contextmenu", (event) => event.preventDefault());
        for (const gesture of ["keydown", "mousedown", "touchend"])
            addEventListener(gesture, () => {
                TinePage.makeRequests();
                TinePage.followSound();
            });
        document.addEventListener("pointerlockchange", () => {
            TinePage.pointerEscaped ||= TinePage.holdsPointer && !document.pointerLockElement;
            TinePage.holdsPointer = document.pointerLockElement !== null;
        });
        document.addEventListener("visibilitychange", TinePage.followSight);
        for (const change of ["pagehide", "pageshow"])
            addEventListener(change, () => {
                TinePage.leaving = change === "pagehide";
                TinePage.followSight();
            });
    },

    fit() {
        const canvas = TinePage.canvas();
        const density = Math.min(devicePixelRatio, TinePage.mostDensity);
        const width = Math.max(Math.round(canvas.clientWidth * density), 1);
        const height = Math.max(Math.round(canvas.clientHeight * density), 1);
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        return density;
    },

    /** @param {"pointerEscaped" | "contextReturned"} flag */
    take(flag) {
        const was = TinePage[flag];
        TinePage[flag] = false;
        return was;
    },
};

const tinePageFunctions = {
    $TinePage: TinePage,
    $TinePage__deps: ["$AL", "$GL", "$UTF8ToString", "$dynCall"],

    /** @param {number} title */
    tine_page_open: (title) => TinePage.open(UTF8ToString(title)),
    /** @param {number} frame @param {number} context */
    tine_page_run: (frame, context) => {
        // Emscripten's OpenAL hands a stream to the browser only 0.1 s ahead, so a longer frame would break the music.
        AL.QUEUE_LOOKAHEAD = 1;
        TinePage.step = () => dynCall("ip", frame, [context]);
        requestAnimationFrame(TinePage.animate);
    },
    tine_page_fit: () => TinePage.fit(),
    /** @param {number} captured @param {number} hidden */
    tine_page_follow_pointer: (captured, hidden) => TinePage.followPointer(captured !== 0, hidden !== 0),
    /** @param {number} fullscreen */
    tine_page_set_fullscreen: (fullscreen) => {
        TinePage.wantsFullscreen = fullscreen !== 0;
        TinePage.makeRequests();
        if (!fullscreen && document.fullscreenElement) void document.exitFullscreen();
    },
    tine_page_is_fullscreen: () => Boolean(document.fullscreenElement),
    tine_page_is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
    tine_page_is_visible: () => TinePage.isVisible(),
    tine_page_has_focus: () => document.hasFocus(),
    tine_page_pointer_escaped: () => TinePage.take("pointerEscaped"),
    tine_page_context_returned: () => TinePage.take("contextReturned"),

    /** @param {number} describe @param {number} context */
    tine_page_on_describe: (describe, context) => {
        Module.screen = () => {
            TinePage.elements = [];
            dynCall("vp", describe, [context]);
            return TinePage.elements;
        };
    },
    /** @type {(text: number, x: number, y: number, width: number, height: number, focused: number) => void} */
    tine_page_list: (text, x, y, width, height, focused) => {
        TinePage.elements.push({ text: UTF8ToString(text), x, y, width, height, focused: focused !== 0 });
    },
};
autoAddDeps(tinePageFunctions, "$TinePage");
addToLibrary(tinePageFunctions);

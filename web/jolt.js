// Loads Jolt for a game that has physics: `startGame({ jolt: await loadJolt() })`. A page needs an import map from
// "jolt-physics/wasm" to that package's jolt-physics.wasm.js, with jolt-physics.wasm.wasm beside it.

/** @param {unknown} cause */
function explainAbort(cause) {
    if (cause === "OOM")
        throw new Error("Physics has used up the 128 MB that it gets in a browser: " +
            "there are too many bodies, contacts, triangles or forks of the world.");
}

/** @param {ArrayBuffer} [wasmBinary] jolt-physics.wasm.wasm, if the page has fetched it itself */
export async function loadJolt(wasmBinary) {
    const { default: start } = await import("jolt-physics/wasm");
    return start({ wasmBinary, onAbort: explainAbort });
}

// Downloads a game's files, and makes a running copy of its program from them.

/** @typedef {{program: ArrayBuffer, pack: ArrayBuffer, jolt: ArrayBuffer | null}} Binaries */

/** @param {Download} file @param {(bytes: number) => void} received */
async function fetchWhole(file, received) {
    const name = file.url.replace(/\?.*/, "");
    const chunks = [];
    try {
        const response = await fetch(file.url);
        if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
        const reader = response.body.getReader();
        for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
            chunks.push(chunk.value);
            received(chunk.value.length);
        }
    } catch (cause) {
        throw new Error(`${name}: ${cause instanceof Error ? cause.message : cause}`);
    }
    return new Blob(chunks).arrayBuffer();
}

/**
 * The sizes are the build's, since a server that compresses tells only how much it sends.
 * @param {Manifest} manifest @param {(share: number) => void} progress @returns {Promise<Binaries>}
 */
export async function download(manifest, progress) {
    const total = manifest.program.size + manifest.pack.size + (manifest.jolt?.size ?? 0);
    let done = 0;
    /** @param {Download} file */
    const get = (file) => fetchWhole(file, (bytes) => progress((done += bytes) / total));
    const [program, pack, jolt] = await Promise.all([
        get(manifest.program),
        get(manifest.pack),
        manifest.jolt && get(manifest.jolt),
        import(manifest.script),
        manifest.jolt && import("jolt-physics/wasm"),
    ]);
    return { program, pack, jolt };
}

/**
 * @param {Manifest} manifest @param {Binaries} binaries
 * @param {GameHooks & {print(line: string): void, printErr(line: string): void}} hooks @returns {Promise<Game>}
 */
export async function instantiate(manifest, binaries, hooks) {
    const { default: create } = await import(manifest.script);
    const jolt = binaries.jolt && (await (await import("./jolt.js")).loadJolt(binaries.jolt));
    /** @type {Game} */
    const game = await create({ ...hooks, jolt, wasmBinary: binaries.program, thisProgram: manifest.name });
    game.FS.mkdir("/game");
    game.FS.writeFile(`/game/${manifest.name}.pack`, new Uint8Array(binaries.pack));
    return game;
}

/**
 * Runs a command that needs no window, such as `sim`, in a copy of its own that finds `files` in its folder.
 * @param {Manifest} manifest @param {Binaries} binaries @param {string[]} words
 * @param {Record<string, ArrayLike<number>>} files @returns {Promise<CommandResult>}
 */
export async function runCommand(manifest, binaries, words, files) {
    let output = "";
    let messages = "";
    const game = await instantiate(manifest, binaries, {
        print: (line) => (output += `${line}\n`),
        printErr: (line) => (messages += `${line}\n`),
    });
    for (const [name, bytes] of Object.entries(files)) game.FS.writeFile(name, Uint8Array.from(bytes));
    const status = game.callMain([...words]);
    return { status, output, messages };
}

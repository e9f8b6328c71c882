#!/usr/bin/env node
// run.js PROGRAM [ARGUMENT...] runs a WebAssembly program as a page would, but with this machine's files.
import { pathToFileURL } from "node:url";

import { loadJolt } from "../../../web/jolt.js";

const [, runner, program, ...rest] = process.argv;
Object.assign(process.env, { TEST_RUNNER: runner, TEST_PROGRAM: program });
if (!process.env.TEST_TWIN) Object.assign(process.env, { TEST_TWIN_RUNNER: runner, TEST_TWIN: program });

const jolt = await loadJolt(), heap = jolt.JoltInterface.prototype;
Object.assign(globalThis, { joltBytesInUse: () => heap.sGetTotalMemory() - heap.sGetFreeMemory() });

const { default: start } = await import(pathToFileURL(program).href);
await start({
    jolt,
    arguments: rest,
    preRun: [(/** @type {{ENV: object}} */ module) => Object.assign(module.ENV, process.env)],
});

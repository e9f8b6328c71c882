// Lets the scripts of the binding name the types of npm's jolt-physics.
import Package from "jolt-physics/wasm";
export = Package;
export as namespace Jolt;

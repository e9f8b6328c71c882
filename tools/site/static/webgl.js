// Tells a visitor before any download that the games will not run.
const warning = document.getElementById("no-webgl");
if (warning) warning.hidden = document.createElement("canvas").getContext("webgl2") !== null;
export {};

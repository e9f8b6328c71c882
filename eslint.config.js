import js from "@eslint/js";

export default [
    { ignores: ["build/", "build-*/", ".env/"] },
    js.configs.recommended,
    {
        rules: {
            "no-undef": "off", // tsc sees to it, and knows Emscripten's names
            eqeqeq: "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-shadow": "error",
            "max-len": ["error", 120],
        },
    },
    { files: ["src/**/*.js"], languageOptions: { sourceType: "script" } },
];

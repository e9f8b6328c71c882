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
    // These scripts are joined into one, and use each other's names.
    { files: ["src/physics/jolt/web/*.js"], rules: { "no-unused-vars": ["error", { vars: "local" }] } },
];

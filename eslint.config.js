import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked, {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
        "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        "max-lines-per-function": ["error", 80],
        // Players' text stays text.
        "no-restricted-properties": [
            "error",
            ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
        ],
    },
});

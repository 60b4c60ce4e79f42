// The build runs this to make each file of the browser client: node pack.js STEP INPUT OUTPUT

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

/** @param {string} path */
const webp = (path) => execFileSync("cwebp", ["-quiet", "-q", "92", "-sharp_yuv", path, "-o", "-"]);

/** @param {string} path */
const mp3 = (path) =>
    execFileSync("lame", ["--quiet", "-m", "m", "-b", "48", "-q", "7", path, "-"], { maxBuffer: Infinity });

/**
 * Many small files as one download: JSON of name to Base64, whose overhead gzip takes back.
 * @param {string} folder
 * @param {RegExp} wanted
 * @param {(path: string) => Buffer} encode
 */
function bundle(folder, wanted, encode) {
    const files = readdirSync(folder).filter((file) => wanted.test(file));
    return JSON.stringify(
        Object.fromEntries(
            files.map((file) => [parse(file).name, encode(join(folder, file)).toString("base64")]),
        ),
    );
}

/** @type {Record<string, (input: string) => string | Uint8Array>} */
const steps = {
    copy: (path) => readFileSync(path),
    script: (path) =>
        buildSync({ entryPoints: [path], bundle: true, minify: true, target: "es2020", write: false })
            .outputFiles.map((file) => file.text)
            .join(""),
    art: (folder) => bundle(folder, /\.png$/, webp),
    effects: (folder) => bundle(folder, /^(?!music_)/, mp3),
    music: mp3,
};

const [name = "", input = "", output = ""] = process.argv.slice(2);
const step = steps[name];
if (!step) {
    throw new Error(`There is no step "${name}".`);
}
const content = step(input);
writeFileSync(output, output.endsWith(".gz") ? gzipSync(content, { level: 9 }) : content);

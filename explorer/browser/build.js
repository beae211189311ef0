// Bundles each entry into dist/. Run it through `python -m explorer.browser`, which also stamps the result.

import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const options = { bundle: true, minify: true, target: "es2022", outdir: "dist", logLevel: "warning" };

const { metafile } = await build({
  ...options,
  format: "esm",
  metafile: true,
  entryPoints: {
    page: "src/page/main.js",
    "search-box": "src/search/box.js",
    explorer: "src/explorer/main.js",
    "explorer-worker": "src/explorer/worker.js",
    precedents: "src/precedents/main.js",
    console: "src/console/main.js",
    "sql-worker": "src/sql/worker.js",
  },
});
// A module would run too late, after the page is first drawn.
await build({ ...options, format: "iife", entryPoints: { scheme: "src/page/scheme.js" } });
copyFileSync("node_modules/@sqlite.org/sqlite-wasm/dist/sqlite3.wasm", "dist/sqlite3.wasm");

writeLicences(metafile, "dist");

const extension = await build({
  ...options,
  format: "cjs",
  platform: "node",
  metafile: true,
  external: ["vscode"],
  outdir: "dist/vscode",
  entryPoints: ["src/vscode/extension.js"],
});
writeLicences(extension.metafile, "dist/vscode");

function writeLicences({ inputs }, out) {
  const packages = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const licences = [...new Set(packages)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  writeFileSync(`${out}/LICENSES.txt`, licences.join(`\n${"-".repeat(80)}\n`));
}

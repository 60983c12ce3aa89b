// Bundles web/ with esbuild. Run by assets.py: node bundle.mjs OUTPUT_FOLDER LIBRARY_ZIP SERVICE_WORKER

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build } from "esbuild";

const [outdir, libraryZip, serviceWorker] = process.argv.slice(2);
const HASHED = "okey-assets";
const PYODIDE = "node_modules/pyodide";
const common = { bundle: true, minify: true, charset: "utf8", target: ["es2022", "safari16.4"] };

async function bundled(entry) {
  const { outputFiles } = await build({ ...common, entryPoints: [entry], write: false });
  return outputFiles[0].text;
}

/** Write a runtime file under a name that changes with its content. */
function emit(name, extension, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const file = `${name}-${hash}.${extension}`;
  writeFileSync(join(outdir, HASHED, file), content);
  return { path: file, bytes: Buffer.byteLength(content) };
}

mkdirSync(join(outdir, HASHED), { recursive: true });
const worker = `${readFileSync(`${PYODIDE}/pyodide.asm.js`)}\n${await bundled("web/engine/worker.ts")}`;
const runtime = {
  script: emit("worker", "js", worker),
  wasm: emit("python", "wasm", readFileSync(`${PYODIDE}/pyodide.asm.wasm`)),
  library: emit("library", "zip", readFileSync(libraryZip)),
};

const imports = {
  name: "okey",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^okey:runtime$/ }, ({ path }) => ({ path, namespace: "okey" }));
    onLoad({ filter: /./, namespace: "okey" }, () => ({
      // Only chunks use this, and they lie beside the runtime's files.
      contents: JSON.stringify(runtime),
      loader: "json",
    }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundled(path),
      loader: "text",
    }));
  },
};

const extraEntries = existsSync("web/entries") ? readdirSync("web/entries") : [];
const scripts = ["web/embed.ts", ...extraEntries.map((file) => `web/entries/${file}`)];
mkdirSync("web/widgets", { recursive: true });
const { metafile } = await build({
  ...common,
  metafile: true,
  entryPoints: [
    ...scripts.filter(existsSync).map((file) => ({ in: file, out: basename(file, ".ts") })),
    // As an entry of its own, the client is always split into a chunk.
    { in: "web/engine/client.ts", out: `${HASHED}/client` },
  ],
  outdir,
  format: "esm",
  legalComments: "external",
  splitting: true,
  chunkNames: `${HASHED}/[name]-[hash]`,
  plugins: [imports],
});

/** A script and all that it imports before it can run. */
function needs(output) {
  const eager = metafile.outputs[output].imports.filter(({ kind }) => kind === "import-statement");
  return [output, ...eager.flatMap(({ path }) => needs(path))];
}

// Lets a page preload the scripts of the widgets that it holds.
const preloads = {};
for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
  const found = entryPoint?.match(/^web\/(?:(embed)|widgets\/([\w-]+)\/index)\.ts$/);
  if (!found) continue;
  const files = needs(output).map((file) => relative(outdir, file).replaceAll("\\", "/"));
  preloads[found[1] ?? found[2]] = [...new Set(files)];
}
writeFileSync(join(outdir, "widgets.json"), JSON.stringify(preloads));

const sheet = ["web/okey.css", "web/kit/tile.css"].find(existsSync);
writeFileSync(join(outdir, "okey.css"), sheet ? await bundled(sheet) : "");

// Not an asset: it is complete only when a site's list of files has been put in front of it.
writeFileSync(serviceWorker, await bundled("web/offline/service-worker.ts"));

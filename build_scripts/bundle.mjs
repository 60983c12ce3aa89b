// Bundles web/ with esbuild. Run by assets.py: node bundle.mjs OUTPUT_FOLDER ENGINE_WASM SERVICE_WORKER

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build } from "esbuild";

const [outdir, engineWasm, serviceWorker] = process.argv.slice(2);
const HASHED = "okey-assets";
const common = { bundle: true, minify: true, charset: "utf8", target: ["es2022", "safari16.4"] };

async function bundled(entry, options) {
  const { outputFiles } = await build({
    ...common,
    ...options,
    entryPoints: [entry],
    write: false,
  });
  return outputFiles[0].text;
}

/** Write a file under a name that changes with its content. */
function emit(name, extension, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const file = `${name}-${hash}.${extension}`;
  writeFileSync(join(outdir, HASHED, file), content);
  return { path: file, bytes: Buffer.byteLength(content) };
}

mkdirSync(join(outdir, HASHED), { recursive: true });
const runtime = {
  script: emit("worker", "js", await bundled("web/engine/worker.ts")),
  wasm: emit("engine", "wasm", readFileSync(engineWasm)),
};

copyFileSync("web/engine/NOTICE.txt", join(outdir, HASHED, "NOTICE.txt"));

const imports = {
  name: "okey",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^okey:runtime$/ }, ({ path }) => ({ path, namespace: "okey" }));
    onLoad({ filter: /./, namespace: "okey" }, () => ({
      // Every script that uses this lies beside the runtime's files.
      contents: JSON.stringify(runtime),
      loader: "json",
    }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundled(path),
      loader: "text",
    }));
  },
};

const scripts = [
  "web/embed.ts",
  ...readdirSync("web/entries").map((file) => `web/entries/${file}`),
];
const { metafile } = await build({
  ...common,
  metafile: true,
  entryPoints: [
    ...scripts.map((file) => ({ in: file, out: basename(file, ".ts") })),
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

const all = await bundled("web/all-widgets.ts", { format: "esm", plugins: [imports] });
// The files that each entry needs, by name: "all", "embed", and each widget under `embed.js`.
const needed = { all: [`${HASHED}/${emit("widgets", "js", all).path}`] };
for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
  const found = entryPoint?.match(/^web\/(?:(embed)|widgets\/([\w-]+)\/index)\.ts$/);
  if (!found) continue;
  const files = needs(output).map((file) => relative(outdir, file).replaceAll("\\", "/"));
  needed[found[1] ?? found[2]] = [...new Set(files)];
}
writeFileSync(join(outdir, "widgets.json"), JSON.stringify(needed));

writeFileSync(join(outdir, "okey.css"), await bundled("web/okey.css"));

// Not an asset: it is complete only when a site's list of files has been put in front of it.
writeFileSync(serviceWorker, await bundled("web/offline/service-worker.ts"));

// Bundles web/ with esbuild. Run by assets.py: node bundle.mjs OUTPUT_FOLDER ENGINE_FOLDER SERVICE_WORKER PYTHON

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { lower } from "./floor/lower.mjs";
import { TARGET } from "./floor/support.mjs";
import { join as joined, SECTION, sized } from "./snapshot/binary.mjs";
import { packName, WORDS, withoutWords, writePacks } from "./word-packs.mjs";

const [outdir, engineFolder, serviceWorker, python] = process.argv.slice(2);
const HASHED = "okey-assets";
/** Each group of modules travels as one chunk, since many small files compress badly. */
const TOGETHER = [
  /lit-html\/(lit-html|directive|directive-helpers)\.js|directives\/(live|repeat)\.js|strings\/(kit|languages|puzzle)\.|board\/(tiles|codes)\.ts|base\/(language|views|surroundings|changes|numbers|words)\.ts|element\/(widget|part|on-demand|scrolling)\.ts|links\/link\.ts|engine\/(client|latest|protocol|remembered|site-root)\.ts|house\/choices\.ts/,
  /board\/board\.ts|turn\/(turn|turn-board|line|sorting)\.ts|element\/search\.ts/,
  /board\/(rack|snug|selection)\.ts/,
  /links\/address\.ts|element\/link-copier\.ts|base\/clipboard\.ts/,
  /storage\/(store|format|shapes)\.ts|house\.ts|house\/(our-table|table-rules|rules|real-tiles)\.ts/,
  /exercise\/(index|answer-form|posing)\.ts/,
  /progress\/(progress|ladder)\.ts/,
];
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: TARGET,
  // Browsers lack only the properties of the latest Unicode.
  supported: { "regexp-unicode-property-escapes": true },
  // Left alone, a look-behind would become a call that throws in an old Safari.
  logOverride: { "unsupported-regexp": "error" },
};
const widgets = { format: "esm", inject: ["web/floor.ts"], define: { WORDS: `"${WORDS}"` } };

async function bundled(entry, options) {
  const { outputFiles } = await build({
    ...common,
    ...options,
    entryPoints: [entry],
    write: false,
  });
  return outputFiles[0].text;
}

const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** It takes seconds, so the last result for each name is kept. */
function compressed(name, content) {
  const folder = join(engineFolder, "..", "xz", name);
  const file = join(folder, hashOf(joined(content, readFileSync("build_scripts/xz.py"))));
  if (!existsSync(file)) {
    const options = { input: content, maxBuffer: content.length + 1024 };
    const packed = execFileSync(python, ["build_scripts/xz.py", name], options);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, packed);
  }
  return readFileSync(file);
}

/** The name changes with the content. Every host serves `.bin`, where some refuse `.xz`. */
function emitEngineFile(name, content) {
  const packed = compressed(name, content);
  const path = `${HASHED}/engine-${name}-${hashOf(packed)}.bin`;
  writeFileSync(join(outdir, path), packed);
  return { path, bytes: packed.length };
}

mkdirSync(join(outdir, HASHED), { recursive: true });
const worker = joined(sized("worker"), await bundled("web/engine/worker.ts"));
const files = {};
for (const file of readdirSync(engineFolder)
  .filter((name) => name.endsWith(".wasm"))
  .sort()) {
  const name = basename(file, ".wasm");
  const added = name === "memory" ? [SECTION.custom, sized(worker)] : [];
  files[name] = emitEngineFile(name, joined(readFileSync(join(engineFolder, file)), ...added));
}
const needs = JSON.parse(readFileSync(join(engineFolder, "needs.json")));
/** As web/engine/edition.ts describes them. */
const edition = { runtime: { protocol: 2, files, needs }, entries: {}, later: {} };

const imports = {
  name: "okey",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^okey:/ }, ({ path }) => ({ path, namespace: "okey" }));
    onLoad({ filter: /./, namespace: "okey" }, ({ path }) => ({
      contents: JSON.stringify(edition[path.slice("okey:".length)]),
      loader: "json",
    }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: lower(await bundled(path)),
      loader: "text",
    }));
  },
};

const split = {
  ...common,
  metafile: true,
  // The frame's page can import any widget, which so becomes an entry too.
  entryPoints: {
    frame: "web/frame/page.ts",
    client: "web/engine/client.ts",
    steps: "web/site/steps.ts",
  },
  entryNames: `${HASHED}/[name]-[hash]`,
  outdir,
  ...widgets,
  legalComments: "external",
  splitting: true,
  chunkNames: `${HASHED}/[name]-[hash]`,
};

/** One of a metafile's inputs or outputs, and all that it imports before it can run. */
function reached(files, file, kinds = ["import-statement"], found = new Set()) {
  found.add(file);
  for (const { path, kind } of files[file].imports)
    if (kinds.includes(kind) && path in files && !found.has(path))
      reached(files, path, kinds, found);
  return [...found];
}

/** esbuild keeps the indents inside a template, which mean nothing in HTML or CSS. */
const unindented = (path) => readFileSync(path, "utf8").replace(/^ +/gm, "");

/** esbuild makes a chunk for each set of importers, so an entry is made to import whole groups. */
function grouping({ inputs, outputs }) {
  const entries = Object.values(outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  const load = ({ path }) => {
    const entry = entries.find((file) => resolve(file) === path);
    if (!entry) return { contents: unindented(path), loader: "ts" };
    // Every entry takes the first, or esbuild's helpers would travel as a chunk of their own.
    const added = TOGETHER.filter(
      (group, at) => at === 0 || reached(inputs, entry).some((file) => group.test(file)),
    )
      .flatMap((group) => Object.keys(inputs).filter((file) => group.test(file)))
      .map((file) => `import ${JSON.stringify(resolve(file))};`);
    return { contents: [unindented(path), ...added].join("\n"), loader: "ts" };
  };
  return { name: "grouping", setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, load) };
}

const plugins = [imports, withoutWords];
const plain = await build({ ...split, write: false, plugins });
const { metafile } = await build({ ...split, plugins: [...plugins, grouping(plain.metafile)] });
const packs = await writePacks(plain.metafile.inputs, { ...common, outdir: join(outdir, HASHED) });

/** The files that draw each widget, its entry first and any words last. */
const needed = {};
const { outputs } = metafile;
const address = (file) => relative(outdir, file).replaceAll("\\", "/");
/** A widget works without these, so they are not fetched ahead of their use. */
const DISPENSABLE = /(?:sounds|open-racks)\.ts$/;
const OTHER_ENTRIES = {
  "web/engine/client.ts": "client",
  "web/frame/page.ts": "frame",
  "web/site/steps.ts": "steps",
  "web/widgets/exercise/all-parts.ts": "exercise-parts",
};
for (const [output, { entryPoint }] of Object.entries(outputs)) {
  const widget = entryPoint?.match(/^web\/widgets\/([\w-]+)\/index\.ts$/)?.[1];
  const name = widget ?? OTHER_ENTRIES[entryPoint];
  if (!name) continue;
  const first = reached(outputs, output);
  edition.entries[name] = address(output);
  needed[name] = first.map(address);
  if (packs.includes(name)) needed[name].push(`${HASHED}/${packName(name, "{lang}")}`);
  const later = reached(outputs, output, ["import-statement", "dynamic-import"]);
  if (widget)
    edition.later[name] = later
      .filter((file) => outputs[file].entryPoint && !first.includes(file))
      .filter((file) => !DISPENSABLE.test(outputs[file].entryPoint))
      .map(address);
}
writeFileSync(join(outdir, "widgets.json"), JSON.stringify(needed));
writeFileSync(join(outdir, "okey-edition.json"), JSON.stringify(edition));

for (const name of ["embed", "frame", "offline", "resize", "school"]) {
  // `embed.js` calls nothing that floor.ts supplies, and every widget brings its own copy.
  const inject = name === "embed" ? [] : widgets.inject;
  const options = { ...widgets, inject, plugins: [imports] };
  const script = await bundled(`web/entries/${name}.ts`, options);
  writeFileSync(join(outdir, `${name}.js`), script);
}

writeFileSync(join(outdir, "okey.css"), lower(await bundled("web/okey.css")));

// Not an asset: it is complete only when a site's list of files has been put in front of it.
writeFileSync(serviceWorker, await bundled("web/offline/service-worker.ts"));

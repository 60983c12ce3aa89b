// Runs imports.py inside Pyodide, since an older Python cannot parse Pyodide's standard library.
// Run by library.py: node reachable.mjs OUTPUT_FILE MODULE...

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [output, ...modules] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.runPython(readFileSync(new URL("imports.py", import.meta.url), "utf8"));
const files = pyodide.runPython(
  `reachable_files(${JSON.stringify(modules)}, ZipFile("/lib/python313.zip"))`,
);
writeFileSync(output, [...files].join("\n"));

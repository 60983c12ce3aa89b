// Imports that the bundler resolves (build_scripts/bundle.mjs).

/** A style sheet as minified text, for a shadow root. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The packed runtime: each file's address, relative to the importing script, and its size. */
declare module "okey:runtime" {
  export const script: import("./engine/protocol").RuntimeFile;
  export const wasm: import("./engine/protocol").RuntimeFile;
}

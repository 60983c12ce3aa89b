// One build of the scripts and the runtime. A page outlives the build that it came with: when a
// file has gone from the host, the build that took its place is looked up here.

export interface RuntimeFiles {
  /** Rises if a page of an earlier build could no longer talk to this one's worker. */
  protocol: number;
  files: Record<string, { path: string; bytes: number }>;
  /** For each op and each language, the parts that it will ask for. */
  needs: Record<string, string[] | undefined>;
}

export interface Edition {
  runtime: RuntimeFiles;
  /** The module of each widget, of the engine's `client` and of the `frame`. */
  entries: Record<string, string | undefined>;
  /** For each widget, the modules that it fetches only when they are wanted. */
  later: Record<string, string[] | undefined>;
}

/** `root` is the folder that holds `embed.js`. Gives nothing if the host cannot be asked. */
export async function latestEdition(root: URL): Promise<Edition | undefined> {
  try {
    return await (await fetch(new URL("okey-edition.json", root), { cache: "no-cache" })).json();
  } catch {
    return undefined;
  }
}

// Starts Pyodide's CPython through the C API. `loadPyodide` would also import the bridge to
// JavaScript, asyncio and a package loader: most of its start-up time, and of no use to an engine
// that takes text and gives text.

import type { Boot } from "./protocol";

type Pointer = number;

interface Interpreter {
  ENV: Record<string, string>;
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  HEAP32: Int32Array;
  _Py_NoSiteFlag: Pointer;
  _free(memory: Pointer): void;
  _Py_InitializeEx(handleSignals: number): void;
  _Py_DecRef(object: Pointer): void;
  _PyErr_Print(): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

/** Defined by pyodide.asm.js, which the build puts in front of the worker's own code. */
declare function _createPyodideModule(settings: object): Promise<Interpreter>;

function instantiate({ wasm, library }: Boot): Promise<Interpreter> {
  const sentinel = Symbol();
  return new Promise((resolve, reject) => {
    _createPyodideModule({
      API: { config: {}, runtimeEnv: { IN_BROWSER_WEB_WORKER: true } },
      noInitialRun: true,
      preRun: [
        ({ ENV, FS }: Interpreter) => {
          ENV.PYTHONHOME = "/";
          FS.mkdirTree("/lib");
          FS.writeFile("/lib/python313.zip", library);
        },
      ],
      instantiateWasm(imports: WebAssembly.Imports, done: (...made: object[]) => void) {
        imports.sentinel = {
          create_sentinel: () => sentinel,
          is_sentinel: (value: unknown) => value === sentinel,
        };
        WebAssembly.instantiate(wasm, imports)
          .then((instance) => done(instance, wasm))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/** Start Python, and give `okey.api.handle_json` as a function. */
export async function startPython(boot: Boot): Promise<(request: string) => string> {
  const python = await instantiate(boot);

  function checked(result: Pointer): Pointer {
    if (result) return result;
    python._PyErr_Print();
    throw new Error("Python raised an exception: its traceback is in the console");
  }

  function callWithText(call: (text: Pointer) => Pointer, text: string): Pointer {
    const bytes = python.stringToNewUTF8(text);
    const result = call(bytes);
    python._free(bytes);
    return checked(result);
  }

  python.HEAP32[python._Py_NoSiteFlag / 4] = 1;
  python._Py_InitializeEx(0);
  const api = callWithText(python._PyImport_ImportModule, "okey.api");
  const handle = callWithText((name) => python._PyObject_GetAttrString(api, name), "handle_json");

  return (text) => {
    const request = callWithText(python._PyUnicode_FromString, text);
    const reply = checked(python._PyObject_CallOneArg(handle, request));
    const replyText = python.UTF8ToString(checked(python._PyUnicode_AsUTF8(reply)));
    python._Py_DecRef(request);
    python._Py_DecRef(reply);
    return replyText;
  };
}

// Resumes Pyodide's CPython from the memory saved at build time, and calls it through the C API.

import { type Layout, makeSystem } from "./system";

type Pointer = number;

type Interpreter = {
  arity(slot: number): number;
  malloc(bytes: number): Pointer;
  free(memory: Pointer): void;
  Py_DecRef(object: Pointer): void;
  PyErr_Print(): void;
  PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  PyUnicode_AsUTF8(text: Pointer): Pointer;
  PyUnicode_FromString(text: Pointer): Pointer;
};

/** Gives `okey.api.handle_json` as a function. */
export async function startPython(engine: WebAssembly.Module): Promise<(text: string) => string> {
  const decoder = new TextDecoder();
  const [section] = WebAssembly.Module.customSections(engine, "layout");
  const layout: Layout = JSON.parse(decoder.decode(section));
  const { memory, table, imports } = makeSystem(engine, layout);
  const python = (await WebAssembly.instantiate(engine, imports)).exports as Interpreter;
  table.set(layout.slots, python.arity);

  function checked(result: Pointer): Pointer {
    if (result) return result;
    python.PyErr_Print();
    throw new Error("Python raised an exception: its traceback is in the console");
  }

  function toPython(text: string): Pointer {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const copy = checked(python.malloc(bytes.length));
    new Uint8Array(memory.buffer).set(bytes, copy);
    const object = python.PyUnicode_FromString(copy);
    python.free(copy);
    return checked(object);
  }

  function fromPython(object: Pointer): string {
    const at = checked(python.PyUnicode_AsUTF8(object));
    const bytes = new Uint8Array(memory.buffer, at);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  return (text) => {
    const request = toPython(text);
    const reply = checked(python.PyObject_CallOneArg(layout.handle, request));
    const replyText = fromPython(reply);
    python.Py_DecRef(request);
    python.Py_DecRef(reply);
    return replyText;
  };
}

// Runs precompile.py under the Pyodide in the current folder, since bytecode belongs to one version of Python.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const python = await loadPyodide();
python.mountNodeFS("/work", ".");
try {
  const source = readFileSync(new URL("precompile.py", import.meta.url), "utf8");
  python.runPython(source, { filename: "precompile.py" });
} catch (error) {
  // Left to Node, the report would be a megabyte of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}

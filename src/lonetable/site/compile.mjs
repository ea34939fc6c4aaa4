// Compiles Python files with Pyodide's own Python: node compile.mjs PYODIDE FOLDER. See bytecode.py.

import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [pyodide, folder] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`).href);
const python = await loadPyodide();
python.mountNodeFS("/work", folder);
python.runPython(`
import json, pathlib, py_compile
for key, name, optimize in json.loads(pathlib.Path("/work/sources/list.json").read_text()):
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(f"/work/sources/{key}.py", f"/work/{key}.pyc", name, True, optimize, mode)
`);

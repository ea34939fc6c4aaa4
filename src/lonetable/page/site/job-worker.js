// A worker for bots, hints, reviews, packs and the lab. The page ends it to cancel its task.

import { Mirror } from "./mirror.js";
import { CACHE, startPython, takeBytes } from "./python.js";

const starting = startPython().then((python) => ({
  python,
  runTask: python.pyimport("lonetable.browser.jobs").run_task,
  tables: new Mirror(python.FS, CACHE, "lonetable-tables"), // the advisers', which all these workers share
}));

/** @param {{queue: string, work: Uint8Array}} task */
async function run({ queue, work }) {
  const { python, runTask, tables } = await starting;
  await tables.load().catch(() => {}); // without them, hints are rough
  for (const result of runTask(python.toPy(work))) postMessage({ type: "result", bytes: takeBytes(result) });
  await tables.save().catch((error) => {
    if (queue === "tables") throw error; // so that the table is not built again at every hint
  });
}

starting.catch(() => postMessage({ type: "lost" }));
onmessage = ({ data }) =>
  run(data).then(
    () => postMessage({ type: "finished" }),
    (error) => {
      console.warn(error);
      postMessage({ type: "lost" });
    },
  );

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "../support/wait.js";

// The programs are out of reach of the terminal's Ctrl+C, and a signal runs no exit handler.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** A browser's programs. They share a home folder of their own, and end with the test. */
export async function createPrograms(party) {
  const home = await mkdtemp(join(tmpdir(), "wheelhouse-browser-"));
  const children = [];
  // Each leads a process group, so that all that it starts ends with it.
  const endAll = () => {
    for (const child of children.filter(isRunning)) process.kill(-child.pid, "SIGKILL");
  };
  process.once("exit", endAll);
  party.afterwards(async () => {
    const exits = children.filter(isRunning).map((child) => once(child, "exit"));
    process.off("exit", endAll);
    endAll();
    await Promise.all(exits);
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  });

  /** Resolves to a function that waits for a pattern in the program's output. */
  async function launch(program, flags, variables) {
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...variables };
    const child = spawn(program, flags, { env, detached: true });
    await once(child, "spawn");
    children.push(child);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
      });
    }
    return (pattern) =>
      until(() => {
        if (!isRunning(child)) throw new Error(`${program} stopped: ${output}`);
        return pattern.exec(output);
      }, `${program} to start`);
  }

  return { home, launch };
}

const isRunning = (child) => child.exitCode === null && child.signalCode === null;

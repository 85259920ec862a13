import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
const binary = () => resolve(REPOSITORY, process.env.WHEELHOUSE_BIN ?? "target/debug/wheelhouse");

/** The real binary, on a free loopback port, with a data folder of its own. */
export class Server {
  port = 0;
  log = "";
  /** More variables for the next `run`. */
  environment = {};

  static async start(flags) {
    if (!existsSync(binary()))
      throw new Error(`${binary()} is missing. Run \`cargo build\` first.`);
    const server = new Server();
    server.flags = flags;
    server.folder = await mkdtemp(join(tmpdir(), "wheelhouse-"));
    try {
      await server.run();
    } catch (failure) {
      await server.close();
      throw failure;
    }
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After a `stop`, it comes back on the same port and with the same data. */
  async run() {
    const place = ["--listen", `127.0.0.1:${this.port}`, "--data", this.folder];
    const env = { ...process.env, ...this.environment };
    const child = spawn(binary(), ["serve", ...place, ...this.flags], { cwd: REPOSITORY, env });
    const abandon = () => child.kill("SIGKILL");
    process.once("exit", abandon);
    this.child = child;
    this.ended = once(child, "close").then(() => process.off("exit", abandon));
    child.stderr.on("data", (chunk) => {
      this.log += chunk;
    });
    const firstLine = once(createInterface({ input: child.stdout }), "line");
    const [line] = await Promise.race([firstLine, this.ended.then(() => [""])]);
    const port = /^Listening on .*:(\d+)/.exec(line)?.[1];
    if (!port) throw new Error(`The server did not start:\n${line}\n${this.log}`);
    this.port = Number(port);
  }

  async stop(signal = "SIGTERM") {
    this.child?.kill(signal);
    await this.ended;
  }

  async close() {
    await this.stop("SIGKILL");
    await rm(this.folder, { recursive: true, force: true });
  }
}

// The release site, served by a plain file server under a nested path.
import { cpSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";

const PATH = "/courses/algorithms/rookery";

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    // Without this, the headless shell lets a bad address in wasm crash the tab. A full browser does not.
    "--enable-crash-reporter",
  ],
};

/** Starts an HTTP server on a free port of this computer. */
export async function listen(server) {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * `folders` maps each path to what is served there, and may be changed while it runs. `sent` lists
 * the files that went out in full. There are no CORS headers, as on most hosts.
 */
export async function serveSite(folders = { [PATH]: "dist" }, headers = {}) {
  const sent = [];
  const server = createServer((request, response) => {
    const path = Object.keys(folders).find((path) => request.url.startsWith(`${path}/`));
    if (path === undefined) return response.writeHead(404).end();
    request.url = request.url.slice(path.length);
    response.on("finish", () => response.statusCode === 200 && sent.push(request.url));
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    sirv(folders[path], { etag: true })(request, response);
  });
  const { origin, close } = await listen(server);
  return { origin, url: `${origin}${PATH}/`, sent, close };
}

/** Copies the site into `folder`, for a test to change. */
export function copyOfSite(folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync("dist", folder, { recursive: true });
  return folder;
}

/** The path of the file in `folder` whose name matches. */
export const fileOfSite = (folder, pattern) =>
  `${folder}/${readdirSync(folder).find((name) => pattern.test(name))}`;

export const dataFile = (name) => readFileSync(`tests/data/${name}`, "utf8");

/** The rows of a table under tests/data, without its header. */
export const dataTable = (name) =>
  dataFile(name)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));

/** A link's value for rows of # and ., joined by line ends or slashes. */
export const linkBoard = (rows) =>
  rows.trim().replaceAll("#", "1").replaceAll(".", "0").replace(/[\n/]/g, "-");

export const namedBoard = (name) => linkBoard(dataFile(`boards/${name}.txt`));

export const fullBoard = (side) => Array(side).fill("1".repeat(side)).join("-");

// Where the server and the project are. Nothing here needs VS Code.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { env, platform } from "node:process";

const [PROGRAM, SCRIPTS] = platform === "win32" ? ["rush-explorer.exe", "Scripts"] : ["rush-explorer", "bin"];

const fromHome = (path) => path.replace(/^~(?=[\\/])/, () => homedir());

function isFile(path) {
  return existsSync(path) && statSync(path).isFile();
}

export function isInProject(file) {
  const folder = dirname(file);
  const isHere = ["rush-explorer.toml", ".rush-explorer"].some((name) => existsSync(join(folder, name)));
  return isHere || (folder !== file && isInProject(folder));
}

/** The words that run rush-explorer. The last resort is the installation that wrote this extension. */
export function findServer(chosen, folders, extensionFolder) {
  if (chosen) {
    const path = resolve(folders[0] ?? "", fromHome(chosen));
    return [[path], [`${path}.exe`]].find(([program]) => isFile(program));
  }
  const places = [
    ...folders.flatMap((folder) => [".venv", "venv"].map((name) => join(folder, name, SCRIPTS))),
    ...(env.PATH ?? "").split(delimiter).filter(Boolean),
  ];
  const [python, ...words] = JSON.parse(readFileSync(join(extensionFolder, "maker.json"), "utf8"));
  const maker = [fromHome(python), ...words];
  return [...places.map((place) => [join(place, PROGRAM)]), maker].find(([program]) => isFile(program));
}

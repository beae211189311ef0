// The VS Code extension. It only finds and starts `rush-explorer lsp`, which does all the work.

import { commands, ProgressLocation, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { findServer, isInProject } from "./finding.js";

const NAME = "Rush Script Explorer";
const DRAFT = "rush-explorer.draft";
const OPTIONS = ["language", "parameterHints", "cardHints", "promptHints"];

let client = null;
let isWanted = false;
let pending = Promise.resolve(); // starts and stops take turns

/** Other Lua projects get no server, and no complaint that there is none. */
function isCardScript(document) {
  return (
    document.languageId === "lua" &&
    (/(^|[\\/])c\d+\.lua$/i.test(document.fileName) ||
      /initial_effect|GetID\(/.test(document.getText()) ||
      (document.uri.scheme === "file" && isInProject(document.fileName)))
  );
}

async function stop() {
  const old = client;
  client = null;
  await old?.dispose().catch(() => {}); // it may never have started
}

async function complain(message) {
  if (await window.showErrorMessage(message, "Open Settings")) {
    commands.executeCommand("workbench.action.openSettings", "rushExplorer.serverPath");
  }
}

async function start(context, outputChannel) {
  await stop();
  const settings = workspace.getConfiguration("rushExplorer");
  const folders = (workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
  const chosen = settings.get("serverPath", "");
  const [command, ...args] = findServer(chosen, folders, context.extensionPath) ?? [];
  if (!command) {
    const problem = chosen ? `there is no program at ${chosen}` : "the rush-explorer program was not found";
    complain(`${NAME}: ${problem}. Put its full path in the setting rushExplorer.serverPath.`);
    return;
  }
  outputChannel.appendLine(`Starting ${[command, ...args].join(" ")} lsp`);
  client = new LanguageClient(
    "rushExplorer",
    NAME,
    { command, args: [...args, "lsp"] },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "lua" })),
      initializationOptions: Object.fromEntries(OPTIONS.map((name) => [name, settings.get(name)])),
      middleware: { executeCommand: withProgress },
      outputChannel,
    },
  );
  await client.start().catch(() => {}); // the client has said why
}

async function insertDraft() {
  const uri = window.activeTextEditor?.document.uri.toString();
  if (!uri || !client?.isRunning()) return;
  /** @type {{types: string[]}} */
  const wanted = await commands.executeCommand(DRAFT, { uri });
  if (!wanted) return;
  const prompt = "No card in the database has this file's passcode. Paste the card's text, in Chinese or English.";
  const text = await window.showInputBox({ prompt, ignoreFocusOut: true });
  const type = text && (await window.showQuickPick(wanted.types, { title: "The card's type", ignoreFocusOut: true }));
  if (type) await commands.executeCommand(DRAFT, { uri, text, type });
}

function withProgress(command, args, next) {
  return window.withProgress({ location: ProgressLocation.Window, title: "Drafting" }, async () => next(command, args));
}

export function activate(context) {
  const outputChannel = window.createOutputChannel(NAME, { log: true });
  const restart = () => {
    isWanted = true;
    return (pending = pending.then(() => start(context, outputChannel)));
  };
  const consider = (document) => !isWanted && isCardScript(document) && restart();
  context.subscriptions.push(
    outputChannel,
    commands.registerCommand("rushExplorer.restart", restart),
    commands.registerCommand("rushExplorer.insertDraft", () => (isWanted ? pending : restart()).then(insertDraft)),
    workspace.onDidOpenTextDocument(consider),
    workspace.onDidSaveTextDocument(consider),
    workspace.onDidChangeConfiguration((event) => isWanted && event.affectsConfiguration("rushExplorer") && restart()),
  );
  workspace.textDocuments.forEach(consider);
}

export function deactivate() {
  return pending.then(stop);
}

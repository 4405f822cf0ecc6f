// The score pad: `score` to start a sheet, and `score?id=...` for one sheet.

import { h } from "../../vendor/preact.js";
import { sheetTokens } from "../kept/tokens.js";
import { Refusal } from "../net/api.js";
import { ask } from "../net/service.js";
import { mount, query } from "../ui/page.js";
import { ignoreSecondTaps } from "./double-tap.js";
import { SheetPage } from "./sheet-page.js";
import { StartPage } from "./start-page.js";

/** A token in the link is kept only if it is right, or a bad link could replace a good token. @param {string} id */
async function takeToken(id) {
  const token = /^#token=([\w-]+)$/.exec(location.hash)?.[1];
  if (!token) return;
  try {
    await ask("sheet_link", { sheet: id }, { token });
    sheetTokens.keep(id, token);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "forbidden")) return; // A reload tries again.
  }
  // Out of the address, which people copy to let others follow.
  history.replaceState(null, "", location.search);
}

async function start() {
  const id = query("id") ?? "";
  if (id) await takeToken(id);
  if (!sheetTokens.of(id)) await sheetTokens.recover();
  mount(id ? h(SheetPage, { id }) : h(StartPage, null));
}

addEventListener("hashchange", () => location.reload());
ignoreSecondTaps();
start();

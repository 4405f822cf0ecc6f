// The score pad: `score` to start a sheet, and `score?id=...` for one sheet.

import { h } from "../../vendor/preact.js";
import { sheetTokens } from "../kept/tokens.js";
import { mount, query } from "../ui/page.js";
import { ignoreSecondTaps } from "../ui/second-taps.js";
import { SheetPage } from "./sheet-page.js";
import { StartPage } from "./start-page.js";

async function start() {
  const id = query("id") ?? "";
  if (id) await sheetTokens.takeFromLink(id);
  if (!sheetTokens.of(id)) await sheetTokens.recover();
  mount(id ? h(SheetPage, { id }) : h(StartPage, null));
}

addEventListener("hashchange", () => location.reload());
ignoreSecondTaps();
start();

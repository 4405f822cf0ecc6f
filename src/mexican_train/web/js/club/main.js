// Clubs: `club` lists them, and `club?id=...` is one of them. With `&tv` it is for a large screen.

import { h } from "../../vendor/preact.js";
import { clubTokens } from "../kept/tokens.js";
import { ignoreSecondTaps } from "../ui/second-taps.js";
import { mount, query } from "../ui/page.js";
import { Arriving, arrival } from "./arriving.js";
import { ClubPage } from "./club-page.js";
import { StartPage } from "./start-page.js";

async function start() {
  const id = query("id") ?? "";
  if (id) await clubTokens.takeFromLink(id);
  if (!clubTokens.of(id)) await clubTokens.recover();
  const follow = arrival();
  mount(id ? h(ClubPage, { id }) : follow ? h(Arriving, { follow }) : h(StartPage, null));
}

addEventListener("hashchange", () => location.hash && location.reload());
ignoreSecondTaps();
start();

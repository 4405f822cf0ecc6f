// A page's script ends with mount(h(App, null)), which fills <div id="app">. See pages/table.html for the HTML.

import { h, render, useEffect, useState } from "../../vendor/preact.js";
import { host } from "../net/host.js";
import { loadLanguage } from "../words/languages.js";
import { msg } from "../words/words.js";
import { Icon } from "./icons.js";
import { followPreferences } from "./look.js";

/** @param {import("preact").ComponentChild} app */
export async function mount(app) {
  followPreferences();
  await Promise.all([stylesLoaded(), loadLanguage()]);
  document.title = msg("Mexican Train");
  render(app, /** @type {HTMLElement} */ (document.getElementById("app")));
  if (host.isApp) import("../device/installing.js").then(({ install }) => install());
}

/** A value from the address: query("id"). @param {string} name */
export const query = (name) => new URLSearchParams(location.search).get(name);

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
export const stylesLoaded = () => Promise.all(styles.values());
const RETRY_MS = 3000;

/**
 * Adds a style sheet, once. `mount` and `lazy` wait for it, so that no imported module needs a top-level
 * await, which Safari can leave unfinished when two imports share the module.
 * @param {string} href
 */
export function addStyles(href) {
  if (!styles.has(href)) styles.set(href, new Promise((resolve) => fetchStyles(href, resolve)));
}

/** A page without its styles is better than no page, so it goes on while we try again. @param {string} href @param {(event: unknown) => void} goOn */
function fetchStyles(href, goOn) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: goOn });
  link.onerror = (event) => {
    goOn(event);
    link.remove();
    setTimeout(fetchStyles, RETRY_MS, href, goOn);
  };
  document.head.append(link);
}

/**
 * A component that is fetched when first shown: lazy(async () => (await import("./chat.js")).Chat).
 * @template {object} P
 * @param {() => Promise<import("preact").FunctionComponent<P>>} load
 * @returns {import("preact").FunctionComponent<P>}
 */
export function lazy(load) {
  /** @type {import("preact").FunctionComponent<P> | undefined} */
  let loaded;
  return (props) => {
    const [outcome, setOutcome] = useState("");
    useEffect(() => {
      if (loaded) return setOutcome("loaded");
      load().then(
        async (component) => {
          await stylesLoaded();
          loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (loaded) return h(loaded, props);
    // A browser remembers a failed import until the page is loaded again.
    return outcome === "failed"
      ? h("button", { onClick: () => location.reload() }, msg("This did not load. Try again"))
      : null;
  };
}

/** The top of a page: the way home, its title, and any children. @param {{title: string, children?: import("preact").ComponentChildren}} props */
export function PageHead({ title, children }) {
  useEffect(() => void (document.title = msg("{title} · Mexican Train", { title })), [title]);
  return h(
    "header",
    { class: "row" },
    h("a", { class: "button icon-button", href: "./", "aria-label": msg("Home") }, h(Icon, { name: "home" })),
    h("h1", { style: { flex: 1, fontSize: "1.6rem" } }, title),
    children,
  );
}

// Everything that is done once in a season, if at all.

import { h } from "../../vendor/preact.js";
import { clubTokens } from "../kept/tokens.js";
import { host } from "../net/host.js";
import { askAbout } from "../net/service.js";
import { go } from "../shell/navigation.js";
import { Confirm, Problem, useAction } from "../ui/action.js";
import { buttonWithIcon, linkWithIcon } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { saveFile } from "../ui/save-file.js";
import { msg } from "../words/words.js";
import { Settings } from "./settings.js";
import { Sharing } from "./sharing.js";

/** @import { IconName } from "../ui/icons.js" */

/** @param {import("./shapes.js").InDialog} props */
export function Menu({ id, token, open, onClose }) {
  const { act, problem, isBusy } = useAction();
  /** @param {IconName} name @param {string} label @param {() => unknown} onClick */
  const item = (name, label, onClick) => buttonWithIcon(name, label, onClick, { disabled: isBusy });
  const save = () => act(() => askAbout("club", id, "club_file", {}, { token }).then(saveFile));
  async function remove() {
    await askAbout("club", id, "delete_club", {}, { token });
    clubTokens.keep(id, null);
    go("club", { replaces: true });
  }
  return h(
    Dialog,
    { title: msg("This club"), class: "club-menu", onClose },
    h(Problem, { problem }),
    host.hasServer && item("people", msg("Let others follow"), () => open([Sharing])),
    linkWithIcon("screen", msg("Show on a TV"), `club?id=${id}&tv`),
    token && [
      item("sliders", msg("Name, ranking and rules"), () => open([Settings])),
      host.hasServer &&
        item("flip", msg("Organise from another device"), () => open([Sharing, { isToOrganise: true }])),
      item("download", msg("Save the club to a file"), save),
      item("plus", msg("Start a new season"), () => open([Settings, { isNewSeason: true }])),
    ],
    linkWithIcon("list", msg("Your clubs"), "club"),
    token &&
      h(Confirm, {
        label: msg("Delete this club"),
        warning: msg("The club will be gone for everyone, and cannot be brought back."),
        yes: msg("Delete it"),
        onYes: () => act(remove),
      }),
  );
}

// Starts the page.

import { find, part, showPicture } from "./dom.js";
import { followLink } from "./files.js";
import { refreshView, showForm } from "./form.js";
import { ask } from "./library.js";
import { showError, state } from "./state.js";

const VIEWS = ["make", "replay"];

/** The page borrows its font from the library, which has it for the PDFs. @param {boolean} bold */
async function borrowFont(bold) {
  const { bytes } = await ask("font", { bold });
  document.fonts.add(new FontFace("Andika", bytes, { weight: bold ? "bold" : "normal" }));
}

async function startPage() {
  const { banner, ...form } = await ask("start");
  Object.assign(state, form);
  // These are drawn here while the worker lays out the first pack.
  void Promise.all([
    borrowFont(false),
    borrowFont(true),
    showPicture(find("#banner", HTMLImageElement), banner),
  ]);
  const badLink = await followLink().catch((/** @type {unknown} */ error) => error);
  await showForm();
  if (badLink) showError(badLink);
}

for (const chosen of VIEWS) {
  part(`#show-${chosen}`).onclick = () => {
    for (const view of VIEWS) {
      part(`#${view}`).hidden = view !== chosen;
      part(`#show-${view}`).ariaPressed = String(view === chosen);
    }
    void refreshView();
  };
}
part("#error").onclick = () => showError();
document.onkeydown = ({ key }) => key !== "Escape" || showError();
window.onhashchange = () => followLink().then(showForm).catch(showError);
startPage().catch(showError);

// The preview, and the list of files beside it.

import { element, enable, find, part, showPicture } from "./dom.js";
import { fitGroups } from "./groups.js";
import { ask, download, keptCurrent } from "./library.js";
import { say } from "./state.js";

const place = { document: 0, page: 0 };
let listedDocuments = "";

export const refreshPreview = keptCurrent(part("#preview"), async () => {
  const asked = { ...place };
  const preview = await ask("preview", asked);
  if (asked.document === place.document && asked.page === place.page) {
    Object.assign(place, { document: preview.document, page: preview.page });
  }
  listDocuments(preview);
  fitGroups(refreshPreview, preview.groups);
  part("#class .notes").textContent = preview.notes.join("\n");
  part("#page-label").textContent = preview.label;
  part("#only").hidden = preview.only === null;
  part("#only span").textContent = preview.only;
  enable("#previous-page", preview.page > 0);
  enable("#next-page", preview.page + 1 < preview.pages);
  const image = find("#preview img", HTMLImageElement);
  image.alt = `${preview.documents[preview.document].title}. ${preview.label}`;
  await showPicture(image, preview.svg);
});

/**
 * @param {number} document
 * @param {number} page
 */
export function turnTo(document, page) {
  Object.assign(place, { document, page: Math.max(page, 0) });
  return refreshPreview();
}

/** @param {Preview} preview */
function listDocuments({ documents, document: current }) {
  // Unchanged buttons stay, so that the keyboard's focus does too.
  if (listedDocuments !== JSON.stringify(documents)) {
    listedDocuments = JSON.stringify(documents);
    const chips = documents.map(({ title, facts }, index) => {
      const isSplit = documents.filter((other) => other.title === title).length > 1;
      return element(
        "button",
        { type: "button", onclick: () => turnTo(index, 0) },
        isSplit ? `${title} (${facts})` : title,
      );
    });
    const rows = documents.map(({ title, file, facts, how }, index) => {
      const onclick = () => download("pdf", { document: index });
      const button = element(
        "button",
        { type: "button", ariaLabel: `${say("web-download")} ${file}`, onclick },
        say("web-download"),
      );
      const words = element(
        "div",
        {},
        element("b", {}, title),
        element("span", { className: "hint" }, `${facts} · ${how}`),
      );
      return element("li", {}, words, button);
    });
    part("#documents").replaceChildren(...chips);
    part("#files").replaceChildren(...rows);
  }
  for (const [index, chip] of [...part("#documents").children].entries())
    chip.ariaPressed = String(index === current);
}

part("#previous-page").onclick = () => turnTo(place.document, place.page - 1);
part("#next-page").onclick = () => turnTo(place.document, place.page + 1);
part("#download-all").onclick = () => download("zip");

// The teacher's own files, the class plan and the link.

import { find, part } from "./dom.js";
import { showForm } from "./form.js";
import { ask, download } from "./library.js";
import { say, showError, state } from "./state.js";

/**
 * The form changes only when the library has accepted the files.
 * @param {Promise<Options>} options
 */
async function adopt(options) {
  const wasReady = part("#preview").hasAttribute("data-preview-ready");
  part("#preview").removeAttribute("data-preview-ready");
  showError();
  part("#busy").textContent = say("web-working");
  try {
    state.options = await options.finally(() => part("#busy").replaceChildren());
    await showForm();
  } catch (error) {
    showError(error);
    part("#preview").toggleAttribute("data-preview-ready", wasReady);
  }
}

/** @param {FileList | null | undefined} list */
function load(list) {
  const files = [...(list ?? [])];
  if (files.length > 0) void adopt(ask("load", {}, files));
}

/** Takes the options from a link, unless they cannot make a pack. */
export async function followLink() {
  if (location.hash.length < 2) return;
  const link = new URLSearchParams(location.hash.slice(1));
  const form = {
    lesson: link.get("lesson") ?? state.lesson,
    options: JSON.parse(link.get("options") ?? "{}"),
  };
  await ask("preview", { ...form, document: 0, page: 0 });
  Object.assign(state, { ...form, options: await ask("link", form) });
}

async function copyLink() {
  const link = new URLSearchParams({
    lesson: state.lesson,
    options: JSON.stringify(await ask("link")),
  });
  history.replaceState(null, "", `#${link}`);
  const copied = navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  part("#link-note").textContent = say((await copied) ? "web-link-copied" : "web-link-shown");
}

for (const [button, picker] of [
  ["#choose-files", "#own-files"],
  ["#open-plan", "#plan-files"],
]) {
  const input = find(picker, HTMLInputElement);
  part(button).onclick = () => input.click();
  input.onchange = () => {
    load(input.files);
    // The same file can then be chosen again, once it is mended.
    input.value = "";
  };
}

// Files may be dropped anywhere: a miss would otherwise replace the page and lose the form.
document.ondragover = (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  find("#own", HTMLDetailsElement).open = true;
  load(event.dataTransfer.files);
};

part("#in-use button").onclick = () => adopt(ask("use_built_in"));
part("#starter").onclick = () => download("starter");
part("#save-plan").onclick = () => download("save_plan");
part("#copy-link").onclick = copyLink;

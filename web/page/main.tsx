// Starts the page.

import { render } from "preact";
import "./files/drop";
import { startShelf } from "./files/shelf";
import { library } from "./library/library";
import { App } from "./parts/App";
import { startAddress } from "./state/address";
import { startCatalogue } from "./state/catalogue";
import { startDesk } from "./state/desk";

/** The library has the font for its PDFs. */
async function borrowFont(isBold: boolean): Promise<void> {
  const { attachments } = await library.ask({ question: "font", asked: isBold });
  const weight = isBold ? "bold" : "normal";
  for (const bytes of attachments) document.fonts.add(new FontFace("Andika", bytes, { weight }));
}

async function start(): Promise<void> {
  await Promise.all([startDesk(), startShelf()]);
  await startAddress();
  await Promise.all([startCatalogue(), borrowFont(false), borrowFont(true)]);
  document.getElementById("cannot-start")?.remove();
  render(<App />, document.body.appendChild(document.createElement("div")));
}

document.body.classList.add("starting");
start().catch((fault: unknown) => {
  console.error(fault);
  document.body.classList.remove("starting");
});

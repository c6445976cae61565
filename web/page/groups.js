// The table of groups. Its first row is the whole class.

import { element, find, listed, offer, part } from "./dom.js";
import { say, setOption, state } from "./state.js";

/** Each column's option and title. */
const COLUMNS = [
  ["level", "who-level"],
  ["axes", "who-axes"],
  ["k", "who-stars"],
  ["lang", "web-language"],
  ["large", "web-large"],
  ["names", "names"],
];
/** The class's other choices are elsewhere in the form. */
const CLASS_COLUMNS = ["level", "axes", "k"];

let groupCount = 0;

/** @param {number} number A group, or 0 for the class. */
function optionsOf(number) {
  if (number === 0) return state.options;
  const groups = (state.options.group ??= []);
  while (groups.length < number) groups.push({});
  return groups[number - 1];
}

/** Untouched groups at the end are not listed, so that the class can shrink again. */
function dropUntouchedGroups() {
  const groups = state.options.group ?? [];
  while (groups.length > 0 && Object.keys(groups[groups.length - 1]).length === 0) groups.pop();
  if (groups.length === 0) delete state.options.group;
}

/**
 * @param {number} number
 * @param {string} key
 * @param {unknown} value
 */
function groupControl(number, key, value) {
  if (key === "names") {
    // A browser may send what is typed to its maker to be spell-checked.
    return element("input", {
      value: listed(value ?? "", ", "),
      spellcheck: false,
    });
  }
  const isJson = key === "axes" || key === "large";
  const shown = value ?? (number === 0 ? state.description.defaults[key] : null);
  const chosen = shown === null ? "" : isJson ? JSON.stringify(shown) : String(shown);
  const choices = [...state.description.choices[key]];
  if (number > 0 || key === "axes")
    choices.unshift(["", say(number > 0 ? "web-as-class" : "web-by-year")]);
  if (!choices.some(([known]) => known === chosen)) choices.push([chosen, listed(shown, " × ")]);
  const select = document.createElement("select");
  select.dataset.json = String(isJson);
  offer(select, choices, chosen);
  return select;
}

/**
 * @param {number} number
 * @param {() => void} onChange
 */
function groupRow(number, onChange) {
  const title = number === 0 ? say("web-whole-class") : `${say("web-group")} ${number}`;
  const own = number === 0 ? state.options : (state.options.group?.[number - 1] ?? {});
  const cells = COLUMNS.map(([key, heading]) => {
    const cell = element("td", {});
    if (number === 0 && !CLASS_COLUMNS.includes(key)) return cell;
    const control = groupControl(number, key, own[key]);
    control.ariaLabel = `${title}: ${say(heading)}`;
    control.oninput = () => {
      const isJson = control.dataset.json === "true" && control.value !== "";
      setOption(optionsOf(number), key, isJson ? JSON.parse(control.value) : control.value);
      dropUntouchedGroups();
      onChange();
    };
    cell.dataset.title = say(heading);
    cell.append(control);
    return cell;
  });
  return element("tr", {}, element("th", { scope: "row" }, title), ...cells);
}

/**
 * Adds and removes rows, and leaves the others alone, since one may be being typed in.
 * @param {() => void} onChange
 * @param {number} [count] How many groups the class has now.
 */
export function fitGroups(onChange, count = groupCount) {
  groupCount = count;
  if (!find("#groups", HTMLDetailsElement).open) return;
  const body = part(".groups tbody");
  const wanted = 1 + Math.max(count, state.options.group?.length ?? 0);
  while (body.children.length > wanted) body.lastElementChild?.remove();
  while (body.children.length < wanted) body.append(groupRow(body.children.length, onChange));
}

/** @param {() => void} onChange */
export function showGroups(onChange) {
  const headings = ["web-group", ...COLUMNS.map(([, heading]) => heading)];
  part(".groups thead tr").replaceChildren(
    ...headings.map((key) => element("th", { scope: "col" }, say(key))),
  );
  part(".groups tbody").replaceChildren();
  fitGroups(onChange);
}

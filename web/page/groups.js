// The table of groups. Its first row is the whole class.

import { element, find, listed, offer, part, textBox } from "./dom.js";
import { say, setOption, state } from "./state.js";

function columns() {
  const own = state.description.fields.filter(({ column }) => column > 0);
  return own.sort((first, second) => first.column - second.column);
}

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
 * @param {Field} field
 * @param {unknown} value
 */
function groupControl(number, field, value) {
  if (field.choices.length === 0)
    return Object.assign(textBox(field), { value: listed(value ?? "", ", ") });
  const chosen = value ?? (number === 0 ? field.default : null) ?? "";
  const choices = [...field.choices];
  if (number > 0 || field.default === null)
    choices.unshift(["", say(number > 0 ? "web-as-class" : "web-by-year")]);
  if (!choices.some(([known]) => String(known) === String(chosen)))
    choices.push([chosen, listed(chosen, " × ")]);
  const select = element("select", {});
  offer(select, choices, chosen);
  return Object.assign(select, { choices });
}

/**
 * @param {number} number
 * @param {() => void} onChange
 */
function groupRow(number, onChange) {
  const title = number === 0 ? say("web-whole-class") : `${say("web-group")} ${number}`;
  const own = number === 0 ? state.options : (state.options.group?.[number - 1] ?? {});
  const cells = columns().map((field) => {
    const cell = element("td", {});
    // The class has its other choices elsewhere in the form.
    if (number === 0 && (field.section !== "table" || field.choices.length === 0)) return cell;
    const control = groupControl(number, field, own[field.key]);
    control.ariaLabel = `${title}: ${say(field.label)}`;
    control.oninput = () => {
      const value =
        "choices" in control ? control.choices[control.selectedIndex][0] : control.value;
      setOption(optionsOf(number), field.key, value);
      dropUntouchedGroups();
      onChange();
    };
    cell.dataset.title = say(field.label);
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
  const headings = ["web-group", ...columns().map(({ label }) => label)];
  part(".groups thead tr").replaceChildren(
    ...headings.map((key) => element("th", { scope: "col" }, say(key))),
  );
  part(".groups tbody").replaceChildren();
  fitGroups(onChange);
}

// The first screen: which lesson, for whom, and what its sheets look like.

import type { JSX } from "preact";
import { FileButton, NextButton } from "../../parts/Buttons";
import { Option } from "../../parts/Option";
import { Art } from "../../parts/Picture";
import { useAnswer } from "../../state/answer";
import { catalogue, lesson, say } from "../../state/catalogue";
import { desk, hasWholeClass, tweak } from "../../state/desk";
import { show } from "../../state/screen";
import { Sheets } from "./Sheets";

export function Lessons(): JSX.Element {
  const { list, options } = desk.value;
  const isListed = list.trim() !== "" || hasWholeClass(desk.value);
  const isPlanned = !("pupils" in options) && (desk.value.groups.length > 0 || "groups" in options);
  return (
    <div
      class="workbench is-lessons"
      style={{ "--lesson": lesson.value?.accent, "--lesson-tint": lesson.value?.tint }}
    >
      <div class="panel stack">
        <div class="basics">
          <Option name="year" look="chips" />
          {isListed ? <ClassSummary /> : <Option name="pupils" />}
          {isPlanned && !isListed && <ClassSummary />}
        </div>
        <LessonCards />
        <div class="buttons is-ending">
          <FileButton wanted="plan">{say("web-plan-open")}</FileButton>
          <NextButton to="class" />
        </div>
      </div>
      <Sheets key={desk.value.lesson} />
    </div>
  );
}

function ClassSummary(): JSX.Element {
  const { answer, isStale } = useAnswer("class", null);
  return (
    <button
      class="class-summary"
      onClick={() => {
        show("class");
      }}
    >
      {(!isStale && answer?.summary) || say("web-screen-class")}
    </button>
  );
}

function LessonCards(): JSX.Element {
  return (
    <fieldset class="lesson-cards">
      <legend class="unseen">{say("web-lesson")}</legend>
      {catalogue.value.lessons.map(({ name, title, text, scene, accent, tint, has_parts }, at) => (
        <label
          key={name}
          class={`lesson-card ${has_parts ? "is-wide" : ""}`}
          style={{ "--lesson": accent, "--lesson-tint": tint }}
        >
          <input
            type="radio"
            name="lesson"
            value={name}
            checked={name === desk.value.lesson}
            onChange={() => {
              tweak((desk) => ({ ...desk, lesson: name }));
            }}
          />
          <Art name={scene} />
          <span class="caption">
            <b>
              {has_parts || <i>{at + 1}</i>}
              {title}
            </b>
            <span class={has_parts ? "" : "unseen"}>{text}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

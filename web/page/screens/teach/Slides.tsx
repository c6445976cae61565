import type { JSX } from "preact";
import { Select } from "../../parts/Control";
import { Picture } from "../../parts/Picture";
import { useAnswer } from "../../state/answer";
import { catalogue, say } from "../../state/catalogue";
import { desk } from "../../state/desk";
import { remembered } from "../../state/storage";
import { Theatre } from "./Theatre";
import { Timer } from "./Timer";

/** Where she is. It holds for as long as the same lesson is chosen on the desk. */
const place = remembered("slide", { chosen: "", lesson: "", page: 0 });

export function Slides(): JSX.Element {
  const chosen = desk.value.lesson;
  const { lesson, page } =
    place.value.chosen === chosen ? place.value : { lesson: chosen, page: 0 };
  const { answer: slide } = useAnswer("slide", { lesson, page });
  const turnTo = (page: number) => (place.value = { chosen, lesson, page });
  const lessons = catalogue.value.lessons.filter(({ has_parts }) => !has_parts);
  const phase = slide?.phases[slide.phase];
  return (
    <>
      <div class="panel stack">
        <Select
          name="taught"
          label={say("web-lesson")}
          value={lessons.find(({ name }) => name === lesson)?.name ?? lessons[0]?.name ?? ""}
          choices={lessons.map(({ name, title }) => [
            name,
            name === slide?.lesson ? slide.title : title,
          ])}
          onChange={(lesson) => (place.value = { chosen, lesson, page: 0 })}
        />
        <ol class="phases">
          {slide?.phases.map(({ name, minutes, first_page }, at) => (
            <li key={at}>
              <button
                aria-current={at === slide.phase && "step"}
                onClick={() => turnTo(first_page)}
              >
                {name}{" "}
                <span>
                  {minutes} {say("web-minutes")}
                </span>
              </button>
            </li>
          ))}
        </ol>
      </div>
      <Theatre
        step={page}
        steps={slide?.pages ?? 0}
        onStep={turnTo}
        tools={phase && <Timer phase={phase} />}
      >
        <div
          class="slide"
          aria-live="polite"
          onClick={() => turnTo(Math.min(page + 1, (slide?.pages ?? 1) - 1))}
        >
          {slide && <Picture of={slide.picture} />}
        </div>
      </Theatre>
    </>
  );
}

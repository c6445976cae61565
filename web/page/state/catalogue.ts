// The words, lessons and fields, in the desk's language and for its cards.

import { computed, effect, signal } from "@preact/signals";
import type { Catalogue, Field, LessonCard } from "../library/types";
import { ask, desk } from "./desk";
import { tellFailure } from "./notice";

export const catalogue = signal<Catalogue>({
  language_tag: "",
  strings: {},
  lessons: [],
  fields: [],
});

export const lesson = computed<LessonCard | undefined>(() =>
  catalogue.value.lessons.find(({ name }) => name === desk.value.lesson),
);

export function say(key: `web-${string}`): string {
  const text = catalogue.value.strings[key];
  if (text === undefined) console.error(`There is no string ${key}.`);
  return text ?? "";
}

export function fieldOf(key: string): Field | undefined {
  return catalogue.value.fields.find((field) => field.key === key);
}

/** Those of a section that the chosen lesson has a use for. */
export function fieldsIn(section: string): Field[] {
  const isTaken = ({ key }: Field) => lesson.value?.keys.includes(key);
  return catalogue.value.fields.filter((field) => field.section === section && isTaken(field));
}

export function startCatalogue(): Promise<void> {
  const source = computed(() => {
    const { options, cards, files } = desk.value;
    return JSON.stringify([options.lang, cards, files]);
  });
  return new Promise((resolve) => {
    effect(() => {
      if (!source.value) return;
      ask("catalogue", null).then((answer) => {
        catalogue.value = answer;
        document.documentElement.lang = answer.language_tag;
        resolve();
      }, tellFailure);
    });
  });
}

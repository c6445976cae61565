// The library's drawings. As pictures they can hold no script, whatever text went into them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { awaited, library } from "../library/library";
import type { Picture as Drawn } from "../library/types";

function addressOf(svg: string): string {
  return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

interface Props {
  of: Drawn;
  isDecoration?: boolean;
  /** Is told which picture has appeared. */
  onShown?: (svg: string) => void;
}

export function Picture({ of: { svg, words, ratio }, isDecoration, onShown }: Props): JSX.Element {
  const src = useMemo(() => addressOf(svg), [svg]);
  useLayoutEffect(
    () => () =>
      void setTimeout(() => {
        URL.revokeObjectURL(src);
      }, 5000),
    [src],
  );
  return (
    <img
      class="picture"
      src={src}
      alt={isDecoration ? "" : words}
      style={{ "--ratio": ratio }}
      draggable={false}
      onLoad={() => onShown?.(svg)}
    />
  );
}

/** Decoration waits for the first sheet, or for a screen that has none. */
let openArt: () => void;
const artMayCome = new Promise<void>((resolve) => (openArt = resolve));

export function allowArt(): void {
  openArt();
}

const drawn = new Map<string, Promise<string>>();

/** One of the expedition's pictures. It is asked for after whatever the screen is there to show. */
export function Art({ name }: { name: string }): JSX.Element {
  const [src, setSrc] = useState<string>();
  useEffect(() => {
    const draw = () =>
      artMayCome
        .then(() => library.ask({ question: "art", asked: name }))
        .then(({ answer }) => addressOf(answer));
    const address = drawn.get(name) ?? awaited(draw());
    drawn.set(name, address);
    void address.then(setSrc);
  }, [name]);
  return <span class="art">{src && <img src={src} alt="" draggable={false} />}</span>;
}

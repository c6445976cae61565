import { useEffect, useState } from "preact/hooks";
import type { Desk } from "../library/types";
import { desk } from "./desk";

const PAUSE = 300;

/** Whether she has left the desk alone for a moment, so that there is time for what can wait. */
export function useIsPaused(): boolean {
  const [rested, setRested] = useState<Desk>();
  const now = desk.value;
  useEffect(() => {
    const timer = setTimeout(() => setRested(now), PAUSE);
    return () => clearTimeout(timer);
  }, [now]);
  return rested === now;
}

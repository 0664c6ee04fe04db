import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Phrase } from "../../strings/phrase.js";
import { SHELL } from "../shell/words.js";
import { useSay } from "./context.js";

type Props = { title: Phrase; onClose(): void; isWide?: boolean; closeLabel?: Phrase; children: ComponentChildren };

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, isWide, closeLabel = SHELL.close, children }: Props) {
  const say = useSay();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const node = dialog.current;
    node?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => node?.close();
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? "wide" : undefined} aria-label={say(title)} onClose={onClose}>
      <div class="row spread">
        <h2>{say(title)}</h2>
        <button type="button" onClick={onClose}>
          {say(closeLabel)}
        </button>
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}

import type { State } from "cardrules";

import { Dialog } from "../dialog";
import { title } from "../words";

interface ReplaceQuestionProps {
  /** The view of the stored match; none if that cannot be read. */
  old: State | undefined;
  onKeep: () => void;
  onReplace: () => void;
}

function loss(old: State | undefined): string {
  if (!old) return "the saved game that could not be read";
  if (old.isOver) return `the result and the score sheet of this game of ${title(old.game)}`;
  return `your game of ${title(old.game)}, which is in round ${old.round}`;
}

/** The focus starts on the answer that loses nothing. */
export function ReplaceQuestion({ old, onKeep, onReplace }: ReplaceQuestionProps) {
  return (
    <Dialog
      title="Start a new game?"
      onClose={onKeep}
      footer={
        <>
          <button class="danger" onClick={onReplace}>
            Replace it
          </button>
          <button class="primary" autofocus onClick={onKeep}>
            Keep it
          </button>
        </>
      }
    >
      <p>A new game replaces {loss(old)}.</p>
    </Dialog>
  );
}

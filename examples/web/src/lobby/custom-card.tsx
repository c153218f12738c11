import type { Card, Rules } from "cardrules";

import { CardArt } from "../art/card";
import { MAX_DARE } from "../game/setup";
import { type FieldProps, ListEditor } from "./option-field";

interface CustomCardProps extends FieldProps {
  card: Card;
  rules: Rules;
  faulty: boolean;
  dare: string;
  onDare: (text: string) => void;
}

export function CustomCard({ card, rules, faulty, dare, onDare, ...field }: CustomCardProps) {
  const steps = typeof field.value === "object" ? field.value : [];
  return (
    <div class={`custom ${faulty ? "faulty" : ""}`} role="group" aria-label={`Card ${card.text}`}>
      <CardArt face={card} rules={rules} />
      <div>
        {steps.length === 0 && <p>No steps yet: it plays as a plain wild.</p>}
        <ListEditor {...field} />
        {steps.some((step) => step.startsWith("dare")) && (
          <label class="dare">
            The dare, in your own words
            <input
              type="text"
              dir="auto"
              maxLength={MAX_DARE}
              placeholder="Sing the name of your next card"
              value={dare}
              onInput={(event) => onDare(event.currentTarget.value)}
            />
          </label>
        )}
      </div>
    </div>
  );
}

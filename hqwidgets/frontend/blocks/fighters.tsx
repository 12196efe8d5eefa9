// PostQuimeria's fighters: two face to face, and one as a target.
import { useWidget } from "../context";
import type * as B from "./types";

const MOST_NOTCHES = 12;

const HOOD = "M20 15c0-7 4-12 11-12 5 0 8 4 8 9l-2 7-9 2-12-1z";
const COAT = "M23 20h11l4 18 2 12-9-2-7 3-15-3c7-8 8-20 14-28z";
const LEGS = "M23 47l-5 11-4 10h6M33 47l6 9v12h6";
const ARMS: Record<string, [arm: string, weapon: string]> = {
  edged: ["M30 25l9 9 8-4", "M45 33l3-5m-4-2 7 4m-3-2C55 20 58 12 58 3c-2 9-5 16-10 25"],
  blunt: ["M30 25l9 9 8-4", "M45 35l9-22m-2-7 7 3-2 6-7-3z"],
  ranged: ["M30 25l9 5 9-3", "M42 25h18v2H49l-2 5"],
  unarmed: ["M30 25l10 7 6-9", ""],
};

function Silhouette({ weapon, pose, at }: B.Player) {
  const [arm, held] = ARMS[weapon] ?? [];
  return (
    <svg viewBox="0 0 62 72" data-pose={pose} style={{ left: `${at / 10}%` }} aria-hidden="true">
      <path d={HOOD + COAT} />
      <path class="hq-limbs-drawn" d={`${LEGS}${arm}`} />
      <path class="hq-steel" d={held} />
      <circle cx="35" cy="11" r="2.2" />
    </svg>
  );
}

export function Stage({ players, caption }: B.Stage) {
  return (
    <div class="hq-stage">
      <div>
        {players.map((player) => (
          <Silhouette key={player.name} {...player} />
        ))}
        <small>{caption}</small>
      </div>
      {players.map(({ name, wounds, state }) => (
        <p key={name}>
          <b>{name}</b>
          <span aria-hidden="true">
            {Array.from({ length: Math.min(wounds, MOST_NOTCHES) }, (_, at) => (
              <i key={at} />
            ))}
          </span>
          <small>{state}</small>
        </p>
      ))}
    </div>
  );
}

// The body faces the reader, so its right is on the left.
const LIMBS: Record<string, string> = {
  "right-arm": "M31 35 18 55l-7 24",
  "left-arm": "M69 35l13 20 7 24",
  "right-leg": "M42 84l-5 26-2 25h-5",
  "left-leg": "M58 84l5 26 2 25h5",
};

export function Limbs({ field, label, aims }: B.Limbs) {
  const { send } = useWidget();
  return (
    <fieldset class="hq-limbs" aria-label={label}>
      <svg viewBox="0 0 100 144" aria-hidden="true">
        {Object.entries(LIMBS).map(([limb, path]) => {
          const aim = aims.find((each) => each.limb === limb);
          return <path key={limb} d={path} data-state={aim && (aim.struck ? "struck" : "open")} />;
        })}
        <circle cx="50" cy="13" r="11" />
        <path class="hq-trunk" d="M36 28h28q5 1 4 8l-5 24 2 20H35l2-20-5-24q-1-7 4-8z" />
      </svg>
      {aims.map(({ limb, label, chance, chosen }) => (
        <button
          key={limb}
          type="button"
          class="hq-button"
          style={{ gridArea: limb }}
          aria-pressed={chosen}
          onClick={() => send({ set: field, value: chosen ? null : limb })}
        >
          {label} <b>{chance}</b>
        </button>
      ))}
    </fieldset>
  );
}

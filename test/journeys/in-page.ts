// Bundled and run in the page, so that every browser finds a control in the same way: by its role and name.
import { computeAccessibleName, getRole, isDisabled } from 'dom-accessibility-api';

const CONTROLS = 'a[href], button, input, textarea, summary, [role]';
/** A second tap on these is meant: another digit or step, or a word selected. */
const REPEATABLE = '[data-repeats], input[type=text], textarea';
/** Where a control is tried, as parts of its width and height: fanned cards show only an edge. */
const PARTS = [0.5, 0.3, 0.7, 0.1, 0.9];

const faults = [];
addEventListener('error', ({ message }) => faults.push(message));
addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(`Blocked: ${blockedURI}`));

export const takeFaults = () => faults.splice(0);

/** A switch or a radio button is drawn, and tapped, as its label. */
const faceOf = (control) =>
  (control.matches('[type=radio], [type=checkbox]') && control.labels[0]) || control;

function controls(role, pattern) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...scope.querySelectorAll(CONTROLS)]
    .filter(
      (control) => new RegExp(`^(${role})$`).test(getRole(control)) && faceOf(control).checkVisibility(),
    )
    .map((control) => ({ control, name: computeAccessibleName(control).replaceAll(/\s/g, ' ') }))
    .filter(({ name }) => new RegExp(pattern).test(name));
}

export const text = () => document.body.innerText.replaceAll(/\s+/g, ' ');
export const names = (role, pattern) => controls(role, pattern).map(({ name }) => name);
export const valueOf = (pattern) => controls('textbox', pattern)[0]?.control.value;

function freeSpotOn(face) {
  const { left, top, width, height } = face.getBoundingClientRect();
  return PARTS.flatMap((down) =>
    PARTS.map((across) => ({ x: Math.round(left + across * width), y: Math.round(top + down * height) })),
  ).find(({ x, y }) => face.contains(document.elementFromPoint(x, y)));
}

let tap;

// The page may move between aiming and tapping. A tap that would land on something else is stopped, to be tried again.
for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click', 'input', 'submit']) {
  document.addEventListener(
    type,
    (event) => {
      if (tap === undefined || !event.isTrusted) return;
      const isAimedAt = tap.face.contains(event.target);
      if (type === 'pointerdown') tap.isAstray ||= tap.heard.length === 0 && !isAimedAt;
      if (type === 'click') tap.hasLanded ||= isAimedAt && !tap.isAstray;
      // A label passes its click on, which is no second one.
      if (type !== 'click' || !event.target.labels?.length) tap.heard.push(type);
      if (!tap.isAstray) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/** Where to tap the first such control that is enabled and uncovered, if there is one. */
export function aim(role, pattern) {
  const found = controls(role, pattern).find(({ control }) => !isDisabled(control));
  // The shield is the app's guard against a second tap. A person's next tap comes after it has gone.
  if (found === undefined || document.querySelector('.tap-shield')) return undefined;
  const face = faceOf(found.control);
  if (freeSpotOn(face) === undefined) face.scrollIntoView({ block: 'center', behavior: 'instant' });
  const spot = freeSpotOn(face);
  if (spot === undefined) return undefined;
  tap = { face, heard: [], isAstray: false, hasLanded: false };
  return { ...spot, name: found.name, isRepeatable: face.closest(REPEATABLE) !== null };
}

/** Whether the tap landed, and which events came through to the app from a second one. */
export function outcome() {
  // Only a tap that landed can have led to another page.
  const { hasLanded = true, heard = [] } = tap ?? {};
  tap = undefined;
  const extras = heard.filter((type, index) => heard.indexOf(type) < index);
  return { hasLanded, extras };
}

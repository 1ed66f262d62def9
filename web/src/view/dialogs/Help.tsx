import type { JSX } from "preact";

const KEYS = {
  "A digit": "Enters it. With Shift, a corner mark; with Ctrl or Alt, a centre mark.",
  "Z, X, C, V": "Choose digit, corner, centre or colour. Space takes each in turn.",
  "Arrows, W A S D": "Move. With Shift or Ctrl, or by dragging, select several cells.",
  "Double click": "Selects the cells with that digit. Esc selects none.",
  "Enter, right click": "Opens the number wheel.",
  "Delete, Backspace": "Erase the digit, then the marks, then the colour.",
  "Ctrl+Z, Ctrl+Y": "Undo and redo.",
  "Ctrl+V, Ctrl+C": "Paste a puzzle in any format, or a picture; copy the position.",
  H: "A hint. Each press tells more, and the last takes you to the next digit.",
};

const TOUCHES = {
  "Tap, drag": "Select one cell, or several. Then choose a tool, and a digit on the pad.",
  Several: "Lets each tap add a cell or take it away, until the next entry.",
  "Double tap": "Selects the cells with that digit.",
  Wheel: "Puts the pad around the selected cell. Settings can open it with every tap.",
  "+ and −": "Zoom. A zoomed board moves with your finger, and a tap selects.",
  "The clock": "Pauses the game, and covers the board.",
};

const DRAWING = {
  "Arrows, Space": "Move, and add a cell to the rule or take it out.",
  "Shift and arrows": "Draw on from the cell, as a drag does.",
  "Digits, Enter": "Type the rule's clue, and add the rule. Esc drops it.",
  "Ctrl and arrows": "Move the selected rule. R reverses it, and Delete erases it.",
  N: "Starts the rule's next set of cells.",
};

const METHODS = {
  "0": "A filled cell clears its peers; naked singles. Always first.",
  "1, 2": "Hidden singles; intersections.",
  "3": "Subsets. P: hidden. Q: naked. R: pairs. S: up to triples.",
  "4": "Fish. N: X-wings. T: up to swordfish.",
  "5, M, L": "Closed chains. J, G, U: up to 4 cells. K, H, V: up to 5.",
  Z: "Brute force.",
};

const Terms = ({ of }: { of: Record<string, string> }): JSX.Element => (
  <dl class="terms">
    {Object.entries(of).map(([term, meaning]) => (
      <div key={term}>
        <dt>{term}</dt>
        <dd>{meaning}</dd>
      </div>
    ))}
  </dl>
);

export function Help(): JSX.Element {
  return (
    <>
      <p>
        Fill the grid so that each row, column and box holds every digit once. r4c5 means row 4,
        column 5. Your games are saved in this browser as you play, and nothing is sent anywhere.
      </p>
      <p>
        A hint first points out any mistake, then starts from your digits. Marks are only notes,
        until every empty cell has centre marks: then those are your candidates. With automatic
        candidates, the Centre tool strikes one out. While only one digit is shown, the Colour tool
        colours that candidate.
      </p>
      <h3>By touch</h3>
      <Terms of={TOUCHES} />
      <h3>By keyboard and mouse</h3>
      <Terms of={KEYS} />
      <p class="aside">A letter that is one of the puzzle's digits always enters that digit.</p>
      <h3>Drawing a rule by keyboard</h3>
      <Terms of={DRAWING} />
      <h3>Methods, for Watch</h3>
      <Terms of={METHODS} />
    </>
  );
}

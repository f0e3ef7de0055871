// The course tools, as the elements get them. A tool keeps its strings in its own folder.
import { extension } from "../elements/extension.js";
import { MODES } from "../elements/modes.js";
import { ExperimentsMode } from "./experiments/experiments-mode.js";
import experiments from "./experiments/styles.css";
import { gated } from "./own/gate.js";
import { HeuristicsView } from "./own/heuristics-view.js";
import own from "./own/styles.css";
import { saving } from "./save/saving.js";
import save from "./save/styles.css";
import { traceSaver } from "./trace/trace-saver.js";
import exercise from "./worksheet/exercise.css";
import { QuestionMode } from "./worksheet/exercise-mode.js";
import { sheetFrame } from "./worksheet/frame.js";
import question from "./worksheet/question.css";

extension.modes = {
  ...Object.fromEntries(Object.entries(MODES).map(([name, Mode]) => [name, gated(saving(Mode, name), name)])),
  heuristics: saving(HeuristicsView, "heuristics"),
  experiments: gated(saving(ExperimentsMode, "experiments")),
};
extension.question = gated(QuestionMode, "exercise");
extension.styles = [experiments, own, save, question, exercise];
extension.traceSaver = traceSaver;
extension.sheetFrame = sheetFrame;

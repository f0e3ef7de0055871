// What the page adds to the elements for someone with a real toy. Neither script for embedding carries it.
import "../../course/install.js";
import { gated } from "../../course/own/gate.js";
import { saving } from "../../course/save/saving.js";
import { extension } from "../../elements/extension.js";
import routeStyles from "../routes/styles.css";
import { FollowMode } from "./follow-mode.js";
import { solutionAids } from "./solution-aids.js";
import styles from "./styles.css";

extension.modes = { ...extension.modes, follow: gated(saving(FollowMode, "solution"), "solution") };
extension.styles = [...(extension.styles ?? []), styles, routeStyles];
extension.solutionAids = solutionAids;

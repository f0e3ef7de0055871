// A sentence for each code that wasm/puzzles/plane gives.

const english = {
  "block-missing": "Give a pose and a cell, such as “U 3 -6”.",
  "pose-unknown": "“{found}” is not a pose. Write U (upright), H (horizontal) or V (vertical), then x and y.",
  "coordinate-missing": "The {axis} coordinate is missing. Write a pose, x and y, such as “U 3 -6”.",
  "coordinate-too-far": "{found} is past the limit of 10^15 cells from the origin.",
  "endless-descent": "Depth-first search cannot run here: on an endless plane it would roll away for ever.",

  // Generating, auditing and counting
  ...(WITH_TOOLS && {
    "plane-has-no-size": "The plane is endless, so it takes no size.",
    "window-malformed": "The window is a square with a side of {least} to {most} cells, such as “201x201”.",
    "steps-past-plane": "No block within 10^15 cells needs more than {most} steps.",
    "too-far-to-count": "This block needs {steps} moves, and routes are counted only up to {most}.",
  }),
};

const chinese: typeof english = {
  "block-missing": "请给出姿态和坐标，例如“U 3 -6”。",
  "pose-unknown": "“{found}”不是姿态。请先写 U（直立）、H（横躺）或 V（竖躺），再写 x 和 y。",
  "coordinate-missing": "缺少 {axis} 坐标。请写出姿态、x 和 y，例如“U 3 -6”。",
  "coordinate-too-far": "{found} 超过了距原点 10^15 格的上限。",
  "endless-descent": "此处无法使用深度优先搜索：在无限平面上，它会一直滚下去。",

  // Generating, auditing and counting
  ...(WITH_TOOLS && {
    "plane-has-no-size": "平面是无限的，不能指定尺寸。",
    "window-malformed": "窗口是边长 {least} 到 {most} 格的正方形，例如“201x201”。",
    "steps-past-plane": "在 10^15 格范围内，最多只需 {most} 步。",
    "too-far-to-count": "长方体需要 {steps} 步，而最短路径计数只支持 {most} 步以内。",
  }),
};

export const DIAGNOSTICS = { english, chinese };

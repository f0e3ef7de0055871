import { expect, test } from "vitest";
import { fewest } from "../support/product.js";

const read = (start) => fewest.positionAfter({ puzzle: "tiles", start, moves: "" });

test.each([
  ...[..."0.xX_*"].map((blank) => `123456${blank}78`),
  "123/456/078",
  "1.0,2.0,3.0\n4.0,5.0,6.0\n0.0,7.0,8.0",
  "123 456 078",
  "1 2 3\r\n4 5 6\r\n0 7 8\r\n",
  "\ufeff3\n 1 2 3\n 4 5 6\n 0 7 8\n\n",
  "3x3\n1 2 3 4 5 6 0 7 8",
  "# mine\n3 3\n1 2 3 # top\n4 5 6\n0 7 8",
  "[[1,2,3],[4,5,6],[0,7,8]]",
  '[\n  ["1", "2", "3"],\n  ["4", "5", "6"],\n  ["", "7", "8"]\n]',
  JSON.stringify(
    [
      [1, 2, 3],
      [4, 5, 6],
      [null, 7, 8],
    ],
    null,
    2,
  ),
  "1\t2\t3\n4\t5\t6\n\t7\t8",
  "\t1\t2\t3\t\n\t4\t5\t6\t\n\t\t7\t8\t\n\t\t\t\t",
  "1,2,3,\n4,5,6,\n0,7,8",
  "1;2;3\n4;5;6\n_;7;8",
  "[1 2 3; 4 5 6; 0 7 8]",
  "１，２，３\n４，５，６\n０，７，８",
  "1\n2\n3\n4\n5\n6\n0\n7\n8",
])("%j is the clean board", (form) => {
  expect(read(form).position).toBe("1 2 3/4 5 6/0 7 8");
});

test.each([
  ["3 2\n1 2\n3 4\n5 0", "1 2/3 4/5 0"],
  ["3 2\n1 4\n5 6\n7 0", "3 2/1 4/5 6/7 0"],
  ["2 3\n1 2 3 4 5 0", "1 2 3/4 5 0"],
  ["1\t2\t3\n4\t5\t", "1 2 3/4 5 0"],
  [
    JSON.stringify(
      [
        [1, 2, 3],
        [4, 5, 0],
      ],
      null,
      1,
    ),
    "1 2 3/4 5 0",
  ],
])("%j keeps its shape", (form, board) => {
  expect(read(form).position).toBe(board);
});

test("twelve numbers on a line are ambiguous, and the message says what to add", () => {
  expect(read("1 2 3 4 5 6 7 8 9 10 11 0").error.message).toContain("end each row with “/”");
});

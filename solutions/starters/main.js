"use strict";

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => words[position++];

// Read with BigInt(next()), since ^ on a Number keeps only 32 bits. Print with console.log().

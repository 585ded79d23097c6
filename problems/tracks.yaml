# The order in which to learn the problems. Difficulties run from 1 to 10, and are model-labelled.
version: 1
tracks:
  - id: first-steps
    name: First steps
    problems:
      - {id: lonely-integer, difficulty: 1, prerequisites: []}
      - {id: xor-swap, difficulty: 1, prerequisites: [lonely-integer]}
      - {id: missing-drone, difficulty: 1, prerequisites: [lonely-integer]}
      - {id: parity-disk, difficulty: 2, prerequisites: [lonely-integer]}
      - {id: add-without-plus, difficulty: 2, prerequisites: [xor-swap]}
      - {id: range-xor, difficulty: 2, prerequisites: [lonely-integer]}
      - {id: two-lonely-values, difficulty: 3, prerequisites: [lonely-integer]}
      - {id: lonely-among-triples, difficulty: 3, prerequisites: [lonely-integer]}
      - {id: gray-code, difficulty: 3, prerequisites: [range-xor]}
      - {id: nim, difficulty: 3, prerequisites: [lonely-integer]}
  - id: circuits
    name: Rules that are really enforced
    problems:
      - {id: swap-circuit, difficulty: 3, prerequisites: [xor-swap]}
      - {id: adder-circuit, difficulty: 6, prerequisites: [add-without-plus, swap-circuit]}
  - id: prefixes
    name: Prefixes and counting
    problems:
      - {id: subarray-xor, difficulty: 3, prerequisites: [range-xor]}
      - {id: pair-xor-sum, difficulty: 3, prerequisites: [lonely-among-triples]}
      - {id: tree-paths, difficulty: 4, prerequisites: [subarray-xor]}
      - {id: xor-pyramid, difficulty: 4, prerequisites: [pair-xor-sum]}
      - {id: expected-xor, difficulty: 4, prerequisites: [pair-xor-sum]}
      - {id: even-ranges, difficulty: 5, prerequisites: [subarray-xor]}
      - {id: range-flips, difficulty: 6, prerequisites: [pair-xor-sum]}
  - id: tries
    name: Tries
    problems:
      - {id: largest-pair, difficulty: 4, prerequisites: [two-lonely-values]}
      - {id: kth-pair, difficulty: 7, prerequisites: [largest-pair]}
      - {id: xor-spanning-tree, difficulty: 7, prerequisites: [largest-pair]}
  - id: linear-algebra
    name: Linear algebra over GF(2)
    problems:
      - {id: largest-subset, difficulty: 5, prerequisites: [lonely-integer]}
      - {id: lights-out, difficulty: 6, prerequisites: [largest-subset]}
      - {id: best-walk, difficulty: 6, prerequisites: [largest-subset, tree-paths]}
      - {id: range-bases, difficulty: 7, prerequisites: [largest-subset]}
      - {id: square-products, difficulty: 7, prerequisites: [largest-subset, lights-out]}
  - id: transforms
    name: Transforms
    problems:
      - {id: xor-convolution, difficulty: 7, prerequisites: [pair-xor-sum]}
      - {id: nim-openings, difficulty: 8, prerequisites: [xor-convolution, nim]}
  - id: games
    name: Games
    problems:
      - {id: nim-move, difficulty: 3, prerequisites: [nim]}
      - {id: nim-duel, difficulty: 4, prerequisites: [nim-move]}
      - {id: misere-nim, difficulty: 4, prerequisites: [nim]}
      - {id: staircase-nim, difficulty: 5, prerequisites: [nim-move]}
      - {id: subtraction-game, difficulty: 5, prerequisites: [nim]}
      - {id: cutting-trees, difficulty: 7, prerequisites: [subtraction-game]}
      - {id: nim-product, difficulty: 9, prerequisites: [subtraction-game, largest-subset]}
  - id: communication
    name: Communication
    problems:
      - {id: hidden-array, difficulty: 5, prerequisites: [subarray-xor]}
      - {id: flipped-bit, difficulty: 6, prerequisites: [parity-disk]}

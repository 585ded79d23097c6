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
  - id: bits
    name: Bit tricks
    problems:
      - {id: lamp-panel, difficulty: 1, prerequisites: []}
      - {id: ink-budget, difficulty: 3, prerequisites: [lamp-panel]}
      - {id: next-roster, difficulty: 3, prerequisites: [lamp-panel]}
      - {id: firewall-blocks, difficulty: 3, prerequisites: [next-roster]}
      - {id: torn-receipt, difficulty: 4, prerequisites: [add-without-plus]}
  - id: implementation
    name: Implementation
    problems:
      - {id: bus-change, difficulty: 1, prerequisites: []}
      - {id: oven-timer, difficulty: 1, prerequisites: [bus-change]}
      - {id: mower-log, difficulty: 2, prerequisites: []}
      - {id: club-table, difficulty: 2, prerequisites: []}
  - id: sorting
    name: Sorting and searching
    problems:
      - {id: odd-gloves, difficulty: 2, prerequisites: []}
      - {id: coat-hooks, difficulty: 3, prerequisites: [odd-gloves]}
      - {id: quiet-stretch, difficulty: 3, prerequisites: []}
      - {id: copy-shop, difficulty: 4, prerequisites: [bus-change]}
  - id: greedy
    name: Greedy algorithms
    problems:
      - {id: inspector-visits, difficulty: 3, prerequisites: [coat-hooks]}
      - {id: paint-and-dry, difficulty: 5, prerequisites: [odd-gloves]}
      - {id: overdue-books, difficulty: 6, prerequisites: [paint-and-dry]}
  - id: circuits
    name: Rules that are really enforced
    problems:
      - {id: swap-circuit, difficulty: 3, prerequisites: [xor-swap]}
      - {id: adder-circuit, difficulty: 6, prerequisites: [add-without-plus, swap-circuit]}
      - {id: gate-golf, difficulty: 6, prerequisites: [swap-circuit]}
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
      - {id: full-decks, difficulty: 6, prerequisites: [even-ranges]}
  - id: dynamic-programming
    name: Dynamic programming
    problems:
      - {id: creaky-stairs, difficulty: 2, prerequisites: []}
      - {id: picnic-crate, difficulty: 4, prerequisites: [creaky-stairs]}
      - {id: sticky-keyboard, difficulty: 4, prerequisites: [creaky-stairs]}
      - {id: nesting-pots, difficulty: 5, prerequisites: [creaky-stairs, copy-shop]}
      - {id: zipper-merge, difficulty: 6, prerequisites: [sticky-keyboard]}
  - id: masks
    name: Sets as bit masks
    problems:
      - {id: growing-permissions, difficulty: 5, prerequisites: [lamp-panel]}
      - {id: night-shifts, difficulty: 5, prerequisites: [lamp-panel, picnic-crate]}
      - {id: counterweights, difficulty: 5, prerequisites: [lamp-panel, odd-gloves]}
      - {id: allergy-menu, difficulty: 6, prerequisites: [night-shifts]}
      - {id: rival-tables, difficulty: 6, prerequisites: [night-shifts]}
      - {id: three-dials, difficulty: 6, prerequisites: [torn-receipt, creaky-stairs]}
  - id: graphs
    name: Graphs
    problems:
      - {id: pond-census, difficulty: 3, prerequisites: [mower-log]}
      - {id: smoke-alarm, difficulty: 4, prerequisites: [pond-census]}
      - {id: recipe-steps, difficulty: 4, prerequisites: [pond-census]}
      - {id: one-free-ferry, difficulty: 5, prerequisites: [smoke-alarm]}
      - {id: rumour-ledger, difficulty: 5, prerequisites: [tree-paths]}
      - {id: exam-proctors, difficulty: 6, prerequisites: [smoke-alarm]}
      - {id: rising-river, difficulty: 7, prerequisites: [rumour-ledger]}
      - {id: two-cables, difficulty: 8, prerequisites: [tree-paths, full-decks]}
  - id: data-structures
    name: Data structures
    problems:
      - {id: queue-jumpers, difficulty: 6, prerequisites: [next-roster]}
      - {id: best-streak, difficulty: 7, prerequisites: [creaky-stairs]}
  - id: tries
    name: Tries
    problems:
      - {id: largest-pair, difficulty: 4, prerequisites: [two-lonely-values]}
      - {id: confusable-badges, difficulty: 5, prerequisites: [largest-pair]}
      - {id: kth-pair, difficulty: 7, prerequisites: [largest-pair]}
      - {id: xor-spanning-tree, difficulty: 7, prerequisites: [largest-pair]}
      - {id: birthday-registry, difficulty: 7, prerequisites: [largest-pair]}
  - id: strings
    name: Strings
    problems:
      - {id: squeezed-banner, difficulty: 2, prerequisites: []}
      - {id: wallpaper-roll, difficulty: 5, prerequisites: []}
      - {id: banned-plates, difficulty: 8, prerequisites: [wallpaper-roll, creaky-stairs]}
  - id: number-theory
    name: Number theory
    problems:
      - {id: prime-desert, difficulty: 4, prerequisites: []}
      - {id: gear-marks, difficulty: 5, prerequisites: [oven-timer]}
      - {id: raffle-hands, difficulty: 6, prerequisites: [expected-xor]}
  - id: geometry
    name: Geometry
    problems:
      - {id: orchard-posts, difficulty: 4, prerequisites: []}
      - {id: crossing-wires, difficulty: 4, prerequisites: [orchard-posts]}
      - {id: goat-rope, difficulty: 6, prerequisites: [crossing-wires]}
  - id: linear-algebra
    name: Linear algebra over GF(2)
    problems:
      - {id: largest-subset, difficulty: 5, prerequisites: [lonely-integer]}
      - {id: kth-blend, difficulty: 6, prerequisites: [largest-subset]}
      - {id: lights-out, difficulty: 6, prerequisites: [largest-subset]}
      - {id: forged-checksum, difficulty: 6, prerequisites: [largest-subset]}
      - {id: best-walk, difficulty: 6, prerequisites: [largest-subset, tree-paths]}
      - {id: range-bases, difficulty: 7, prerequisites: [largest-subset]}
      - {id: square-products, difficulty: 7, prerequisites: [largest-subset, lights-out]}
      - {id: garage-remote, difficulty: 9, prerequisites: [forged-checksum]}
  - id: transforms
    name: Transforms
    problems:
      - {id: xor-convolution, difficulty: 7, prerequisites: [pair-xor-sum]}
      - {id: nim-openings, difficulty: 8, prerequisites: [xor-convolution, nim]}
  - id: games
    name: Games
    problems:
      - {id: last-biscuit, difficulty: 3, prerequisites: []}
      - {id: nim-move, difficulty: 3, prerequisites: [nim]}
      - {id: nim-duel, difficulty: 4, prerequisites: [nim-move]}
      - {id: misere-nim, difficulty: 4, prerequisites: [nim]}
      - {id: staircase-nim, difficulty: 5, prerequisites: [nim-move]}
      - {id: subtraction-game, difficulty: 5, prerequisites: [nim]}
      - {id: lantern-row, difficulty: 6, prerequisites: [subtraction-game]}
      - {id: fence-painters, difficulty: 6, prerequisites: [subtraction-game]}
      - {id: many-hands, difficulty: 6, prerequisites: [nim-duel]}
      - {id: two-ladles, difficulty: 7, prerequisites: [last-biscuit]}
      - {id: rooftop-chase, difficulty: 7, prerequisites: [last-biscuit, smoke-alarm]}
      - {id: cutting-trees, difficulty: 7, prerequisites: [subtraction-game]}
      - {id: tangled-vines, difficulty: 8, prerequisites: [cutting-trees]}
      - {id: nim-product, difficulty: 9, prerequisites: [subtraction-game, largest-subset]}
  - id: communication
    name: Communication
    problems:
      - {id: spoiled-barrel, difficulty: 4, prerequisites: [parity-disk]}
      - {id: hidden-array, difficulty: 5, prerequisites: [subarray-xor]}
      - {id: flipped-bit, difficulty: 6, prerequisites: [parity-disk]}
      - {id: lost-postcards, difficulty: 7, prerequisites: [flipped-bit]}

# The contests that `judge contest new` and `judge booklet` know by name. No problem is in two of them.
- id: beginner
  name: Contest for Beginners
  duration: 2:00:00
  rules: icpc
  problems: [bus-change, oven-timer, lamp-panel, odd-gloves, last-biscuit, mower-log, pond-census, coat-hooks]
- id: olympiad
  name: School Olympiad
  duration: 5:00:00
  rules: ioi
  problems: [creaky-stairs, picnic-crate, overdue-books, one-free-ferry, best-streak]
- id: icpc
  name: Team Contest
  duration: 5:00:00
  rules: icpc
  problems: [nesting-pots, club-table, rising-river, inspector-visits, banned-plates, gear-marks, squeezed-banner,
             goat-rope, queue-jumpers, fence-painters, copy-shop, exam-proctors]
- id: xor
  name: XOR Contest
  duration: 4:00:00
  rules: icpc
  problems: [missing-drone, range-xor, torn-receipt, tree-paths, nim-duel, rumour-ledger, kth-blend, birthday-registry,
             two-cables]

solution: /submissions/accepted/direction_table.cpp
data:
  secret:
    data:
      - one-cell: {in: "1 1\nM\nF"}
      - first-turn-left: {in: "1 3\n.M.\nLF"}
      - only-turns: scattered_rocks.cpp h=3 w=3 n=12 rocks=0 turns=100 seed={seed}
      - walled-in: scattered_rocks.cpp h=4 w=5 n=20 rocks=100 turns=20 seed={seed}
      - tiny-stripes: full_stripes.cpp h=3 w=4
      - tiny-random: {generate: "scattered_rocks.cpp h=4 w=6 n=30 rocks=15 turns=30 seed={seed}", count: 2}
      - along-the-wall: scattered_rocks.cpp h=6 w=9 n=70 rocks=0 turns=0 seed={seed}
      - one-row: scattered_rocks.cpp h=1 w={{max_side}} n=300 rocks=0 turns=5 seed={seed}
      - one-column: scattered_rocks.cpp h={{max_side}} w=1 n=300 rocks=0 turns=5 seed={seed}
      - medium-wide: scattered_rocks.cpp h=12 w=70 n=2000 rocks=10 turns=20 seed={seed}
      - medium-tall: scattered_rocks.cpp h=70 w=12 n=2000 rocks=10 turns=20 seed={seed}
      - largest-stripes: full_stripes.cpp h={{max_side}} w={{max_side}}
      - large-many-rocks: scattered_rocks.cpp h={{max_side}} w={{max_side}} n={{max_commands}} rocks=30 turns=40 seed={seed}
      - large-few-rocks: scattered_rocks.cpp h={{max_side}} w={{max_side}} n={{max_commands}} rocks=3 turns=10 seed={seed}
  invalid_input:
    data:
      no-rows: {in: "0 1\nF\n"}
      too-tall: {in: "101 1\n"}
      too-wide: {in: "1 101\n"}
      no-mower: {in: "1 2\n..\nF\n"}
      two-mowers: {in: "2 1\nM\nM\nF\n"}
      short-row: {in: "2 2\nM.\n.\nF\n"}
      unknown-cell: {in: "1 2\nMx\nF\n"}
      no-commands: {in: "1 1\nM\n\n"}
      unknown-command: {in: "1 1\nM\nFB\n"}

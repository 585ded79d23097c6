solution: /submissions/accepted/sort_by_key.cpp
data:
  secret:
    data:
      - no-matches: {in: "2 0\nb a"}
      - widest-wins: {in: "3 2\na b c\na 0 20 b\nc 20 0 a"}
      - idle-team-beats-loser: {in: "3 1\nants ant bee\nbee 2 0 ant"}
      - fewer-matches-beat-difference: {in: "3 3\na b c\na 9 0 c\na 0 2 c\nb 1 0 c"}
      - tiny-pairs: separate_pairs.cpp pairs=4 goals=3 seed={seed}
      - tiny-random: {generate: "random_matches.cpp n=6 m=8 goals=3 seed={seed}", count: 2}
      - only-draws: random_matches.cpp n=12 m=20 goals=0 seed={seed}
      - all-share-first-place: random_matches.cpp n={{max_n}} m=0 goals=0 letters=2 seed={seed}
      - many-pairs: separate_pairs.cpp pairs=50 goals={{max_goals}} seed={seed}
      - many-ties: random_matches.cpp n={{max_n}} m=120 goals=2 letters=2 seed={seed}
      - many-idle-teams: random_matches.cpp n={{max_n}} active=40 m=60 goals=8 seed={seed}
      - two-teams-play-all: random_matches.cpp n=3 active=2 m={{max_m}} goals={{max_goals}} seed={seed}
      - large-close-matches: random_matches.cpp n={{max_n}} m={{max_m}} goals=1 letters=3 seed={seed}
      - large-random: random_matches.cpp n={{max_n}} m={{max_m}} goals={{max_goals}} seed={seed}
  invalid_input:
    data:
      one-team: {in: "1 0\na\n"}
      too-many-teams: {in: "101 0\n"}
      too-many-matches: {in: "2 2001\n"}
      repeated-name: {in: "2 0\na a\n"}
      long-name: {in: "2 0\na abcdefghijk\n"}
      capital-letter: {in: "2 0\na B\n"}
      unknown-first-team: {in: "2 1\na b\nc 1 0 b\n"}
      unknown-second-team: {in: "2 1\na b\na 1 0 c\n"}
      plays-itself: {in: "2 1\na b\na 1 0 a\n"}
      too-many-goals: {in: "2 1\na b\na 21 0 b\n"}
      negative-goals: {in: "2 1\na b\na 1 -1 b\n"}
      missing-match: {in: "2 2\na b\na 1 0 b\n"}

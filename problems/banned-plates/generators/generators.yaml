solution: /submissions/accepted/trace_of_the_power.cpp
data:
  secret:
    data:
      - nothing-allowed: {in: "1 1 1\na\n"}
      - one-place: {in: "1 3 2\naaa\nbc\n"}
      - word-inside-a-word: {in: "5 3 2\nabca\nbc\n"}
      - word-starts-a-word: {in: "6 2 3\nabba\nab\nab\n"}
      - only-even-plates: {in: "7 2 2\naa\nbb\n"}
      - tiny-random: random_words.cpp n=8 k=3 m=4 total=12 shortest=2 seed={seed}
      - tiny-round-and-round: overlapping_words.cpp n=3 k=2 m=1 total={{max_total}} text=periodic seed={seed}
      - tiny-fibonacci: overlapping_words.cpp n=13 k=2 m=3 total=30 text=fibonacci seed={seed}
      - small-single-letters: random_words.cpp n=40 k={{max_k}} used=20 m={{max_total}} total={{max_total}} seed={seed}
      - small-one-letter: random_words.cpp n=50 k=1 m=1 total={{max_total}}
      - small-thue-morse: overlapping_words.cpp n=64 k=2 m=5 total={{max_total}} text=thue-morse seed={seed}
      - medium-many-pairs: random_words.cpp n=101 k=9 m=45 total={{max_total}} shortest=2 seed={seed}
      - medium-nested-words: overlapping_words.cpp n=1000 k=3 m=8 total={{max_total}} text=fibonacci seed={seed}
      - medium-all-letters: random_words.cpp n=2024 k={{max_k}} m=25 total={{max_total}} shortest=2 seed={seed}
      - large-two-letters: random_words.cpp n=999999937 k=2 m=10 total={{max_total}} shortest=7 seed={seed}
      - large-all-bits-set: random_words.cpp n=536870911 k={{max_k}} m=4 total={{max_total}} shortest=20 seed={seed}
      - largest-one-word: overlapping_words.cpp n={{max_n}} k={{max_k}} m=1 total={{max_total}} text=fibonacci seed={seed}
      - one-letter-long-word: {in: "2 1 1\naaaaa"}
      - one-place-longest-word: {in: "1 2 1\naaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n"}
      # Only the three rotations of abcabc... are allowed, and only if 3 divides n.
      - large-only-one-cycle: {in: "999999999 3 6\naa\nac\nba\nbb\ncb\ncc\n"}
      - large-cycle-does-not-fit: {in: "1000000000 3 6\naa\nac\nba\nbb\ncb\ncc\n"}
      - large-separate-alphabets: separate_alphabets.cpp n=999999998 groups=3 seed={seed}
      - large-nested-words: overlapping_words.cpp n=987654321 k=3 m=8 total={{max_total}} text=fibonacci seed={seed}
  invalid_input:
    data:
      no-places: {in: "0 2 1\na\n"}
      n-too-large: {in: "1000000001 2 1\na\n"}
      no-letters: {in: "1 0 1\na\n"}
      too-many-letters: {in: "1 27 1\na\n"}
      no-words: {in: "1 2 0\n"}
      too-many-words: {in: "1 2 101\n"}
      empty-word: {in: "1 2 2\n\na\n"}
      letter-past-k: {in: "1 2 1\nac\n"}
      missing-word: {in: "1 2 2\na\n"}
      words-too-long-together:
        in: |
          1 2 2
          aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
          bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb

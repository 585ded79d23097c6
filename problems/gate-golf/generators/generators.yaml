# Contestants get these inputs. Each par is a number of gates that both accepted solutions reach.
solution: /submissions/accepted/differences_then_pairs.cpp
data:
  secret:
    test_group.yaml: {max_score: 100, score_aggregation: sum}
    data:
      - warm-up: random_span.cpp n=6 m=6 rank=6 par=9 seed=1
      - staircase: regular_pattern.cpp pattern=staircase n=32 par=31
      - all-but-one: regular_pattern.cpp pattern=all-but-one n=32 par=62
      - windows: regular_pattern.cpp pattern=windows n=32 width=13 par=74
      - subsets: regular_pattern.cpp pattern=subsets n=32 par=80
      - crosses: regular_pattern.cpp pattern=crosses n={{max_n}} width=6 par=129
      - relatives: random_span.cpp n=32 m={{max_m}} rank=6 par=65 seed=1
      - cipher: cipher_layer.cpp par=108
      - small-noise: random_span.cpp n=16 m=16 rank=16 par=54 seed=1
      - large-noise: random_span.cpp n=32 m=32 rank=32 par=211 seed=1
  invalid_input:
    data:
      too-few-inputs: {in: "3 2 2\n110\n011\n"}
      one-row: {in: "4 1 1\n1100\n"}
      par-below-the-rows: {in: "4 2 1\n1100\n0011\n"}
      single-input: {in: "4 2 2\n1100\n0010\n"}
      repeated-row: {in: "4 2 2\n1100\n1100\n"}
      short-row: {in: "4 2 2\n1100\n011\n"}
      not-a-bit: {in: "4 2 2\n1100\n0112\n"}
      missing-row: {in: "4 2 2\n1100\n"}
  invalid_output:
    data:
      no-gates: {in: &table "4 2 3\n1110\n0111\n", ans: &chip "3\n2 3\n1 5\n4 5\n", out: "0\n"}
      missing-row: {in: *table, ans: *chip, out: "2\n2 3\n1 5\n"}
      wire-zero: {in: *table, ans: *chip, out: "3\n1 2\n0 4\n3 4\n"}
      reads-its-own-wire: {in: *table, ans: *chip, out: "4\n2 3\n1 5\n4 5\n8 1\n"}
      reads-a-later-wire: {in: *table, ans: *chip, out: "3\n1 7\n4 7\n2 3\n"}
      overlap-cancels: {in: *table, ans: *chip, out: "4\n1 2\n2 3\n5 6\n4 6\n"}
      more-gates-than-counted: {in: *table, ans: *chip, out: "3\n2 3\n1 5\n4 5\n1 2\n"}
      fewer-gates-than-counted: {in: *table, ans: *chip, out: "4\n2 3\n1 5\n4 5\n"}
      too-many-gates: {in: *table, ans: *chip, out: "2001\n"}
  valid_output:
    data:
      other-order: {in: *table, ans: *chip, out: "3\n3 2\n5 4\n5 1\n"}

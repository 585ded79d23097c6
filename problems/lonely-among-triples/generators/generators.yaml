solution: /submissions/accepted/two_words.cpp
data:
  secret:
    data:
      - only-zero: shuffled_triples.cpp n=1 min=0 max=0 lonely=any
      - only-largest: shuffled_triples.cpp n=1 min={{max_value}} lonely=any
      - only-smallest: shuffled_triples.cpp n=1 max={{min_value}} lonely=any
      - four-lonely-first: three_sweeps.cpp n=4 start=0 step=1 lonely=first
      - four-lonely-last: three_sweeps.cpp n=4 start=-2 step=1 lonely=last
      - tiny-lonely-zero: shuffled_triples.cpp n=10 min=0 max=3 lonely=smallest seed={seed}
      - tiny-positive: shuffled_triples.cpp n=10 min=1 max=30 lonely=largest seed={seed}
      - tiny-negative: shuffled_triples.cpp n=10 min=-30 max=-1 lonely=any seed={seed}
      - tiny-wide: shuffled_triples.cpp n=7 lonely=any seed={seed}
      - small-equal-low-bits: three_sweeps.cpp n=46 start={{min_value}} step=268435456 lonely=middle
      - small-near-the-largest: shuffled_triples.cpp n=31 min=2147483637 lonely=any seed={seed}
      - small-near-the-smallest: shuffled_triples.cpp n=31 max=-2147483638 lonely=any seed={seed}
      - medium-lonely-smallest: shuffled_triples.cpp n=2002 lonely=smallest seed={seed}
      - medium-lonely-largest: shuffled_triples.cpp n=2002 lonely=largest seed={seed}
      - large-mostly-ones: shuffled_triples.cpp n=199999 min=-70000 max=-1 lonely=any seed={seed}
      - large-sweeps: three_sweeps.cpp n=199999 start={{min_value}} step=32768 lonely=last
      - large-wide: shuffled_triples.cpp n=199999 lonely=any seed={seed}
      - largest-three-rounds: shuffled_rounds.cpp n={{max_n}} seed={seed}
  invalid_input:
    data:
      no-values: {in: "0\n\n"}
      count-not-one-over-a-multiple: {in: "3\n1 2 2\n"}
      value-too-small: {in: "1\n-2147483649\n"}
      value-too-large: {in: "1\n2147483648\n"}
      four-lonely: {in: "4\n1 2 3 4\n"}
      values-twice: {in: "7\n1 2 2 3 3 4 4\n"}
      value-four-times: {in: "4\n5 5 5 5\n"}
      value-six-times: {in: "7\n1 5 5 5 5 5 5\n"}
      too-few-values: {in: "4\n1\n"}
      too-many-values: {in: "1\n1 2 2 2\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      n-too-large: {in: "1000003\n"}

solution: /submissions/accepted/greedy_on_basis.cpp
data:
  secret:
    data:
      - few-cards:
          test_group.yaml:
            max_score: 20
            input_validator_args: ['max_n={{few_n}}']
          data:
            - one-zero: random_cards.cpp n=1 max=0
            - one-largest: random_cards.cpp n=1 min={{max_value}}
            - tiny-equal-cards: random_cards.cpp n=4 min=6 max=6
            - tiny-random: random_cards.cpp n=5 max=255 seed={seed}
            - tiny-wide-dependent: low_rank.cpp n=9 rank=5 seed={seed}
            - most-of-every-magnitude: random_cards.cpp n={{few_n}} spread=100 seed={seed}
            - most-independent: random_cards.cpp n={{few_n}} seed={seed}
      - small-values:
          test_group.yaml:
            max_score: 30
            input_validator_args: ['max_value={{small_value}}']
          data:
            - small-only-zeros: random_cards.cpp n=50 max=0
            - small-near-the-largest: random_cards.cpp n=40 min=1000 max={{small_value}} seed={seed}
            - small-only-the-largest: random_cards.cpp n=64 min={{small_value}} max={{small_value}}
            - small-greedy-trap: {in: "21\n768 512 448 0 768 512 448 0 768 512 448 0 768 512 448 0 768 512 448 6 5\n"}
            - small-low-rank: low_rank.cpp n=100 bits=10 rank=2 outliers=6 seed={seed}
            - medium-outliers: low_rank.cpp n=3000 bits=10 rank=3 outliers=3 seed={seed}
            - large-narrow-outliers: low_rank.cpp n={{max_n}} bits=10 rank=4 outliers=3 seed={seed}
      - full:
          test_group.yaml:
            max_score: 50
          include: [few-cards, small-values]
          data:
            - small-independent: random_cards.cpp n=50 seed={seed}
            - small-every-magnitude: random_cards.cpp n=45 spread=100 seed={seed}
            - small-wide-low-rank: low_rank.cpp n=200 rank=10 seed={seed}
            - medium-full-rank: random_cards.cpp n=1000 seed={seed}
            - medium-32-bits: low_rank.cpp n=2000 bits=32 rank=24 seed={seed}
            - large-wide-outliers: low_rank.cpp n={{max_n}} rank=25 outliers=20 seed={seed}
            - large-nearly-full-rank: low_rank.cpp n={{max_n}} rank=54 seed={seed}
  invalid_input:
    data:
      no-cards: {in: "0\n\n"}
      n-too-large: {in: "100001\n"}
      negative-card: {in: "1\n-1\n"}
      card-too-large: {in: "1\n1152921504606846976\n"}
      card-missing: {in: "2\n1\n"}
      card-extra: {in: "1\n1 2\n"}
      too-many-for-subtask-1:
        in: "21\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n"
        yaml: {input_validator_args: [max_n=20]}
      too-large-for-subtask-2:
        in: "1\n1024\n"
        yaml: {input_validator_args: [max_value=1023]}

solution: /submissions/accepted/sums_over_subsets.cpp
data:
  secret:
    data:
      - one-safe-dish: one_label.cpp n=1 m=1 label=0 p=1
      - one-risky-dish: one_label.cpp n=1 m=1 label=1 p={{max_portions}}
      - tiny-never-enough: light_dishes.cpp n=4 m=3 max=9 k=0 extra=1 percent=40 seed={seed}
      - tiny-repeated-labels: light_dishes.cpp n=12 m=3 max=9 k=1 percent=40 seed={seed}
      - tiny-every-label: light_dishes.cpp n=16 m=4 max=5 k=2 seed={seed}
      - small-many-ties: light_dishes.cpp n=30 m=8 max=1 k=4 percent=25 seed={seed}
      - small-one-short: light_dishes.cpp n=40 m=9 k=4 extra=1 percent=20 seed={seed}
      - small-heavy-dishes: light_dishes.cpp n=200 m=10 max=100 k=3 percent=70 seed={seed}
      - medium-random: light_dishes.cpp n=2000 m=14 k=5 percent=40 seed={seed}
      - medium-lightest: light_dishes.cpp n=1000 m=16 k=8 extra=1 seed={seed}
      - widest-every-ingredient: one_label.cpp n=2 m={{max_m}} label=4194303 p=7
      - widest-few-dishes: light_dishes.cpp n=300 m={{max_m}} k=11 percent=15 seed={seed}
      - largest-need: one_label.cpp n={{max_n}} m=5 label=4 p={{max_portions}}
      - largest-lightest: light_dishes.cpp n={{max_n}} m={{max_m}} k=11 seed={seed}
      - largest-only-short-lists: light_dishes.cpp n={{max_n}} m={{max_m}} k=7 seed={seed}
  invalid_input:
    data:
      no-dishes: {in: "0 1 1\n"}
      too-many-dishes: {in: "200001 1 1\n"}
      no-ingredients: {in: "1 0 1\n0 1\n"}
      too-many-ingredients: {in: "1 23 1\n0 1\n"}
      no-need: {in: "1 1 0\n0 1\n"}
      need-too-large: {in: "1 1 200000000000001\n0 1\n"}
      unknown-ingredient: {in: "1 2 1\n4 1\n"}
      no-portions: {in: "1 2 1\n1 0\n"}
      too-many-portions: {in: "1 2 1\n1 1000000001\n"}
      missing-dish: {in: "2 2 1\n1 1\n"}

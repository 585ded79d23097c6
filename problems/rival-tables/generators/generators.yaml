solution: /submissions/accepted/table_of_the_first_guest.cpp
data:
  secret:
    data:
      subtask1:
        test_group.yaml:
          max_score: 25
          input_validator_args: [subtask=1]
        data:
          - one-guest: random_rivals.cpp n=1 rivals=0 max=0 rents=any
          - two-guests-tie: {in: "2\n3 1\n0 5\n0 0"}
          - tiny-random: random_rivals.cpp n=5 rivals=100 max=9 rents=any seed={seed}
          - tiny-ties: random_rivals.cpp n=7 rivals=40 min=1 max=2 rents=per-table seed={seed}
          - small-parties: hidden_parties.cpp n=9 size=3 noise=1000 seed={seed}
          - small-all-largest: random_rivals.cpp n={{small_n}} rivals=100 min={{max_cost}} rents=any
          - small-few-rivals: random_rivals.cpp n={{small_n}} rivals=10 rents=per-seat seed={seed}
          - small-random: random_rivals.cpp n={{small_n}} rivals=100 min=1000 max=3000 rents=per-table seed={seed}
      subtask2:
        test_group.yaml:
          max_score: 20
          input_validator_args: [subtask=2]
        data:
          - one-expensive-table: random_rivals.cpp n=1 rivals=0 min={{max_cost}} rents=any
          - small-free-tables: random_rivals.cpp n=6 rivals=0 max=0 rents=any
          - medium-random-rents: random_rivals.cpp n=12 rivals=0 rents=any seed={seed}
          - medium-cheap-rents: random_rivals.cpp n=13 rivals=0 max=4 rents=any seed={seed}
          - large-all-seatings-tie: random_rivals.cpp n={{max_n}} rivals=0 rents=per-seat seed={seed}
      subtask3:
        test_group.yaml:
          max_score: 55
          require_pass: [secret/subtask1, secret/subtask2]
        data:
          - medium-pairs: hidden_parties.cpp n=12 size=2 noise=5 seed={seed}
          - medium-random: random_rivals.cpp n=13 rivals=70 rents=any seed={seed}
          - medium-ties: random_rivals.cpp n=14 rivals=25 min=1 max=1 rents=per-table seed={seed}
          - large-weak-rivals: random_rivals.cpp n=17 rivals=8 max=3 rents=any seed={seed}
          - large-blurred-parties: hidden_parties.cpp n={{max_n}} size=4 noise=700000000 seed={seed}
          - large-few-rivals: random_rivals.cpp n={{max_n}} rivals=3 rents=per-seat seed={seed}
  invalid_input:
    data:
      no-guests: {in: "0\n\n"}
      too-many-guests: {in: "19\n"}
      negative-rent: {in: "1\n-1\n0\n"}
      rent-too-large: {in: "1\n1000000001\n0\n"}
      own-rival: {in: "2\n1 1\n0 1\n1 1\n"}
      negative-dislike: {in: "2\n1 1\n0 -1\n1 0\n"}
      dislike-too-large: {in: "2\n1 1\n0 1000000001\n1 0\n"}
      missing-row: {in: "2\n1 1\n0 1\n"}
      too-many-guests-for-subtask1:
        generate: random_rivals.cpp n=11 rivals=0 rents=any
        yaml: {input_validator_args: [subtask=1]}
      rivals-in-subtask2:
        in: "2\n1 1\n0 1\n0 0\n"
        yaml: {input_validator_args: [subtask=2]}

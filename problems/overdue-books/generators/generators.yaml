solution: /submissions/accepted/drop_the_longest.cpp
data:
  secret:
    data:
      subtask1:
        test_group.yaml:
          max_score: 15
          input_validator_args: [subtask=1]
        data:
          - one-just-fits: random_books.cpp n=1 longest={{max_minutes}} shortest={{max_minutes}} latest={{max_minutes}} earliest={{max_minutes}}
          - none-fits: random_books.cpp n=3 longest=5 shortest=2 latest=1 seed={seed}
          - exchange-saves-time: {in: "2\n5 5\n4 6"}
          - two-fill-every-minute: {in: "2\n1 2\n1 1"}
          - tiny-random: random_books.cpp n=12 longest=9 latest=30 seed={seed}
          - tiny-crowded: {generate: "random_books.cpp n={{tiny_n}} longest=40 latest=100 seed={seed}", count: 3}
          - tiny-just-in-time: just_in_time.cpp n=15 longest=9 late=40 seed={seed}
          - tiny-waves: two_waves.cpp n={{tiny_n}} longest=30000000000 seed={seed}
      subtask2:
        test_group.yaml:
          max_score: 20
          input_validator_args: [subtask=2]
        data:
          - one-minute: random_books.cpp n=20 longest=1 latest=1
          - small-all-fit: random_books.cpp n=50 longest=1000 latest={{max_minutes}} earliest={{max_minutes}} seed={seed}
          - small-exact-fit: random_books.cpp n=100 longest=7 shortest=7 latest=350 earliest=350
          - medium-one-due-time: random_books.cpp n={{small_n}} longest=5000000000 latest={{max_minutes}} earliest={{max_minutes}} seed={seed}
      subtask3:
        test_group.yaml:
          max_score: 30
          input_validator_args: [subtask=3]
          require_pass: [secret/subtask1, secret/subtask2]
        data:
          - small-equal-times: random_books.cpp n=200 longest=4 latest=60 seed={seed}
          - medium-few-fit: random_books.cpp n=1000 longest={{max_minutes}} latest={{max_minutes}} seed={seed}
          - medium-just-in-time: just_in_time.cpp n=1500 longest=1000 late=30 seed={seed}
          - medium-waves: two_waves.cpp n={{small_n}} longest=200000000 seed={seed}
          - medium-random: random_books.cpp n={{small_n}} longest=1000 latest=300000 seed={seed}
      subtask4:
        test_group.yaml:
          max_score: 35
          require_pass: [secret/subtask1, secret/subtask2, secret/subtask3]
        data:
          - large-wide: random_books.cpp n=10000 longest=900000000 latest={{max_minutes}} seed={seed}
          - large-many-fit: just_in_time.cpp n=80000 longest=2 late=5 seed={seed}
          - large-waves: two_waves.cpp n=30000 longest=999 seed={seed}
          - large-converging: converging_lengths.cpp n={{max_n}} shortest=1000000 seed={seed}
  invalid_input:
    data:
      no-books: {in: "0\n"}
      n-too-large: {in: "600001\n"}
      empty-book: {in: "1\n0 1\n"}
      book-too-long: {in: "1\n1000000000001 1\n"}
      due-at-once: {in: "1\n1 0\n"}
      due-too-late: {in: "1\n1 1000000000001\n"}
      too-few-books: {in: "2\n1 1\n"}
      n-too-large-for-subtask1:
        generate: random_books.cpp n=17 longest=1 latest=1
        yaml: {input_validator_args: [subtask=1]}
      n-too-large-for-subtask2:
        generate: random_books.cpp n=2001 longest=1 latest=1
        yaml: {input_validator_args: [subtask=2]}
      two-due-times-in-subtask2:
        in: "2\n1 2\n1 3\n"
        yaml: {input_validator_args: [subtask=2]}
      n-too-large-for-subtask3:
        generate: random_books.cpp n=2001 longest=2 latest=1
        yaml: {input_validator_args: [subtask=3]}

solution: /submissions/accepted/ways_to_each_step.cpp
data:
  secret:
    data:
      subtask1:
        test_group.yaml:
          max_score: 30
          input_validator_args: [subtask=1]
        data:
          - one-creaky-step: repeated_pattern.cpp n=1 pattern=x
          - two-steps: repeated_pattern.cpp n=2 pattern=x.
          - three-creaky-steps: repeated_pattern.cpp n=3 pattern=x
          - four-creaky-steps: repeated_pattern.cpp n=4 pattern=x
          - five-can-be-crossed: repeated_pattern.cpp n=13 pattern=.xxxxx
          - six-cannot-be-crossed: repeated_pattern.cpp n=10 pattern=..xxxxxx
          - every-other-step: repeated_pattern.cpp n=19 pattern=x.
          - small-random: creaky_runs.cpp n={{small_n}} creaky=2 quiet=3 seed={seed}
      subtask2:
        test_group.yaml:
          max_score: 30
          input_validator_args: [subtask=2]
        data:
          - one-quiet-step: repeated_pattern.cpp n=1 pattern=.
          - two-quiet-steps: repeated_pattern.cpp n=2 pattern=.
          - first-past-the-modulus: repeated_pattern.cpp n=35 pattern=.
          - medium-quiet: repeated_pattern.cpp n=1000 pattern=.
          - large-quiet: repeated_pattern.cpp n={{max_n}} pattern=.
      subtask3:
        test_group.yaml:
          max_score: 40
          require_pass: [secret/subtask1, secret/subtask2]
        data:
          - medium-random: creaky_runs.cpp n=300 creaky=3 quiet=3 seed={seed}
          - large-all-creaky: repeated_pattern.cpp n={{max_n}} pattern=x
          - large-creaky-top: repeated_pattern.cpp n=99999 pattern=x.x
          - large-mostly-creaky: creaky_runs.cpp n={{max_n}} creaky=5 quiet=2 seed={seed}
          - large-mostly-quiet: creaky_runs.cpp n={{max_n}} creaky=2 quiet=30 seed={seed}
  invalid_input:
    data:
      no-steps: {in: "0\n\n"}
      n-too-large: {in: "100001\n"}
      too-few-steps: {in: "3\n.x\n"}
      too-many-steps: {in: "1\n.x\n"}
      capital-letter: {in: "2\n.X\n"}
      spaces-between-steps: {in: "2\n. x\n"}
      n-too-large-for-subtask1:
        generate: repeated_pattern.cpp n=21 pattern=.
        yaml: {input_validator_args: [subtask=1]}
      creak-in-subtask2:
        in: "2\n.x\n"
        yaml: {input_validator_args: [subtask=2]}

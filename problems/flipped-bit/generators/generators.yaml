# A case of more than m messages meets a flip in every place. At n = 4, 11, 26, 57, 120, 247 and 502, no word is spare.
data:
  secret:
    data:
      - one-zero: random_messages.cpp t=1 n=1 ones=0
      - every-single-bit: every_message.cpp n=1
      - every-two-bits: every_message.cpp n=2
      - every-four-bits: every_message.cpp n=4
      - every-five-bits: every_message.cpp n=5
      - one-longest: random_messages.cpp t=1 n={{max_n}} seed={seed}
      - small-no-word-spare: random_messages.cpp t=64 n=11 seed={seed}
      - small-one-more-check-bit: random_messages.cpp t=72 n=12 seed={seed}
      - small-only-zeros: random_messages.cpp t=32 n=26 ones=0
      - small-only-ones: random_messages.cpp t=34 n=27 ones=100
      - medium-63-bit-words: random_messages.cpp t=128 n=57 seed={seed}
      - medium-65-bit-words: random_messages.cpp t=132 n=58 seed={seed}
      - medium-few-ones: random_messages.cpp t=200 n=150 ones=2 seed={seed}
      - large-one-more-check-bit: random_messages.cpp t=300 n=248 seed={seed}
      - large-mostly-ones: random_messages.cpp t={{max_t}} n=501 ones=99 seed={seed}
      - large-random: random_messages.cpp t={{max_t}} n={{max_n}} seed={seed}
  invalid_input:
    data:
      second-run: {in: "decode 1 1 3\n0\n"}
      no-messages: {in: "encode 0 1 3\n"}
      no-bits: {in: "encode 1 0 1\n\n"}
      words-too-short: {in: "encode 1 2 4\n01\n"}
      words-too-long: {in: "encode 1 4 8\n0110\n"}
      message-too-short: {in: "encode 1 2 5\n0\n"}
      message-too-long: {in: "encode 1 2 5\n011\n"}
      not-a-bit: {in: "encode 1 2 5\n02\n"}
      missing-message: {in: "encode 2 2 5\n01\n"}
  # These are outputs of the first run.
  invalid_output:
    data:
      short-word: {in: &two "encode 2 1 3\n0\n1\n", out: "00\n111\n"}
      long-word: {in: *two, out: "000\n1111\n"}
      third-symbol: {in: *two, out: "000\n222\n"}
      missing-word: {in: *two, out: "000\n"}
      extra-word: {in: *two, out: "000\n111\n111\n"}
  valid_output:
    data:
      another-code: {in: *two, out: "101\n010\n"}
